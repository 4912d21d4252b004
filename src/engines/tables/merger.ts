import { doubles, wholes } from "../../common/arrays.js";
import { obtain } from "../../common/maps.js";
import { addMarks, zeros } from "../vocabulary.js";
import { Row, rowFrom } from "./row.js";

const UNREACHED = -1;
/** Room for the few states that most plans add. */
const SPARE = 32;

/** Sums weighted cells into a row. It is not re-entrant: no row may be built between `open` and `close`. */
export class Merger {
  /** For each state id, its chance so far, or `UNREACHED`. */
  private sums = new Float64Array(0);
  /** The first `length` of these are the states reached. */
  private states = new Int32Array(0);
  private length = 0;
  /** For each state, the chance of being there with each event marked. */
  private marked: Map<number, number[]> | undefined = undefined;

  constructor(private readonly events: number) {}

  open(stateCount: number): void {
    if (stateCount <= this.sums.length) return;
    this.sums = new Float64Array(Math.max(stateCount + SPARE, 2 * this.sums.length)).fill(UNREACHED);
    this.states = new Int32Array(this.sums.length);
  }

  add(state: number, chance: number, marks: number): void {
    const before = this.sums[state]!;
    if (before < 0) this.states[this.length++] = state;
    this.sums[state] = before < 0 ? chance : before + chance;
    if (marks !== 0) this.mark(state, chance, marks);
  }

  addRow(row: Row, weight: number, marks: number): void {
    const { states, chances, marks: own } = row;
    for (let cell = 0; cell < states.length; cell++) {
      this.add(states[cell]!, weight * chances[cell]!, own ? marks | own[cell]! : marks);
    }
  }

  /** Adds the row that each of `from`'s states has in `rows`, by that state's chance. */
  addProduct(from: Row, rows: readonly Row[]): void {
    const { chances, marks } = from;
    for (let source = 0; source < rows.length; source++) {
      const row = rows[source]!;
      if (marks === undefined && row.marks === undefined) this.addUnmarked(row, chances[source]!);
      else this.addRow(row, chances[source]!, marks ? marks[source]! : 0);
    }
  }

  /** `addRow` with nothing marked, where the exact engine spends most of its time. */
  private addUnmarked({ states: reached, chances }: Row, weight: number): void {
    const { sums, states } = this;
    let { length } = this;
    for (let cell = 0; cell < reached.length; cell++) {
      const state = reached[cell]!;
      const chance = weight * chances[cell]!;
      const before = sums[state]!;
      if (before < 0) {
        states[length++] = state;
        sums[state] = chance;
      } else {
        sums[state] = before + chance;
      }
    }
    this.length = length;
  }

  close(counts: readonly number[] | undefined): Row {
    const { length, marked, sums, states: reached } = this;
    const states = wholes(length);
    const chances = doubles(length);
    for (let place = 0; place < length; place++) {
      const state = reached[place]!;
      states[place] = state;
      chances[place] = sums[state]!;
      sums[state] = UNREACHED;
    }
    this.length = 0;
    this.marked = undefined;
    return marked
      ? splitByMarks(states, chances, marked, counts)
      : new Row(states, chances, undefined, counts);
  }

  private mark(state: number, chance: number, marks: number): void {
    this.marked ??= new Map();
    addMarks(
      obtain(this.marked, state, () => zeros(this.events)),
      marks,
      chance,
    );
  }
}

function splitByMarks(
  states: readonly number[],
  chances: readonly number[],
  marked: ReadonlyMap<number, readonly number[]>,
  counts: readonly number[] | undefined,
): Row {
  const cells = { states: [] as number[], chances: [] as number[], marks: [] as number[] };
  for (let place = 0; place < states.length; place++) {
    for (const [marks, chance] of nest(chances[place]!, marked.get(states[place]!) ?? [])) {
      cells.states.push(states[place]!);
      cells.chances.push(chance);
      cells.marks.push(marks);
    }
  }
  return rowFrom(cells.states, cells.chances, cells.marks, counts);
}

/**
 * Splits one state's chance into cells, each with a set of events. Only each event's own chance is reported, so
 * a rarer event is taken to come with all the commoner ones. That needs one cell for each event, and not one for
 * each combination. A state of chance 0.5, with A at 0.3 and B at 0.1, gives A and B 0.1, A 0.2, and neither 0.2.
 */
function nest(total: number, shares: readonly number[]): [marks: number, chance: number][] {
  const cells: [number, number][] = [];
  for (let covered = 0; covered < total; ) {
    let bits = 0;
    let next = total;
    for (let event = 0; event < shares.length; event++) {
      const share = shares[event]!;
      if (share <= covered) continue;
      bits |= 1 << event;
      next = Math.min(next, share);
    }
    cells.push([bits, next - covered]);
    covered = next;
  }
  return cells;
}
