/* One attack, from its hit roll to its damage: the steps are joined here, with what a critical roll adds. */

import { mapped } from "../../common/arrays.js";
import { Draw, type Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { chain, draw, repeat, step } from "../../dice/steps.js";
import type { Ranks } from "../ranks.js";
import type { Named } from "../unit.js";
import type { WeaponContext } from "./context.js";
import type { UnitProfile } from "./profiles/fields.js";
import type { RollResult } from "./sequence.js";
import { hitRoll, type ToHit } from "./steps/3-hit-roll.js";
import { explainWound, type ToWound, toWound, woundRoll } from "./steps/4-wound-roll.js";
import { allocate } from "./steps/5-allocate.js";
import { explainSave, type Terrain, type ToSave, toSave, unlessSaved } from "./steps/6-saving-throw.js";
import { asStep, damageRoll, explainDamage, type Harm } from "./steps/7-inflict-damage.js";
import {
  afterFeelNoPain,
  explainFeelNoPain,
  feelNoPainOf,
  mortalFeelNoPainOf,
} from "./steps/8-feel-no-pain.js";
import { mortalWounds } from "./steps/9-mortal-wounds.js";
import { amountOf } from "./steps/rolls.js";

/** The rolls that follow a hit on a model of one part of the target. */
export interface RollsAgainstPart {
  readonly part: Named<UnitProfile>;
  readonly wound: ToWound;
  readonly save: ToSave;
}

/** `casualties` are those that the target had when the round began. */
export function rollsAgainstEachPart(
  context: WeaponContext,
  terrain: Terrain,
  casualties = 0,
): RollsAgainstPart[] {
  const charged = context.situation.charged && !terrain.stopsCharge;
  return mapped(context.target.parts, (part) => ({
    part,
    wound: toWound(context, part, casualties, charged),
    save: toSave(context, part.profile, terrain),
  }));
}

const damageAfter = shared((roll: Draw<RollResult>, success: Draw<number>, critical: Draw<number>) =>
  draw((dice) => {
    const result = dice.draw(roll);
    return result === "failure" ? 0 : dice.draw(result === "critical" ? critical : success);
  }),
);

const stepAfter = shared((roll: Draw<RollResult>, success: Step<number>, critical: Step<number>) =>
  step<number>((state, dice) => {
    const result = dice.draw(roll);
    return result === "failure" ? state : dice.run(result === "critical" ? critical : success, state);
  }),
);

/** A hit or wound roll, and then the harm of a success or of a critical one. */
function afterRoll(ranks: Ranks, roll: Draw<RollResult>, success: Harm, critical = success): Harm {
  if (success instanceof Draw && critical instanceof Draw) return damageAfter(roll, success, critical);
  return stepAfter(roll, asStep(ranks, success), asStep(ranks, critical));
}

const followedBy = (ranks: Ranks, harm: Harm, next: Step<number> | undefined): Harm =>
  next ? chain([asStep(ranks, harm), next]) : harm;

/** A success that needs no roll, and still counts in these stages of the funnel. */
const automatic = (...stages: readonly string[]) =>
  draw<RollResult>((dice) => {
    for (const stage of stages) dice.count(stage);
    return "success";
  });

const TORRENT_HIT = automatic("attacks", "hits");
const EXTRA_HIT = automatic("hits");
const LETHAL_HIT = automatic("wounds");

/** From the wound roll on: what an ordinary hit does, and what a critical hit does. */
function harmOfHits(context: WeaponContext, ranks: Ranks, against: readonly RollsAgainstPart[]) {
  const { sequence } = context;
  const { abilities } = context.weapon.profile;
  const mortal = abilities.mortalWounds && mortalWounds(context, ranks, abilities.mortalWounds);
  const ordinaryHits: Harm[] = [];
  const criticalHits: Harm[] = [];
  for (const { part, wound, save } of against) {
    const damage = damageRoll(context, part.profile);
    const ordinaryWound = unlessSaved(
      sequence.save,
      save.needed,
      afterFeelNoPain(sequence, feelNoPainOf(part.profile), damage),
    );
    const criticalWound = abilities.devastatingWounds
      ? unlessSaved(sequence.save, null, afterFeelNoPain(sequence, mortalFeelNoPainOf(part.profile), damage))
      : ordinaryWound;
    const roll = woundRoll(sequence.wound, wound.test);
    const hit = afterRoll(ranks, roll, ordinaryWound, followedBy(ranks, criticalWound, mortal));
    ordinaryHits.push(hit);
    criticalHits.push(abilities.lethalHits ? afterRoll(ranks, LETHAL_HIT, ordinaryWound) : hit);
  }
  return { ordinary: allocate(ranks, ordinaryHits), critical: allocate(ranks, criticalHits) };
}

const extraHit = (ranks: Ranks, hit: Harm): Step<number> => asStep(ranks, afterRoll(ranks, EXTRA_HIT, hit));

/** One attack, resolved in full. */
export function oneAttack(
  context: WeaponContext,
  ranks: Ranks,
  toHit: ToHit | undefined,
  against: readonly RollsAgainstPart[],
): Step<number> {
  const { ordinary, critical } = harmOfHits(context, ranks, against);
  if (!toHit) return asStep(ranks, afterRoll(ranks, TORRENT_HIT, ordinary));
  const { sustainedHits } = context.weapon.profile.abilities;
  const sustained =
    sustainedHits && repeat(extraHit(ranks, ordinary), amountOf(sustainedHits, "for Sustained Hits"));
  const roll = hitRoll(context.sequence.hit, toHit.test);
  return asStep(ranks, afterRoll(ranks, roll, ordinary, followedBy(ranks, critical, sustained)));
}

/** One hit that comes from no attack, such as falling rubble. */
export const oneHit = (context: WeaponContext, ranks: Ranks, against: readonly RollsAgainstPart[]) =>
  extraHit(ranks, harmOfHits(context, ranks, against).ordinary);

/** The lines of `explain` from the wound roll on. Where the target has several parts, each line names its own. */
export function explainAfterHit(context: WeaponContext, against: readonly RollsAgainstPart[]): string[] {
  const { abilities } = context.weapon.profile;
  const dealsMortalDamage = abilities.devastatingWounds || abilities.mortalWounds;
  return against.flatMap(({ part: { name, profile }, wound, save }) => {
    const [usual, mortal] = [feelNoPainOf(profile), mortalFeelNoPainOf(profile)];
    const lines = [
      ...explainWound(context, wound),
      explainSave(context, profile, save),
      explainDamage(context, profile),
      ...explainFeelNoPain(usual, "each point of damage"),
      ...(dealsMortalDamage && mortal < usual ? explainFeelNoPain(mortal, "mortal damage") : []),
    ];
    return against.length > 1 ? lines.map((line) => `against ${name}, ${line}`) : lines;
  });
}
