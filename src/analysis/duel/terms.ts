import type { Experiment, Situation } from "../../experiment/model/experiment.js";
import { Names } from "../../fields/names.js";
import { readArgument, readOptional } from "../arguments.js";
import { type DuelOptions, OPTION_KINDS } from "./options.js";
import type { Terms } from "./setups.js";

const ROUNDS = 20;

/** A swept situation's own name stands for all its values. */
function situationsNamed({ situations }: Experiment, typed: string): Situation[] {
  const names = new Names(
    "a situation",
    situations.flatMap(({ base, name }) => [base, name]),
  );
  const meant = readArgument("situation", () => names.read(typed));
  const exact = situations.filter(({ name }) => name === meant);
  return exact.length > 0 ? exact : situations.filter(({ base }) => base === meant);
}

/** Checks a duel's options. `among` narrows the situations, as `situation` does. */
export function termsOf(experiment: Experiment, options: DuelOptions, among?: readonly Situation[]): Terms {
  const budget = readOptional("budget", OPTION_KINDS.budget, options.budget) ?? null;
  const chosen = options.situation === undefined ? among : situationsNamed(experiment, options.situation);
  const places = (chosen ?? experiment.situations).map((situation) =>
    experiment.situations.indexOf(situation),
  );
  if (places.length === 0 || places.includes(-1))
    throw new RangeError("A duel needs some of this experiment's own situations.");
  return {
    grounds: !chosen && experiment.fight ? ["fight"] : places,
    first:
      readOptional("first", OPTION_KINDS.first, options.first) ?? (budget === null ? "either" : "random"),
    rounds: readOptional("rounds", OPTION_KINDS.rounds, options.rounds) ?? ROUNDS,
    budget,
  };
}

/** Terms for a field of units, in which no one should gain by being listed first: each has both roles in a `fight`. */
export function evenHanded({ fight }: Experiment, terms: Terms): Terms {
  if (!fight || terms.grounds[0] !== "fight") return terms;
  const alike =
    fight.a.length === fight.b.length && fight.a.every((situation, round) => situation === fight.b[round]);
  return alike ? terms : { ...terms, grounds: ["fight", "swapped"] };
}
