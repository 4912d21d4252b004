import { type Modifier, sumOf } from "../sources.js";
import type { Part } from "../unit.js";
import { feelNoPainOf, mortalFeelNoPainOf } from "./damage.js";
import { type Aim, isAtHalfRange, type Shelter, type Wielded } from "./edition.js";
import { REROLLS, type Reroll, type UnitProfile } from "./fields.js";
import { hasKeyword } from "./keywords.js";
import { type Anti, NEVER } from "./kinds.js";
import type { DamageModifiers, Saves, Test } from "./sequence.js";

export const COVER_SAVE = 3;

/** A hit or wound roll, and how it was arrived at. */
export interface Reckoning {
  readonly test: Test;
  /** The roll needed before modifiers. */
  readonly base: number;
  readonly modifiers: readonly Modifier[];
  /** What they come to, once limited. */
  readonly modifier: number;
}

/** What a hit needs against the models of one part of the target. */
export interface AgainstModel {
  readonly part: Part<UnitProfile, unknown>;
  readonly strength: number;
  readonly toughness: number;
  readonly wound: Reckoning;
  readonly anti: Anti | undefined;
  readonly shelter: Shelter;
  readonly save: { readonly needed: number; readonly each: Saves; readonly inCover: boolean };
  readonly damage: DamageModifiers;
  readonly feelNoPain: number;
  readonly mortalFeelNoPain: number;
}

const wider = (a: Reroll, b: Reroll): Reroll => (REROLLS.indexOf(a) < REROLLS.indexOf(b) ? b : a);

function declared({ battle, weapon }: Wielded, field: "hitModifier" | "woundModifier"): Modifier[] {
  const modifiers: Modifier[] = [];
  if (weapon.profile[field] !== 0) modifiers.push(["weapon", weapon.profile[field]]);
  if (battle.situation[field] !== 0) modifiers.push(["situation", battle.situation[field]]);
  return modifiers;
}

/** A natural 1 always fails, and a critical roll always succeeds. */
function testOf(needed: number, critical: number, reroll: Reroll, lowest = 2): Test {
  return {
    needed: Math.max(lowest, Math.min(needed, critical)),
    critical: Math.max(lowest, critical),
    reroll,
  };
}

export function toHit(wielded: Wielded, aim: Aim): Reckoning {
  const { situation, sequence, target: unit } = wielded.battle;
  const weapon = wielded.weapon.profile;
  const target = unit.parts[0]?.profile as UnitProfile;
  const base = sequence.hitNeeded({
    skill: aim.skill,
    weapon,
    bearer: wielded.bearer.profile,
    target,
    situation,
  });
  const modifiers = declared(wielded, "hitModifier").concat(aim.modifiers);
  const modifier = sequence.limitModifier(sumOf(modifiers));
  const critical = base === Infinity ? NEVER : Math.min(weapon.criticalHit, situation.criticalHit);
  const reroll = wider(weapon.rerollHits, situation.rerollHits);
  const test = testOf(base + (aim.obstacle ? 1 : 0) - modifier, critical, reroll, aim.lowest);
  return { test, base, modifiers, modifier };
}

function bestAnti(antis: readonly Anti[], target: UnitProfile): Anti | undefined {
  return antis
    .filter(({ keywords }) => keywords.some((keyword) => hasKeyword(target, keyword)))
    .sort((a, b) => a.critical - b.critical)[0];
}

function toWound(wielded: Wielded, base: number, anti: Anti | undefined, shelter: Shelter): Reckoning {
  const { situation, sequence } = wielded.battle;
  const { abilities, rerollWounds } = wielded.weapon.profile;
  const modifiers = declared(wielded, "woundModifier");
  if (abilities.lance && situation.phase === "melee" && situation.charged && !shelter.stopsCharge) {
    modifiers.push(["Lance", 1]);
  }
  const modifier = sequence.limitModifier(sumOf(modifiers));
  const critical = anti?.critical ?? (base === Infinity ? NEVER : 6);
  const reroll = wider(wider(rerollWounds, situation.rerollWounds), abilities.twinLinked ? "failed" : "none");
  return { test: testOf(base - modifier, critical, reroll), base, modifiers, modifier };
}

/** What a hit of this strength needs against each part of the target. */
export function againstEachPart(
  wielded: Wielded,
  strength: number,
  shelter: Shelter,
  isPastCover?: (save: number, ap: number) => boolean,
): AgainstModel[] {
  const { situation, sequence, need, target: unit } = wielded.battle;
  const weapon = wielded.weapon.profile;
  const bearer = wielded.bearer.profile;
  const melta = isAtHalfRange(wielded) ? (weapon.abilities.melta ?? 0) : 0;
  const coverSave = shelter.coverSave ? COVER_SAVE - sumOf(shelter.coverSave) : NEVER;
  return unit.parts.map((part) => {
    const target = part.profile;
    const toughness = need(part, "toughness");
    const base = sequence.woundNeeded({ strength, toughness, weapon, bearer, target, situation });
    const anti = weapon.abilities.anti && bestAnti(weapon.abilities.anti, target);
    const inCover = shelter.cover !== undefined && !isPastCover?.(target.save, weapon.ap);
    const armour = target.save - weapon.ap - (inCover ? 1 : 0);
    const invulnerable = target.invulnerable ?? NEVER;
    const needed = sequence.saveNeeded({
      armour,
      invulnerable,
      coverSave,
      weapon,
      bearer,
      target,
      situation,
    });
    return {
      part,
      strength,
      toughness,
      wound: toWound(wielded, base, anti, shelter),
      anti,
      shelter,
      save: { needed, each: { armour, invulnerable, coverSave }, inCover },
      damage: { halved: target.halveDamage, melta, reduction: target.damageReduction },
      feelNoPain: feelNoPainOf(target),
      mortalFeelNoPain: mortalFeelNoPainOf(target),
    };
  });
}
