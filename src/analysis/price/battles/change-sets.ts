import { sum } from "../../../common/statistics.js";
import type { ProfileChange } from "../../../experiment/model/definitions.js";
import { at } from "../group.js";
import type { PricedCatalogue } from "./priced-lists.js";

/** One change to the unit at a place in the catalogue: to a field, or the loss of an effect. */
export type Change = { readonly unit: number } & (
  | { readonly field: ProfileChange }
  | { readonly without: string }
);

/** For each unit that has changes, their places. */
export function byUnit(changes: readonly Change[]): Map<number, number[]> {
  const places = new Map<number, number[]>();
  for (const [place, { unit }] of changes.entries()) places.set(unit, [...(places.get(unit) ?? []), place]);
  return places;
}

/** All of a unit's changes are compared with the unit as it is, so it stays so this many times as often as it has any one. */
export const unchangedWeight = (changes: number): number => Math.sqrt(changes);

/** Few changes are tried at once, so that the attacks which a thread has prepared stay within its memory. */
const CHANGES_A_UNIT = 8;
const CHANGES_A_SET = 96;
/** The sum of the squared counts that a change needs for an error of about 4% of a middling unit's price. */
const USUAL_WEIGHT = 4000;

/** Changes that are tried in the same battles. */
export interface ChangeSet {
  readonly faction: number;
  readonly changes: readonly Change[];
  readonly battles: number;
}

function chunksOf<T>(items: readonly T[], most: number): T[][] {
  const count = Math.ceil(items.length / most);
  return Array.from({ length: count }, (_, chunk) =>
    items.slice(Math.floor((chunk * items.length) / count), Math.floor(((chunk + 1) * items.length) / count)),
  );
}

export function setsOf(
  { units, factions, prices, budgets }: PricedCatalogue,
  changes: readonly Change[],
): ChangeSet[] {
  const factionOf = (unit: number) => factions.findIndex((each) => each.units.includes(at(units, unit).name));
  return factions.flatMap((own, faction) => {
    const oneOfEach = sum(units.map(({ name }, unit) => (own.units.includes(name) ? at(prices, unit) : 0)));
    const meanCount = sum(budgets) / budgets.length / oneOfEach;
    const chunks = [...byUnit(changes)]
      .filter(([unit]) => factionOf(unit) === faction)
      .map(([, places]) => chunksOf(places, CHANGES_A_UNIT));
    const turns = Array.from({ length: Math.max(0, ...chunks.map(({ length }) => length)) }, (_, turn) =>
      chunks.flatMap((each) => (each[turn] ? [each[turn]] : [])),
    );
    const mostIn = (set: readonly number[][]): number => Math.max(...set.map(({ length }) => length));
    return turns
      .flatMap((turn) => chunksOf(turn, Math.floor(CHANGES_A_SET / mostIn(turn))))
      .map((set) => {
        // The mean square of a count is about its mean, plus the square of its mean.
        const battles =
          (USUAL_WEIGHT * (1 + unchangedWeight(mostIn(set))) ** 2) / (meanCount + meanCount ** 2);
        return { faction, changes: set.flat().map((place) => at(changes, place)), battles };
      });
  });
}
