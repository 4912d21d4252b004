import { InputError } from "../../common/errors.js";
import { LIMITS } from "../../common/limits.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import type { Unit } from "../../systems/unit.js";
import { checkBudget } from "./armies.js";
import { type Briefings, briefAll } from "./briefing.js";
import { fighterKey, fighterNamed, fightersOf } from "./fighters.js";
import type { DuelOptions } from "./options.js";
import { pairsOf } from "./scores.js";
import { type Pairing, type Setup, scriptOf, setupsOf, sharesOf, type Terms } from "./setups.js";
import { evenHanded, termsOf } from "./terms.js";

/** Some duels that have been checked, and are ready to be fought. */
export interface Card {
  readonly terms: Terms;
  readonly fighters: readonly Unit[];
  /** One for each of `pairsOf` the fighters. */
  readonly duels: readonly { readonly pairing: Pairing; readonly setups: readonly Setup[] }[];
  /** Fights for each duel, unless the caller asks for another number. */
  readonly trials: number;
  readonly briefings: Briefings;
  /** Who was left out, and why. */
  readonly notes: readonly string[];
}

/** Enough to tell a win rate to a third of a percent. */
const MOST_TRIALS_A_PAIR = 100_000;

/** Refuses a unit that the budget cannot field, as it is in any of the duel's situations. */
function checkFieldable(experiment: Experiment, terms: Terms, fighter: Unit): void {
  if (terms.budget === null) return;
  const key = fighterKey(experiment, fighter);
  for (const [ground] of sharesOf(experiment, terms)) {
    const force = scriptOf(experiment, { ...terms, a: key, b: key }, ground).forces.a;
    if (force.points === null) {
      const unpriced = force.parts.find(({ points }) => points === null) ?? force;
      const message = `${force.name} has no price, so a budget cannot buy it. Give ${unpriced.name} "points" or "pointsPerModel".`;
      throw new InputError([{ ...experiment.locate(["units", unpriced.name]), message }]);
    }
    checkBudget(force, force.points, terms.budget);
  }
}

function cardOf(
  experiment: Experiment,
  terms: Terms,
  fighters: readonly Unit[],
  notes: readonly string[],
): Card {
  const keys = fighters.map((fighter) => fighterKey(experiment, fighter));
  for (const fighter of fighters) checkFieldable(experiment, terms, fighter);
  const pairings = pairsOf(keys.length).map(([a, b]) => ({ ...terms, a: keys[a]!, b: keys[b]! }));
  const briefings = briefAll(experiment, pairings);
  const duels = pairings.map((pairing) => ({ pairing, setups: setupsOf(experiment, pairing) }));
  return { terms, fighters, duels, trials: experiment.trials, briefings, notes };
}

export function duelCard(experiment: Experiment, a: string, b: string, options: DuelOptions): Card {
  const fighters = [fighterNamed(experiment, a, "A"), fighterNamed(experiment, b, "B")];
  return cardOf(experiment, termsOf(experiment, options), fighters, []);
}

/** Every pair. Under a budget, units with no price are left out. */
export function tournamentCard(experiment: Experiment, options: DuelOptions): Card {
  const terms = evenHanded(experiment, termsOf(experiment, options));
  const all = fightersOf(experiment);
  const isLeftOut = ({ points }: Unit): boolean => terms.budget !== null && points === null;
  const fighters = all.filter((force) => !isLeftOut(force));
  if (fighters.length < 2) {
    const remedy =
      fighters.length < all.length
        ? "Give them prices, or leave out the budget."
        : "Name a unit twice to set it against itself.";
    throw new InputError(
      `Every pair needs two units or more${terms.budget === null ? "" : " with prices"}. ${remedy}`,
    );
  }
  if (fighters.length > LIMITS.tournamentUnits) {
    throw new InputError(
      `There are ${fighters.length} units, and the limit for every pair is ${LIMITS.tournamentUnits}. ` +
        'Name two, or list fewer under "attackers" and "targets".',
    );
  }
  const notes = all
    .filter(isLeftOut)
    .map(({ name }) => `${name} is left out: it has no price, so a budget cannot buy it.`);
  return {
    ...cardOf(experiment, terms, fighters, notes),
    trials: Math.min(experiment.trials, MOST_TRIALS_A_PAIR),
  };
}
