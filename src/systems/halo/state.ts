import type { Heat } from "./overheat.js";
import type { Casualties } from "./squad.js";

interface Unfinished {
  readonly casualties: Casualties;
  /** The copy that is attacking has earned another attack. */
  readonly extraShot: boolean;
  readonly heat: readonly Heat[];
}

/** The target's casualties, and nothing more unless a shot is owed or a weapon is hot. */
export type State = Casualties | Unfinished;

const COLD: readonly Heat[] = [];

const isUnfinished = (state: State): state is Unfinished => typeof state === "object" && "heat" in state;

export const stateOf = (casualties: Casualties, heat = COLD, extraShot = false): State =>
  extraShot || heat.length > 0 ? { casualties, extraShot, heat } : casualties;

export const casualtiesIn = (state: State): Casualties => (isUnfinished(state) ? state.casualties : state);

export const heatIn = (state: State): readonly Heat[] => (isUnfinished(state) ? state.heat : COLD);

export const noShotOwed = (state: State): boolean => !(isUnfinished(state) && state.extraShot);
