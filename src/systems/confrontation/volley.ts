import type { Step } from "../../dice/dice.js";
import type { Fight, Fighters } from "./fields.js";
import { levelOf, UNHARMED } from "./levels.js";

/** Models that attack alike, one after another. */
export interface Volley {
  readonly weapon: string | null;
  readonly copies: number;
  readonly step: Step<number>;
  explain(): readonly string[];
}

/** What one part of the attacker does in a round. */
export interface Action {
  readonly volleys: readonly Volley[];
  readonly notes: readonly string[];
  readonly crowded?: boolean;
}

/** Cuts a row of a part's models, given by their places in it, into runs that share a wound level. */
export function byLevel({ situation }: Fight, { levels }: Fighters, models: readonly number[]) {
  const least = levelOf(situation.attackerWound);
  const runs: { readonly level: number; copies: number }[] = [];
  for (const model of models) {
    const level = Math.max(least, levels?.[model] ?? UNHARMED);
    const last = runs.at(-1);
    if (last?.level === level) last.copies++;
    else runs.push({ level, copies: 1 });
  }
  return runs;
}

export const everyModel = ({ models }: Fighters): number[] => [...Array(models).keys()];

/** A test's number on the die, as a player would say it. */
export const neededText = (needed: number): string =>
  `${Math.max(2, needed)}+${needed > 6 ? " (a 6 is rolled again and added)" : ""}`;

export const AUTO_HIT_TEXT = "hits without a roll: autoHit";

export const signedTerm = (value: number): string => `${value < 0 ? "-" : "+"} ${Math.abs(value)}`;
