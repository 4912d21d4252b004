import type { Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { select } from "../../dice/steps.js";
import type { Casualties } from "./target.js";

/** What a state holds besides the target's wounds, one bit each. */
export const FLAG = {
  fearChecked: 1,
  afraid: 2,
  tankSpent: 4,
  softskinSpent: 8,
  softskinBurning: 16,
  armouredSpent: 32,
  armouredBurning: 64,
  markerIsMinefield: 128,
  markerIsPunjiTraps: 256,
  markerIsQuicksand: 512,
  markerIsTripFlare: 1024,
  /** In a duel, this round begins a charge. */
  charging: 2048,
  /** Only in a duel's memory: the round before was a charge too. */
  engaged: 4096,
} as const;

interface FullState {
  readonly casualties: Casualties;
  readonly flags: number;
}

/** Only the target's casualties, which is quickest, unless a flag is set. */
export type State = Casualties | FullState;

const isFull = (state: State): state is FullState => typeof state === "object" && "flags" in state;

export const stateOf = (casualties: Casualties, flags: number): State =>
  flags === 0 ? casualties : { casualties, flags };

export const casualtiesIn = (state: State): Casualties => (isFull(state) ? state.casualties : state);

export const flagsIn = (state: State): number => (isFull(state) ? state.flags : 0);

export const hasFlag = (state: State, flag: number): boolean => (flagsIn(state) & flag) !== 0;

export const withFlag = (state: State, flag: number, inPlaceOf = 0): State =>
  stateOf(casualtiesIn(state), (flagsIn(state) & ~inPlaceOf) | flag);

/** One step or the other, as the flag is set or not. */
export const dependingOn = shared((flag: number, ifSo: Step<State>, ifNot: Step<State>) =>
  ifSo === ifNot ? ifSo : select<State>((state) => (hasFlag(state, flag) ? ifSo : ifNot)),
);
