import type { Whole } from "./platform.js";

/**
 * An attack's circumstances as a small number, for looking things up. A shot's is the sum of any of the first
 * three: `IN_COVER + MOVED`.
 */
export type Stance = Whole;

export const IN_COVER = 1;
export const MOVED = 2;
export const UNSEEN = 4;
export const MELEE = 8;
export const CHARGING = 9;
export const STANCES = 10;
