import type { Step } from "../../dice/dice.js";
import type { ConfrontationEngagement, ConfrontationPart } from "./fields.js";
import { levelOf, UNHARMED } from "./wound-levels.js";

/** Models with the same weapon and wound level, which attack one after another. */
export interface AttackGroup {
  readonly weapon: string | null;
  readonly copies: number;
  readonly step: Step<number>;
  explain(): readonly string[];
}

/** What one part of the attacker does in a round. */
export interface PartAttacks {
  readonly groups: readonly AttackGroup[];
  readonly notes: readonly string[];
  readonly crowded?: boolean;
}

export interface LevelGroup {
  readonly level: number;
  copies: number;
}

/**
 * Groups neighbouring models that have the same wound level. `models` are their places in the part, from 0.
 * Levels of light, unharmed and unharmed give a group of one and a group of two.
 */
export function groupByLevel(
  { situation }: ConfrontationEngagement,
  { levels }: ConfrontationPart,
  models: readonly number[],
): LevelGroup[] {
  const least = levelOf(situation.attackerWound);
  const groups: LevelGroup[] = [];
  for (const model of models) {
    const level = Math.max(least, levels?.[model] ?? UNHARMED);
    const last = groups.at(-1);
    if (last?.level === level) last.copies++;
    else groups.push({ level, copies: 1 });
  }
  return groups;
}

export const everyModel = ({ models }: ConfrontationPart): number[] => [...Array(models).keys()];
