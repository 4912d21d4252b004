import { obtain } from "../../../common/maps.js";
import { sum } from "../../../common/statistics.js";
import type { Loadout } from "../../battle/loadouts.js";
import { countsOf, type List, priceOf, purchasesOf } from "../list.js";
import type { ListTally } from "../tally.js";

/** Lists that each played the same opponents. */
export type Group = readonly { readonly list: List; readonly tally: ListTally }[];

/** What each loadout is expected to add to a list's margin. */
export type Values = (loadout: Loadout) => number;

/** A purchase is taken to be worth its price, as firmly as if this many battles had shown it. */
const PRIOR_BATTLES = 100;
const SWEEPS = 60;
/** About what doubling a list's points adds to its margin. The fit adds to this, or takes from it. */
const MARGIN_A_BUDGET = 0.8;

/** A leader may add more to one unit than to another, so each such pair has a value of its own. */
const termsOf = (loadout: Loadout): readonly string[] =>
  loadout.leader
    ? [...purchasesOf(loadout), JSON.stringify([loadout.entry.unit, loadout.entry.ledBy])]
    : purchasesOf(loadout);

/**
 * A ridge regression of the margin on how many of each unit and option a list has, solved one term at a time.
 * Each group has a level of its own, which takes out the luck of its opponents. It only guides the search.
 */
export function fitValues(groups: readonly Group[], budget: number): Values {
  const pointValue = MARGIN_A_BUDGET / budget;
  const columns = new Map<string, { value: number; cells: { row: Row; count: number }[] }>();
  interface Row {
    readonly weight: number;
    residual: number;
  }
  const rowGroups = groups.map((group) =>
    group.map(({ list, tally: { sums } }) => {
      const row = { weight: sums.battles, residual: sums.margin / sums.battles - pointValue * priceOf(list) };
      for (const [term, count] of countsOf(list.flatMap(termsOf)))
        obtain(columns, term, () => ({ value: 0, cells: [] })).cells.push({ row, count });
      return row;
    }),
  );
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const rows of rowGroups) {
      const level =
        sum(rows.map(({ weight, residual }) => weight * residual)) / sum(rows.map(({ weight }) => weight));
      for (const row of rows) row.residual -= level;
    }
    for (const column of columns.values()) {
      let [products, squares] = [-PRIOR_BATTLES * column.value, PRIOR_BATTLES];
      for (const { row, count } of column.cells) {
        products += row.weight * count * row.residual;
        squares += row.weight * count * count;
      }
      column.value += products / squares;
      for (const { row, count } of column.cells) row.residual -= (count * products) / squares;
    }
  }
  const known = new Map<Loadout, number>();
  return (loadout) =>
    obtain(
      known,
      loadout,
      () => pointValue * loadout.price + sum(termsOf(loadout).map((term) => columns.get(term)?.value ?? 0)),
    );
}
