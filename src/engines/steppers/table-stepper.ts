import type { Step } from "../../dice/dice.js";
import { aliasOf, columnBits } from "../monte-carlo/alias.js";
import { POOL_SIZE, type WordPool } from "../random/word-pool.js";
import type { Tables } from "../tables/tables.js";
import { type Program, put, Stepper } from "./stepper.js";

/** Draws once for each step, from alias tables that are built as their states are first met. */
export class TableStepper extends Stepper {
  /** Three numbers to a column: a threshold, the state for a word below it, and the state for the rest. */
  private cells = new Int32Array(3 * 256);
  private columns = 0;
  private readonly rowsOf = new Map<Step<unknown>, number[]>();

  constructor(
    readonly tables: Tables,
    private readonly pool: WordPool,
  ) {
    super(tables.index);
  }

  programOf(steps: readonly Step<unknown>[]): Program {
    const rows = steps.map((step) => {
      const known = this.rowsOf.get(step) ?? [0];
      this.rowsOf.set(step, known);
      return known;
    });
    return { steps, rows };
  }

  play(program: Program, start: number): number {
    const { rows } = program;
    const { pool } = this;
    const { words } = pool;
    let { used } = pool;
    let { cells } = this;
    let state = start;
    for (let at = 0; at < rows.length; at++) {
      const known = rows[at]!;
      let row = state < known.length ? known[state]! : 0;
      if (row === 0) {
        row = this.build(program, at, state);
        cells = this.cells;
      }
      if (used === POOL_SIZE) {
        pool.refill();
        used = 0;
      }
      const word = words[used++]!;
      const cell = Math.imul((row >> 5) + (word >>> row), 3);
      state = cells[(cell + 1 + +(word >= cells[cell]!)) | 0]!;
    }
    pool.used = used;
    return state;
  }

  /** A row is its first column, above five bits that say how far a word is shifted to pick a column. */
  private build({ steps, rows }: Program, at: number, state: number): number {
    const row = this.tables.row(steps[at]!, this.ids[state]!);
    const alias = aliasOf(row);
    const first = 3 * this.columns;
    if (first + alias.length > this.cells.length) {
      const wider = new Int32Array(2 * (first + alias.length));
      wider.set(this.cells);
      this.cells = wider;
    }
    for (let entry = 0; entry < alias.length; entry++) {
      this.cells[first + entry] =
        entry % 3 === 0 ? alias[entry]! : this.numberOfId(row.states[alias[entry]!]!);
    }
    const packed = (this.columns << 5) | (32 - columnBits(row.states.length));
    this.columns += 1 << columnBits(row.states.length);
    put(rows[at]!, state, packed, 0);
    return packed;
  }
}
