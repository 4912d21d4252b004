import { expect } from "vitest";
import { matchupAt } from "../../src/experiment/model/matchups.js";
import { readExperiment } from "../../src/experiment/read/experiment.js";
import { planOf, survey } from "../../src/matchup/plans.js";
import { prepare } from "../../src/matchup/prepare.js";
import { totalLost } from "../../src/systems/ranks.js";

/** Attacker against Target. `survivors` changes the attacker's first part, as a duel does; `steps` are house rules. */
export function encounter({ situation = {}, survivors, steps, ...file }) {
  const listed = matchupAt(
    readExperiment({
      ...file,
      attackers: ["Attacker"],
      targets: ["Target"],
      situations: { Test: situation },
    }),
    0,
  );
  const [first, ...others] = listed.attacker.parts;
  return prepare({
    ...listed,
    system: { ...listed.system, sequence: { ...listed.system.sequence, ...steps } },
    attacker: { ...listed.attacker, parts: [{ ...first, ...survivors?.(first) }, ...others] },
  });
}

/** The exact mean of each stage and event: over all rounds, or in one duel `turn` of `{ round, wounds, memory }`. */
export function play({ matchup: { system, situation }, attack }, turn) {
  const plan = turn
    ? { start: attack.start(turn.wounds, turn.memory), steps: attack.round(turn.round ?? 0) }
    : planOf(attack, situation.profile.rounds);
  const { states, weights, counts, events, exact } = survey(system, plan, true);
  expect(exact).toBe(true);
  const names = [...Object.keys(system.stages), ...Object.keys(system.events)];
  const values = [...counts, ...events];
  const mean = (read) => states.reduce((sum, state, index) => sum + weights[index] * Number(read(state)), 0);
  return {
    ...Object.fromEntries(names.map((name, index) => [name, values[index]])),
    lost: mean((state) => totalLost(attack.wounds(state))),
    states,
    mean,
  };
}

export const near = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expect.closeTo(value, 10)]));

export const explained = ({ attack }) => attack.uses.flatMap((use) => use.explain());
