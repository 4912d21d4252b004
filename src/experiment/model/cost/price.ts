import { formatNumber } from "../../../common/numbers.js";
import { listed } from "../../../common/words.js";
import type { Remark, System } from "../../../systems/system.js";
import {
  CostCalculator,
  type CostSubject,
  MissingCostField,
  modesOf,
  NoCost,
  type WeaponInMode,
} from "./evaluate.js";
import { type CostFormula, type CostHolder, nameOfField, type ValidRange } from "./formula.js";

type CostRemark = Remark & { readonly kind: CostHolder; readonly name: string };

/** The most that a file may give as `points`. */
const MOST_POINTS = 1e9;

/** A value that is left out, or cannot be worked out, lies outside no range. */
function valueFor(calculator: CostCalculator, { term }: ValidRange, held?: WeaponInMode): number | undefined {
  try {
    return term.kind === "field" ? calculator.stated(term, held) : calculator.value(term, held);
  } catch (error) {
    if (error instanceof MissingCostField || error instanceof NoCost) return undefined;
    throw error;
  }
}

/** Each of a part's values that lies outside `validFor`, in words. */
export function outsideRanges(system: System, formula: CostFormula, subject: CostSubject): string[] {
  const calculator = new CostCalculator(system, formula, subject);
  const weapons = subject.part.weapons.flatMap(({ weapon }) => modesOf(weapon));
  const found = formula.validFor.flatMap((range) =>
    (range.isOfWeapon ? weapons : [undefined]).flatMap((held) => {
      const { name, low, high } = range;
      const value = valueFor(calculator, range, held);
      if (value === undefined || (value >= low && value <= high)) return [];
      const [shown, ...ends] = [value, low, high].map(formatNumber);
      return `${name}${held ? ` of ${held.weapon.name}` : ""} is ${shown} (not ${ends.join(" to ")})`;
    }),
  );
  return [...new Set(found)];
}

/** A part's price with its weapons. It is `undefined` if there is no formula, or after an error. */
export function priceByFormula(
  system: System,
  formula: CostFormula | undefined,
  subject: CostSubject,
  onRemark: (remark: CostRemark) => void,
): number | undefined {
  if (!formula) return undefined;
  const { name } = subject.part;
  const refuse = (fault: string): undefined => {
    const message = `"costFormula" ${fault}. Mend the formula, or give the unit "points".`;
    onRemark({ kind: "unit", name, severity: "error", message });
  };
  let points: number;
  try {
    points = new CostCalculator(system, formula, subject).value(formula.points);
  } catch (error) {
    if (error instanceof NoCost) return refuse(`cannot price ${name}: it ${error.message}`);
    if (!(error instanceof MissingCostField)) throw error;
    const { term, owner } = error;
    const message =
      `${owner} has no "${term.field}", which "costFormula" reads. ` +
      `Give it one, or give ${nameOfField(term)} a value under the formula's "defaults".`;
    onRemark({ kind: term.holder, name: owner, severity: "error", path: [term.field], message });
    return undefined;
  }
  if (points <= 0)
    return refuse(`gives ${name} a price of ${formatNumber(points)}, and a price must be above 0`);
  if (points > MOST_POINTS)
    return refuse(`gives ${name} a price above the limit of ${formatNumber(MOST_POINTS)} points`);
  const outside = outsideRanges(system, formula, subject);
  if (outside.length > 0) {
    const message = `${name} is outside what "costFormula" is valid for, so its price may be far out: ${listed(outside)}.`;
    onRemark({ kind: "unit", name, severity: "warning", message });
  }
  return points;
}
