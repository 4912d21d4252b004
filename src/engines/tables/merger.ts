import { addMarks, zeros } from "../vocabulary.js";
import { Row } from "./row.js";

/** Sums weighted cells into a row. It is not re-entrant: no row may be built between `open` and `close`. */
export class Merger {
  /** For each state id, one more than its place in `states`; 0 if it is not there. */
  private places = new Int32Array(0);
  private states = new Int32Array(0);
  private chances = new Float64Array(0);
  private length = 0;
  /** For each place, the chance of being there with each event marked. */
  private marked: (number[] | undefined)[] | undefined;

  constructor(private readonly events: number) {}

  open(stateCount: number): void {
    if (stateCount <= this.places.length) return;
    this.places = new Int32Array(2 * stateCount);
    this.states = new Int32Array(2 * stateCount);
    this.chances = new Float64Array(2 * stateCount);
  }

  add(state: number, chance: number, marks: number): void {
    let place = this.places[state]! - 1;
    if (place < 0) {
      place = this.length++;
      this.places[state] = place + 1;
      this.states[place] = state;
      this.chances[place] = chance;
    } else {
      this.chances[place]! += chance;
    }
    if (marks !== 0) this.mark(place, chance, marks);
  }

  addRow(row: Row, weight: number, marks: number): void {
    const { states, chances, marks: own } = row;
    for (let cell = 0; cell < states.length; cell++) {
      this.add(states[cell]!, weight * chances[cell]!, own ? marks | own[cell]! : marks);
    }
  }

  close(counts: readonly number[] | undefined): Row {
    const { length, marked } = this;
    // Arrays that grow by `push` keep room for 17 items, which most rows would never use.
    const states = new Array<number>(length);
    const chances = new Array<number>(length);
    for (let place = 0; place < length; place++) {
      const state = this.states[place]!;
      this.places[state] = 0;
      states[place] = state;
      chances[place] = this.chances[place]!;
    }
    this.length = 0;
    this.marked = undefined;
    if (!marked) return new Row(states, chances, undefined, counts);
    const cells = states.flatMap((state, place) =>
      nest(chances[place]!, marked[place] ?? []).map(([marks, chance]) => ({ state, chance, marks })),
    );
    return new Row(
      cells.map(({ state }) => state),
      cells.map(({ chance }) => chance),
      cells.map(({ marks }) => marks),
      counts,
    );
  }

  private mark(place: number, chance: number, marks: number): void {
    this.marked ??= [];
    this.marked[place] ??= zeros(this.events);
    addMarks(this.marked[place], marks, chance);
  }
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
