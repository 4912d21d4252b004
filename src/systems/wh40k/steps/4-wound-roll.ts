import { formatDiceExpression } from "../../../dice/expression.js";
import { shared } from "../../../dice/shared.js";
import { draw } from "../../../dice/steps.js";
import { sumOf } from "../../sources.js";
import type { Named } from "../../unit.js";
import { isShooting, type WeaponContext } from "../context.js";
import type { UnitProfile } from "../profiles/fields.js";
import { hasKeyword } from "../profiles/keywords.js";
import { type Anti, NEVER } from "../profiles/kinds.js";
import type { Sequence, Test } from "../sequence.js";
import {
  explainRoll,
  listedModifiers,
  type ModifiedRoll,
  rollTest,
  testOf,
  widerReroll,
  withCommas,
} from "./rolls.js";

export const woundNeeded: Sequence["woundNeeded"] = ({ strength, toughness }) => {
  if (strength >= 2 * toughness) return 2;
  if (strength > toughness) return 3;
  if (strength === toughness) return 4;
  return 2 * strength <= toughness ? 6 : 5;
};

export const wound: Sequence["wound"] = (dice, test) =>
  rollTest(dice, test, "to wound", "to wound, re-rolled");

/** In 9th edition a weapon's strength may be worked out from its bearer's. */
export function strengthOf({ edition, bearer, weapon, need }: WeaponContext): number {
  if (edition !== 9) return need(weapon, "strength");
  const strength = need(weapon, "strength");
  if (typeof strength === "number") return strength;
  return Math.max(1, need(bearer, "strength") * strength.times + strength.plus);
}

function bestAnti(antis: readonly Anti[], target: UnitProfile): Anti | undefined {
  return antis
    .filter(({ keywords }) => keywords.some((keyword) => hasKeyword(target, keyword)))
    .sort((a, b) => a.critical - b.critical)[0];
}

export interface ToWound extends ModifiedRoll {
  readonly strength: number;
  readonly toughness: number;
  readonly anti: Anti | undefined;
}

/** What a hit needs to wound a model of one part of the target. */
export function toWound(context: WeaponContext, part: Named<UnitProfile>, charged: boolean): ToWound {
  const { situation, sequence } = context;
  const weapon = context.weapon.profile;
  const bearer = context.bearer.profile;
  const target = part.profile;
  const { abilities } = weapon;
  const strength = strengthOf(context);
  const toughness = context.need(part, "toughness");
  const base = sequence.woundNeeded({ strength, toughness, weapon, bearer, target, situation });
  const modifiers = listedModifiers(context, "woundModifier");
  if (abilities.lance && charged && !isShooting(context)) modifiers.push(["Lance", 1]);
  const modifier = sequence.limitModifier(sumOf(modifiers));
  const anti = abilities.anti && bestAnti(abilities.anti, target);
  const critical = anti?.critical ?? (base === Infinity ? NEVER : 6);
  const listed = widerReroll(weapon.rerollWounds, situation.rerollWounds);
  const reroll = abilities.twinLinked ? widerReroll(listed, "failed") : listed;
  const test = testOf(base - modifier, critical, reroll);
  return { test, base, modifiers, modifier, strength, toughness, anti };
}

export const woundRoll = shared((wound: Sequence["wound"], test: Test) =>
  draw((dice) => {
    const result = wound(dice, test);
    if (result !== "failure") dice.count("wounds");
    return result;
  }),
);

export function explainWound({ weapon }: WeaponContext, roll: ToWound): string[] {
  const { strength, toughness, anti } = roll;
  const causes = withCommas([
    `strength ${strength} against toughness ${toughness}`,
    anti && `Anti-${anti.against} ${anti.critical}+`,
  ]);
  const line = explainRoll("wounds", roll, causes);
  const { devastatingWounds, mortalWounds } = weapon.profile.abilities;
  const onCritical = withCommas([
    devastatingWounds && "allows no save (Devastating Wounds)",
    mortalWounds && `inflicts ${formatDiceExpression(mortalWounds)} more damage (Mortal Wounds)`,
  ]);
  return onCritical ? [line, `a critical wound, on ${roll.test.critical}+: ${onCritical}`] : [line];
}
