import type { Step } from "../../dice/dice.js";
import { POOL_SIZE, type WordPool } from "../random/word-pool.js";
import type { Row } from "../tables/row.js";
import type { Tables } from "../tables/tables.js";
import { AliasRows, drawFrom } from "./alias-rows.js";
import { Lookup } from "./lookup.js";
import { type Program, Stepper } from "./stepper.js";

/**
 * Draws for the lanes from `from` up to `to`, and stops early at a state that has no row yet. The loop calls
 * nothing that is not inlined, which lets the compiler keep all that it reads in registers.
 */
function drawEach(
  rows: Int32Array,
  cells: Int32Array,
  words: Int32Array,
  toWord: number,
  states: Int32Array,
  from: number,
  to: number,
): number {
  for (let lane = from; lane < to; lane++) {
    const state = states[lane]!;
    if (state >= rows.length) return lane;
    const row = rows[state]!;
    if (row < 0) return lane;
    states[lane] = drawFrom(cells, row, words[(lane + toWord) | 0]!);
  }
  return to;
}

/** Draws once for each step, from alias tables that are built as their states are first met. */
export class TableStepper extends Stepper {
  private readonly aliases = new AliasRows();
  private readonly rowsOf = new Map<Step<unknown>, Lookup>();

  constructor(
    readonly tables: Tables,
    private readonly pool: WordPool,
  ) {
    super(tables.index);
  }

  programOf(steps: readonly Step<unknown>[]): Program {
    const rows = steps.map((step) => {
      const known = this.rowsOf.get(step) ?? new Lookup();
      this.rowsOf.set(step, known);
      return known;
    });
    return { steps, rows };
  }

  play(program: Program, states: Int32Array, count: number): void {
    const { pool } = this;
    const { rows } = program;
    for (let at = 0; at < rows.length; at++) {
      const known = rows[at]!;
      for (let lane = 0; lane < count; ) {
        if (pool.used === POOL_SIZE) pool.refill();
        const to = Math.min(count, lane + POOL_SIZE - pool.used);
        const reached = drawEach(
          known.values,
          this.aliases.cells,
          pool.words,
          pool.used - lane,
          states,
          lane,
          to,
        );
        pool.used += reached - lane;
        lane = reached;
        if (lane < to) this.addRow(program, at, states[lane]!);
      }
    }
  }

  /** Where a program's draw number `at` leads from the state of this id. */
  protected rowOf({ steps }: Program, at: number, id: number): Row {
    return this.tables.row(steps[at]!, id);
  }

  private addRow(program: Program, at: number, state: number): number {
    const row = this.aliases.add(this.rowOf(program, at, this.ids[state]!), (id) => this.numberOfId(id));
    program.rows[at]!.set(state, row);
    return row;
  }
}
