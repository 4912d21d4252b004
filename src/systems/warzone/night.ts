import type { Modifier } from "../sources.js";
import type { Situation, UnitProfile } from "./fields.js";

interface VisionGear {
  readonly points: number;
  /** How far its bearer sees in the dark; absent if not at all. */
  readonly sight?: number;
  readonly leadership: number;
  /** It gives its bearer away. */
  readonly isLamp?: boolean;
}

const ANY_DISTANCE = Number.POSITIVE_INFINITY;

export const VISION: Readonly<Record<UnitProfile["vision"], VisionGear>> = {
  none: { points: 0, leadership: -3 },
  flares: { points: 1, leadership: -3 },
  floodlight: { points: 2, sight: 16, leadership: -1, isLamp: true },
  xenon: { points: 2, sight: 18, leadership: -1, isLamp: true },
  infrared: { points: 3, sight: ANY_DISTANCE, leadership: 0 },
  amplification: { points: 4, sight: ANY_DISTANCE, leadership: 0 },
};

/** A pair of flares lights this many rounds. */
export const FLARE_ROUNDS = 2;

const LIT_TARGET = 6;

/** Whether a shooter sees nothing, once any flares have burnt out. */
export const isBlind = ({ vision }: UnitProfile, distance: number): boolean =>
  distance > (VISION[vision].sight ?? -1);

/** What takes the place of the daylight range modifier for a blind shooter. */
export function blindModifiers(rangeModifier: number, beyondClose: boolean, lit: boolean): Modifier[] {
  const daylight = beyondClose ? rangeModifier : 0;
  const blind = beyondClose ? 3 * rangeModifier : rangeModifier;
  return [
    [beyondClose ? "blind beyond close range" : "blind", blind],
    ["lit target", lit ? Math.min(LIT_TARGET, daylight - blind) : 0],
  ];
}

/** A model's `ld`, as the dark changes it. */
export const leadershipOf = (ld: number, { vision }: UnitProfile, { night }: Situation): number =>
  night ? ld + VISION[vision].leadership : ld;
