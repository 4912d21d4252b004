import { ContentMap } from "../dice/content-map.js";

/** Whole numbers below this are their own ids, which spares the commonest states any look-up. */
export const PLAIN_IDS = 1024;

/** Numbers states, giving equal ones the same id. No result may depend on the numbers themselves. */
export class StateIndex {
  private readonly ids = new ContentMap<unknown, number>();
  private readonly states: unknown[] = [false, true];
  private readonly add = (state: unknown): number => PLAIN_IDS + this.states.push(state) - 1;

  /** One more than the highest id. */
  get size(): number {
    return PLAIN_IDS + this.states.length;
  }

  idOf(state: unknown): number {
    if (typeof state === "number" && (state & (PLAIN_IDS - 1)) === state) return state | 0;
    if (typeof state === "boolean") return state ? PLAIN_IDS + 1 : PLAIN_IDS;
    return this.ids.obtain(state, this.add);
  }

  stateOf(id: number): unknown {
    return id < PLAIN_IDS ? id : this.states[id - PLAIN_IDS];
  }
}
