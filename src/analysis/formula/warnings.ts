import { counted, listed } from "../../common/words.js";
import type { FormulaResults } from "./results.js";
import { LEAST_KEPT_OUT } from "./unseen.js";

/** A formula that misses unseen units by more than this, in the median, gets a warning. */
const GOOD_ERROR = 0.1;
/** Above this, the battles' noise is much of any error. */
const LOUD_NOISE = 0.05;

export const NO_FORMULA = {
  stalemate:
    "No formula was fitted: in these battles more points do not surely win more, so nothing has a price. " +
    "That is a stalemate, or too few battles. Watch one with a replay, or raise the trials.",
  unsettled:
    "No formula was fitted: the prices by battles of the file's own units did not settle. " +
    "Raise the trials, and look for a unit that nothing can hurt, or that only one other can.",
  alike:
    "No formula was fitted: the units differ in too little to make enough variants of. " +
    "Add units that span the stats which players may choose.",
  unpriced: "No formula was fitted: the battles could price too few of the variants. Raise the trials.",
  unfitted: "No formula was fitted: its numbers did not settle. Raise the trials, or the number of variants.",
} as const;

export type Failure = keyof typeof NO_FORMULA;

const percent = (share: number): string => `${Math.round(100 * share)}%`;

export function warningsOn({
  unseen,
  noise,
  units,
}: Pick<FormulaResults, "unseen" | "noise" | "units">): string[] {
  const unpriced = units.flatMap(({ name, battles }) => (battles ? [] : name));
  const warnings: string[] = [];
  if (!unseen)
    warnings.push(
      `Nothing is known of how well this formula prices other units. To test it, at least ${counted(LEAST_KEPT_OUT, "unit")} ` +
        "that share no part must be kept out of the fit in turn. Add more units before you print it.",
    );
  else if (Math.round(100 * unseen.units.median) > 100 * GOOD_ERROR)
    warnings.push(
      `The formula misses units that it has not seen by ${percent(unseen.units.median)} in the median, so it is only a rough guide. ` +
        "More units or more variants may help. Rules whose worth depends on who has them cannot be put in such a formula.",
    );
  if (noise !== null && noise > LOUD_NOISE)
    warnings.push(
      `The prices by battles are themselves out by about ${percent(noise)}, through too few battles. Raise the trials.`,
    );
  if (unpriced.length > 0)
    warnings.push(
      `The battles found no sure worth in ${listed(unpriced)}, so the formula's price for such a unit is a guess.`,
    );
  return warnings;
}
