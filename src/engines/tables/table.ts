import type { Draw, Step } from "../../dice/dice.js";
import { PLAIN_IDS, type StateIndex } from "../state-index.js";
import type { Vocabulary } from "../vocabulary.js";
import type { Budget } from "./budget.js";
import type { Merger } from "./merger.js";
import type { Row } from "./row.js";

/** One step's rows, by the id of the state that each starts from, built as they are asked for. */
export class Table {
  private readonly plain: (Row | undefined)[] = [];
  private others: Map<number, Row> | undefined;

  constructor(private readonly build: (state: number) => Row) {}

  row(state: number): Row {
    return (state < PLAIN_IDS ? this.plain[state] : this.others?.get(state)) ?? this.add(state);
  }

  private add(state: number): Row {
    const row = this.build(state);
    if (state < PLAIN_IDS) {
      this.plain[state] = row;
    } else {
      this.others ??= new Map();
      this.others.set(state, row);
    }
    return row;
  }
}

/** What building one row needs of `Tables`: the rows of the steps and draws inside it, and room to work in. */
export interface TableSource {
  readonly vocabulary: Vocabulary;
  readonly index: StateIndex;
  readonly merger: Merger;
  readonly budget: Budget;
  tableOf<S>(step: Step<S>): Table;
  /** Where a step leads from the state of this id. */
  row<S>(step: Step<S>, state: number): Row;
  drawRow<T>(draw: Draw<T>): Row;
  /** A 0 for each stage of the funnel, or `undefined` if stages are not being counted. */
  blankCounts(): number[] | undefined;
  /** Spends `amount`, and the cost of any states that are new since the last charge. */
  charge(amount: number): void;
}
