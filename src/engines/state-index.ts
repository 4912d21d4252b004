import { ContentMap } from "../dice/content-map.js";
import { Unique } from "../dice/dice.js";

/** Whole numbers below this are their own ids, which spares the commonest states any look-up. */
export const PLAIN_IDS = 1024;

const countValues = (state: unknown): number =>
  typeof state === "object" && state !== null && !(state instanceof Unique)
    ? Object.values(state).reduce((sum: number, inner) => sum + countValues(inner), 1)
    : 1;

/** Numbers states, giving equal ones the same id. No result may depend on the numbers themselves. */
export class StateIndex {
  private readonly ids = new ContentMap<unknown, number>();
  private readonly states: unknown[] = [false, true];
  private readonly valueCounts: number[] = [1, 1];
  /** How many values all the states hold. */
  valueCount = 0;

  private readonly add = (state: unknown): number => {
    const values = countValues(state);
    this.valueCounts.push(values);
    this.valueCount += values;
    return PLAIN_IDS + this.states.push(state) - 1;
  };

  /** One more than the highest id. */
  get size(): number {
    return PLAIN_IDS + this.states.length;
  }

  idOf(state: unknown): number {
    if (typeof state === "number" && (state & (PLAIN_IDS - 1)) === state) return state | 0;
    if (typeof state === "boolean") return state ? PLAIN_IDS + 1 : PLAIN_IDS;
    return this.ids.obtain(state, this.add);
  }

  /** How many values a state holds, such as one for each model. */
  valuesIn(id: number): number {
    return id < PLAIN_IDS ? 1 : this.valueCounts[id - PLAIN_IDS]!;
  }

  stateOf(id: number): unknown {
    return id < PLAIN_IDS ? id : this.states[id - PLAIN_IDS];
  }
}
