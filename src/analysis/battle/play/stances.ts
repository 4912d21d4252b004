import type { Circumstances } from "../../../systems/battle-rules.js";

/**
 * An attack's circumstances as a small number, for looking things up. A shot's is the sum of any of the first
 * three: `IN_COVER + MOVED`.
 */
export type Stance = number;

export const IN_COVER = 1;
export const MOVED = 2;
export const UNSEEN = 4;
export const MELEE = 8;
export const CHARGING = 9;
export const STANCES = 10;

export const circumstancesOf = (stance: Stance): Circumstances => ({
  cover: stance < MELEE && (stance & IN_COVER) > 0,
  moved: stance < MELEE && (stance & MOVED) > 0,
  unseen: stance < MELEE && (stance & UNSEEN) > 0,
  charged: stance === CHARGING,
});
