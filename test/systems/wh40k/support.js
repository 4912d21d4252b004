import { expect } from "vitest";
import { matchupAt } from "../../../src/experiment/model/matchups.js";
import { readExperiment } from "../../../src/experiment/read/experiment.js";
import { planOf, survey } from "../../../src/matchup/plans.js";
import { prepare } from "../../../src/matchup/prepare.js";
import { totalLost } from "../../../src/systems/ranks.js";

const EDITIONS = {
  9: {
    gun: { range: 24, type: "Assault 1", strength: 4 },
    bearer: { bs: 3, ws: 3, strength: 4, attacks: 1 },
  },
  10: { gun: { range: 24, attacks: 1, skill: 3, strength: 4 }, bearer: {} },
};
EDITIONS[11] = EDITIONS[10];

/** Unless changed: one shot that hits on 3+ and wounds on 4+, at a model with 40 wounds and no save. */
export function matchup(
  edition,
  { gun, weapons, bearer, target, parts, situation = {}, hazard, steps } = {},
) {
  const usual = EDITIONS[edition];
  const experiment = readExperiment({
    system: `wh40k-${edition}e`,
    weapons: { Gun: { ...usual.gun, ...gun }, ...weapons },
    units: {
      Bearer: { ...usual.bearer, weapons: ["Gun"], ...bearer },
      Target: parts ? { includes: Object.keys(parts) } : { toughness: 4, wounds: 40, ...target },
      ...parts,
    },
    attackers: [hazard ? { hazard } : "Bearer"],
    targets: ["Target"],
    situations: { Test: situation },
  });
  const { system, ...rest } = matchupAt(experiment, 0);
  return { ...rest, system: { ...system, sequence: { ...system.sequence, ...steps } } };
}

export const attackIn = (edition, changes) => prepare(matchup(edition, changes)).attack;

/** The exact mean of each stage, and chance of each event, from the start or from a duel's later turn. */
export function means(edition, changes, ...from) {
  const built = matchup(edition, changes);
  const { attack } = prepare(built);
  const { system, situation } = built;
  const plan = { ...planOf(attack, situation.profile.rounds), start: attack.start(...from) };
  const { states, weights, counts, events, exact } = survey(system, plan, true);
  const mean = (read) => states.reduce((sum, state, index) => sum + weights[index] * read(state), 0);
  return {
    ...Object.fromEntries(Object.keys(system.stages).map((stage, index) => [stage, counts[index]])),
    ...Object.fromEntries(Object.keys(system.events).map((event, index) => [event, events[index]])),
    lost: mean((state) => totalLost(attack.wounds(state))),
    memory: mean((state) => attack.memory(state) ?? 0),
    exact,
  };
}

export function expectMeans(found, wanted) {
  for (const [key, value] of Object.entries(wanted)) expect(found[key], key).toBeCloseTo(value, 10);
}
