import { formatDiceExpression } from "../../../dice/expression.js";
import { shared } from "../../../dice/shared.js";
import { draw } from "../../../dice/steps.js";
import { sumOf } from "../../sources.js";
import { modelsIn, type Named } from "../../unit.js";
import { type Context, isShooting, type WeaponContext } from "../context.js";
import type { UnitProfile } from "../profiles/fields.js";
import { hasKeyword } from "../profiles/keywords.js";
import { type Anti, NEVER, strengthFrom } from "../profiles/kinds.js";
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

export const woundNeeded: Sequence<unknown>["woundNeeded"] = ({ strength, toughness }) => {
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
  return strengthFrom(strength, need(bearer, "strength"));
}

/**
 * Since 10th edition a unit has one toughness for the whole round: the highest among the models that live when it
 * begins. Characters count only once no one else is left. In 9th edition each model uses its own.
 */
function unitToughness({ target: { parts }, need }: Context, casualties: number): number {
  let models = 0;
  const living = parts.filter((part) => {
    models += part.models;
    return part.models > 0 && models > casualties;
  });
  const bodyguard = living.filter(({ profile }) => !hasKeyword(profile, "character"));
  return Math.max(...(bodyguard.length > 0 ? bodyguard : living).map((part) => need(part, "toughness")));
}

const hasUnitToughness = ({ edition, target }: Context): boolean => edition !== 9 && target.parts.length > 1;

/** Each number of casualties at which the target's toughness changes. */
export function casualtiesThatChangeToughness(context: Context): number[] {
  if (!hasUnitToughness(context)) return [];
  const changes: number[] = [];
  const all = modelsIn(context.target);
  let casualties = 0;
  for (const { models } of context.target.parts) {
    casualties += models;
    if (casualties === all) break;
    if (unitToughness(context, casualties) !== unitToughness(context, casualties - models))
      changes.push(casualties);
  }
  return changes;
}

function bestAnti(antis: readonly Anti[], target: UnitProfile): Anti | undefined {
  return antis
    .filter(({ keywords }) => keywords.some((keyword) => hasKeyword(target, keyword)))
    .sort((a, b) => a.critical - b.critical)[0];
}

export interface ToWound extends ModifiedRoll {
  readonly strength: number;
  readonly toughness: number;
  /** The toughness is the unit's, and not this model's own. */
  readonly isUnitToughness: boolean;
  readonly anti: Anti | undefined;
}

/** What a hit needs to wound a model of one part of a target that began the round with these casualties. */
export function toWound(
  context: WeaponContext,
  part: Named<UnitProfile>,
  casualties: number,
  charged: boolean,
): ToWound {
  const { situation, sequence } = context;
  const weapon = context.weapon.profile;
  const bearer = context.bearer.profile;
  const target = part.profile;
  const { abilities } = weapon;
  const strength = strengthOf(context);
  const own = context.need(part, "toughness");
  const toughness = hasUnitToughness(context) ? unitToughness(context, casualties) : own;
  const base = sequence.woundNeeded({ strength, toughness, weapon, bearer, target, situation });
  const modifiers = listedModifiers(context, "woundModifier");
  if (abilities.lance && charged && !isShooting(context)) modifiers.push(["Lance", 1]);
  const modifier = sequence.limitModifier(sumOf(modifiers));
  const anti = abilities.anti && bestAnti(abilities.anti, target);
  const critical = anti?.critical ?? (base === Infinity ? NEVER : 6);
  const listed = widerReroll(weapon.rerollWounds, situation.rerollWounds);
  const reroll = abilities.twinLinked ? widerReroll(listed, "failed") : listed;
  const test = testOf(base - modifier, critical, reroll);
  return { test, base, modifiers, modifier, strength, toughness, isUnitToughness: toughness !== own, anti };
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
    `strength ${strength} against ${roll.isUnitToughness ? "the unit's " : ""}toughness ${toughness}`,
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
