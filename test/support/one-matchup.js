import { matchupAt } from "../../src/experiment/model/matchups.js";
import { readExperiment } from "../../src/experiment/read/experiment.js";
import { funnelOf } from "../../src/matchup/funnel.js";
import { measure } from "../../src/matchup/measure.js";
import { survey } from "../../src/matchup/plans.js";
import { prepare } from "../../src/matchup/prepare.js";

/** A unit of one profile, or of a list of them, which are named `Target 1`, `Target 2` and so on. */
function unitsOf(name, profiles) {
  if (!Array.isArray(profiles)) return { [name]: profiles };
  const parts = Object.fromEntries(profiles.map((profile, index) => [`${name} ${index + 1}`, profile]));
  return { ...parts, [name]: { includes: Object.keys(parts) } };
}

/** One matchup of a game, read as a user's file would be, and the ways to look at it. */
export function oneMatchup(system, { attacker, hazard, target, situation = {}, ...rest }) {
  const experiment = readExperiment({
    system,
    engine: "exact",
    units: { ...(hazard ? {} : unitsOf("Attacker", attacker)), ...unitsOf("Target", target) },
    attackers: [hazard ? { hazard } : "Attacker"],
    targets: ["Target"],
    situations: { Test: situation },
    ...rest,
  });
  const matchup = matchupAt(experiment, 0);
  const { attack, notes } = prepare(matchup);
  return {
    matchup,
    attack,
    notes,
    row: (changed = matchup) => measure(changed, experiment),
    funnel: () => Object.fromEntries(funnelOf(matchup).map(({ stage, mean }) => [stage, mean])),
    explain: () => attack.uses.flatMap((use) => use.explain()),
    /** One round as a duel plays it: each way that it can end, with its chance. */
    turn(round, wounds, memory) {
      const plan = { start: attack.start(wounds, memory), steps: attack.round(round) };
      const { states, weights } = survey(matchup.system, plan, false);
      return states.map((state, index) => ({
        chance: weights[index],
        lost: attack.wounds(state).lost,
        memory: attack.memory?.(state),
      }));
    },
  };
}

/** The mean wounds of one model over the endings of a turn. */
export const meanLost = (endings, model) =>
  endings.reduce((total, { chance, lost }) => total + chance * lost[model], 0);
