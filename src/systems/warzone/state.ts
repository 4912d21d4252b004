import type { Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { select } from "../../dice/steps.js";
import type { Casualties } from "./squad.js";

/** Whatever is known besides the target's wounds, one bit a fact. */
export const FACT = {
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

interface Scene {
  readonly casualties: Casualties;
  readonly facts: number;
}

/** With no facts, as in most fights, the casualties alone. */
export type State = Casualties | Scene;

const isScene = (state: State): state is Scene => typeof state === "object" && "facts" in state;

export const stateOf = (casualties: Casualties, facts: number): State =>
  facts === 0 ? casualties : { casualties, facts };

export const casualtiesIn = (state: State): Casualties => (isScene(state) ? state.casualties : state);

export const factsIn = (state: State): number => (isScene(state) ? state.facts : 0);

export const holds = (state: State, fact: number): boolean => (factsIn(state) & fact) !== 0;

export const withFact = (state: State, fact: number, inPlaceOf = 0): State =>
  stateOf(casualtiesIn(state), (factsIn(state) & ~inPlaceOf) | fact);

export const dependingOn = shared((fact: number, ifSo: Step<State>, ifNot: Step<State>) =>
  ifSo === ifNot ? ifSo : select<State>((state) => (holds(state, fact) ? ifSo : ifNot)),
);
