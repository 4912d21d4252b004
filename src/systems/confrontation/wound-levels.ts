import type { Wounds } from "../attack.js";

export const LEVELS = ["unharmed", "stunned", "light", "serious", "critical", "killed"] as const;
export type LevelName = (typeof LEVELS)[number];

/** Rules hold a level as its index in `LEVELS`. */
export const UNHARMED = 0;
export const STUNNED = 1;
export const LIGHT = 2;
export const KILLED = 5;

/** What a model counts as when damage is measured: one for each level from light to killed. */
export const HEALTH = 4;

export const levelOf = (name: LevelName | "none"): number =>
  name === "none" ? UNHARMED : LEVELS.indexOf(name);

export const healthLost = (level: number): number => Math.max(0, level - STUNNED);

/** What a level takes off aim, attack, defence and wound rolls. */
export const penaltyOf = (level: number): number => (level === STUNNED ? 1 : healthLost(level));

/** `, light wound -1`, or nothing for a model with no penalty. */
export const penaltyText = (level: number): string =>
  level === UNHARMED ? "" : `, ${LEVELS[level]}${level >= LIGHT ? " wound" : ""} -${penaltyOf(level)}`;

export const levelsIn = ({ lost, levels }: Wounds): readonly number[] =>
  levels ?? lost.map((health) => (health === 0 ? UNHARMED : health + STUNNED));

/** Being stunned ends as a round begins. */
export const recover = (wounds: Wounds): Wounds => ({
  lost: wounds.lost,
  levels: levelsIn(wounds).map((level) => (level === STUNNED ? UNHARMED : level)),
});
