import type { Dice } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { draw } from "../../dice/steps.js";

/** How many copies of one weapon are out of use. They are alike, so they are counted and not listed. */
export interface Heat {
  /** The weapon's index among those of the attacker that can overheat. */
  readonly slot: number;
  /** Overheated this round. */
  readonly hot: number;
  /** Overheated last round, and yet to miss their attack. */
  readonly cooling: number;
  /**
   * Usually 0. If the unit has lost copies since, in a duel, it is how many it had: with 1 cooling among 4, the
   * next copy to attack is the cooling one with a chance of 1 in 4.
   */
  readonly among: number;
}

/** One part's copies of a weapon that can overheat. */
export interface OverheatWeapon {
  readonly part: number;
  readonly weapon: string;
  readonly copies: number;
}

/** What a duel carries to the attacker's next turn. It goes by name, since slots change with the situation. */
export type Overheated = readonly (OverheatWeapon & { readonly hot: number })[];

const heatOf = (heat: readonly Heat[], slot: number): Heat =>
  heat.find((each) => each.slot === slot) ?? { slot, hot: 0, cooling: 0, among: 0 };

function replace(heat: readonly Heat[], changed: Heat): readonly Heat[] {
  const others = heat.filter(({ slot }) => slot !== changed.slot);
  return changed.hot + changed.cooling === 0 ? others : [...others, changed].sort((a, b) => a.slot - b.slot);
}

export function overheat(heat: readonly Heat[], slot: number): readonly Heat[] {
  const before = heatOf(heat, slot);
  return replace(heat, { ...before, hot: before.hot + 1 });
}

const isOneOf = shared((cooling: number, among: number) =>
  draw((dice) => dice.roll(among, "for which copy overheated") <= cooling),
);

/** Whether the next copy of a weapon must miss this round's attack, and the heat that is then left. */
export function nextCopy(
  heat: readonly Heat[],
  slot: number,
  dice: Dice,
): readonly [boolean, readonly Heat[]] {
  const before = heatOf(heat, slot);
  if (before.cooling === 0) return [false, heat];
  const idle = before.among <= before.cooling || dice.draw(isOneOf(before.cooling, before.among));
  const cooling = before.cooling - (idle ? 1 : 0);
  const among = cooling > 0 && before.among - 1 > cooling ? before.among - 1 : 0;
  return [idle, replace(heat, { ...before, cooling, among })];
}

/** As a round begins, what overheated in the last one has to cool, and what cooled is ready. */
export const cool = (heat: readonly Heat[]): readonly Heat[] =>
  heat.filter(({ hot }) => hot > 0).map(({ slot, hot }) => ({ slot, hot: 0, cooling: hot, among: 0 }));

export function remember(
  heat: readonly Heat[],
  overheatWeapons: readonly OverheatWeapon[],
): Overheated | undefined {
  const overheated = cool(heat).map(({ slot, cooling }) => ({
    ...(overheatWeapons[slot] as OverheatWeapon),
    hot: cooling,
  }));
  return overheated.length > 0 ? overheated : undefined;
}

/** The heat with which a duel's turn begins. */
export const recall = (overheated: Overheated, overheatWeapons: readonly OverheatWeapon[]): readonly Heat[] =>
  overheatWeapons.flatMap(({ part, weapon, copies }, slot) => {
    const last = overheated.find((each) => each.part === part && each.weapon === weapon);
    return last ? [{ slot, hot: 0, cooling: last.hot, among: last.copies > copies ? last.copies : 0 }] : [];
  });
