import { formatDiceExpression } from "../../../dice/expression.js";
import { shared } from "../../../dice/shared.js";
import { draw } from "../../../dice/steps.js";
import { type Modifier, sumOf } from "../../sources.js";
import { coverCanCount, isShooting, type WeaponContext } from "../context.js";
import type { UnitProfile } from "../profiles/fields.js";
import { hasKeyword } from "../profiles/keywords.js";
import { NEVER } from "../profiles/kinds.js";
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

export const hitNeeded: Sequence<unknown>["hitNeeded"] = ({ skill }) => skill;

export const hit: Sequence["hit"] = (dice, test) => rollTest(dice, test, "to hit", "to hit, re-rolled");

/** What an edition's rules do to a hit roll. */
interface HitRules {
  readonly modifiers: readonly Modifier[];
  /** Changes to the skill itself, which are outside the limit on modifiers. -1 makes 3+ into 4+. */
  readonly skillChanges?: readonly Modifier[];
  /** Natural rolls below this fail, even critical ones. */
  readonly lowest?: number;
  /** After its changes the skill is held from 2+ to 6+. */
  readonly limitsSkill?: boolean;
  readonly forbidsRerolls?: boolean;
}

const MELEE: HitRules = { modifiers: [] };

const hasStealth = ({ target }: WeaponContext): boolean =>
  target.parts.every(({ profile }) => profile.stealth);

const heavyBonus = ({ weapon, situation }: WeaponContext<10 | 11>): Modifier[] =>
  weapon.profile.abilities.heavy && situation.movement === "stationary" ? [["Heavy and stationary", 1]] : [];

function ninthShooting(context: WeaponContext<9>): HitRules {
  const { movement, denseCover, obstacle } = context.situation;
  const type = context.need(context.weapon, "type").name;
  const modifiers: Modifier[] = [];
  if (type === "Heavy" && movement !== "stationary" && hasKeyword(context.bearer.profile, "infantry")) {
    modifiers.push(["Infantry moved with a Heavy weapon", -1]);
  }
  if (type === "Assault" && movement === "advanced") modifiers.push(["advanced", -1]);
  if (denseCover && coverCanCount(context)) modifiers.push(["dense cover", -1]);
  if (hasStealth(context)) modifiers.push(["Stealth", -1]);
  return { modifiers, skillChanges: obstacle ? [["obstacle", -1]] : undefined };
}

function tenthShooting(context: WeaponContext<10>): HitRules {
  const { unseen } = context.situation;
  const modifiers = heavyBonus(context);
  if (unseen) modifiers.push(["unseen target", -1]);
  if (hasStealth(context)) modifiers.push(["Stealth", -1]);
  return { modifiers, lowest: unseen ? 4 : undefined };
}

/** In 11th edition cover is part of the hit roll. This says where the target's comes from, if it has any. */
function eleventhCover(context: WeaponContext<11>): string | undefined {
  if (!coverCanCount(context)) return undefined;
  if (context.situation.cover) return "cover";
  if (context.situation.unseen) return "cover while unseen";
  return hasStealth(context) ? "cover from Stealth" : undefined;
}

function eleventhShooting(context: WeaponContext<11>): HitRules {
  const { movement, plunging, unseen, spotted } = context.situation;
  const cover = eleventhCover(context);
  const skillChanges: Modifier[] = cover ? [[cover, -1]] : [];
  if (plunging && !unseen) skillChanges.push(["plunging fire", 1]);
  const lowestIfUnseen = spotted && movement === "stationary" ? 4 : 6;
  return {
    modifiers: heavyBonus(context),
    skillChanges,
    limitsSkill: true,
    lowest: unseen ? lowestIfUnseen : undefined,
    forbidsRerolls: unseen,
  };
}

function hitRulesOf(context: WeaponContext): HitRules {
  if (!isShooting(context)) return MELEE;
  if (context.edition === 9) return ninthShooting(context);
  return context.edition === 10 ? tenthShooting(context) : eleventhShooting(context);
}

function skillOf(context: WeaponContext): number {
  if (context.edition !== 9) return context.need(context.weapon, "skill");
  return context.need(context.bearer, isShooting(context) ? "bs" : "ws");
}

export interface ToHit extends ModifiedRoll {
  readonly skill: number;
  readonly changedByHouseRule: boolean;
  readonly isSkillHeld: boolean;
  readonly losesReroll: boolean;
  readonly rules: HitRules;
}

/** `undefined` for a Torrent weapon, which hits without a roll. */
export function toHit(context: WeaponContext): ToHit | undefined {
  const { situation, sequence } = context;
  const weapon = context.weapon.profile;
  if (weapon.abilities.torrent) return undefined;
  const rules = hitRulesOf(context);
  const skill = skillOf(context);
  const target = context.target.parts[0]?.profile as UnitProfile;
  const needed = sequence.hitNeeded({ skill, weapon, bearer: context.bearer.profile, target, situation });
  const changed = rules.skillChanges ? needed - sumOf(rules.skillChanges) : needed;
  const base = rules.limitsSkill && needed !== Infinity ? Math.max(2, Math.min(6, changed)) : changed;
  const modifiers = listedModifiers(context, "hitModifier").concat(rules.modifiers);
  const modifier = sequence.limitModifier(sumOf(modifiers));
  const critical = needed === Infinity ? NEVER : Math.min(weapon.criticalHit, situation.criticalHit);
  const reroll = widerReroll(weapon.rerollHits, situation.rerollHits);
  const test = testOf(base - modifier, critical, rules.forbidsRerolls ? "none" : reroll, rules.lowest);
  return {
    test,
    base,
    modifiers,
    modifier,
    skill,
    changedByHouseRule: needed !== skill,
    isSkillHeld: base !== changed,
    losesReroll: test.reroll !== reroll,
    rules,
  };
}

export const hitRoll = shared((hit: Sequence["hit"], test: Test) =>
  draw((dice) => {
    dice.count("attacks");
    const result = hit(dice, test);
    if (result !== "failure") dice.count("hits");
    return result;
  }),
);

export function explainHit({ weapon }: WeaponContext, roll: ToHit | undefined): string[] {
  if (!roll) return ["hits without a roll: Torrent"];
  const { skillChanges = [], lowest } = roll.rules;
  const skill = withCommas([
    `skill ${roll.skill}+`,
    roll.changedByHouseRule && "changed by a house rule",
    ...skillChanges.map(([source]) => source),
    roll.isSkillHeld && `skill held to ${roll.base}+`,
  ]);
  const line = withCommas([
    explainRoll("hits", roll, skill, lowest),
    roll.losesReroll && "no re-roll at an unseen target",
  ]);
  const { lethalHits, sustainedHits } = weapon.profile.abilities;
  const onCritical = withCommas([
    lethalHits && "wounds without a roll (Lethal Hits)",
    sustainedHits && `scores ${formatDiceExpression(sustainedHits)} more (Sustained Hits)`,
  ]);
  return onCritical ? [line, `a critical hit, on ${roll.test.critical}+: ${onCritical}`] : [line];
}
