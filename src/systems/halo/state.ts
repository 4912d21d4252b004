import { step } from "../../dice/steps.js";
import { cool, type Heat } from "./overheat.js";
import type { Casualties } from "./target.js";

interface FullState {
  readonly casualties: Casualties;
  /** The copy that is attacking has earned another attack. */
  readonly extraShot: boolean;
  readonly heat: readonly Heat[];
}

/** Only the target's casualties, which is quickest, unless an Extra Shot is due or a weapon has overheated. */
export type State = Casualties | FullState;

const COLD: readonly Heat[] = [];

const isFull = (state: State): state is FullState => typeof state === "object" && "heat" in state;

export const stateOf = (casualties: Casualties, heat = COLD, extraShot = false): State =>
  extraShot || heat.length > 0 ? { casualties, extraShot, heat } : casualties;

export const casualtiesIn = (state: State): Casualties => (isFull(state) ? state.casualties : state);

export const heatIn = (state: State): readonly Heat[] => (isFull(state) ? state.heat : COLD);

export const noExtraShot = (state: State): boolean => !(isFull(state) && state.extraShot);

export const coolDown = step<State>((state) => stateOf(casualtiesIn(state), cool(heatIn(state))));
