import type { Draw, Step } from "../../dice/dice.js";
import { LONGEST_LOOP } from "../../dice/steps.js";
import { type Budget, COST, TablesTooLarge } from "./budget.js";
import { addCounts, type Row, rowFrom } from "./row.js";
import type { TableSource } from "./table.js";

/** An endless chain is cut once this small a share is still going round. */
const STILL_GOING = 1e-15;

/** Pushes a distribution through a step. What it multiplies is charged to `budget`. */
export function advance<S>(tables: TableSource, from: Row, step: Step<S>, budget: Budget): Row {
  const { form } = step;
  switch (form.kind) {
    case "named":
      return advance(tables, from, form.step, budget);
    case "chain": {
      let row = from;
      for (const inner of form.steps) row = advance(tables, row, inner, budget);
      return row;
    }
    case "repeat": {
      if (typeof form.times !== "number") return repeatRolled(tables, from, form.step, form.times, budget);
      let row = from;
      for (let left = form.times; left > 0; left--) row = advance(tables, row, form.step, budget);
      return row;
    }
    case "until":
      return loop(tables, from, form.step, form.done, budget);
    default:
      return multiply(tables, from, step, budget);
  }
}

function multiply<S>(tables: TableSource, from: Row, step: Step<S>, budget: Budget): Row {
  const { states, chances } = from;
  const table = tables.tableOf(step);
  const rows = new Array<Row>(states.length);
  let cells = 0;
  for (let cell = 0; cell < states.length; cell++) {
    const row = table.row(states[cell]!);
    rows[cell] = row;
    cells += row.states.length;
  }
  budget.spend(cells * COST.multipliedCell);
  const counts = tables.blankCounts();
  if (rows.length === 1 && chances[0] === 1 && !(counts || from.marks || rows[0]!.marks)) return rows[0]!;
  if (counts) {
    addCounts(counts, from.counts, 1);
    for (let cell = 0; cell < rows.length; cell++) addCounts(counts, rows[cell]!.counts, chances[cell]!);
  }
  tables.merger.open(tables.index.size);
  tables.merger.addProduct(from, rows);
  return tables.merger.close(counts);
}

const massOf = ({ chances }: Row): number => chances.reduce((total, chance) => total + chance, 0);

function repeatRolled<S>(
  tables: TableSource,
  from: Row,
  step: Step<S>,
  times: Draw<number>,
  budget: Budget,
): Row {
  const rolls = tables.drawRow(times);
  const after = [from];
  const endings = new Array<Row>(rolls.states.length);
  for (let cell = 0; cell < endings.length; cell++) {
    const repeats = Math.max(0, Math.ceil(tables.index.stateOf(rolls.states[cell]!) as number));
    while (after.length <= repeats) after.push(advance(tables, after[after.length - 1]!, step, budget));
    const ending = after[repeats]!;
    budget.spend(ending.states.length * COST.multipliedCell);
    endings[cell] = ending;
  }
  const counts = tables.blankCounts();
  if (counts) {
    addCounts(counts, rolls.counts, massOf(from));
    for (let cell = 0; cell < endings.length; cell++)
      addCounts(counts, endings[cell]!.counts, rolls.chances[cell]!);
  }
  tables.merger.open(tables.index.size);
  tables.merger.addProduct(rolls, endings);
  return tables.merger.close(counts);
}

function cellsWhere({ states, chances, marks }: Row, keep: readonly boolean[], wanted: boolean): Row {
  const kept = (_: number, cell: number): boolean => keep[cell] === wanted;
  return rowFrom(states.filter(kept), chances.filter(kept), marks?.filter(kept));
}

function loop<S>(
  tables: TableSource,
  from: Row,
  step: Step<S>,
  done: (state: S) => boolean,
  budget: Budget,
): Row {
  const negligible = STILL_GOING * massOf(from);
  const counts = tables.blankCounts();
  const endings: Row[] = [];
  for (let row = from; ; ) {
    addCounts(counts, row.counts, 1);
    const ended = row.states.map((id) => Boolean(done(tables.index.stateOf(id) as S)));
    endings.push(cellsWhere(row, ended, true));
    const going = cellsWhere(row, ended, false);
    if (massOf(going) <= negligible) break;
    if (endings.length > LONGEST_LOOP) throw new TablesTooLarge();
    budget.spend(COST.row);
    row = advance(tables, going, step, budget);
  }
  tables.merger.open(tables.index.size);
  for (const ending of endings) tables.merger.addRow(ending, 1, 0);
  return tables.merger.close(counts);
}
