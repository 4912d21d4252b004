import type { Draw, Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { draw, repeat } from "../../dice/steps.js";
import type { Ranks } from "../ranks.js";
import { afterFeelNoPain, amountOf, damageRoll, mortalWounds } from "./damage.js";
import { afterRoll, asStep, type Effect, followedBy, onFirstModel } from "./effects.js";
import type { WeaponProfile } from "./fields.js";
import type { AgainstModel } from "./numbers.js";
import type { RollResult, Sequence, Test } from "./sequence.js";

/** A success that needs no roll: the hit of a Torrent weapon, say. */
const automatic = (...stages: readonly string[]) =>
  draw<RollResult>((dice) => {
    for (const stage of stages) dice.count(stage);
    return "success";
  });

const TORRENT = automatic("attacks", "hits");
const EXTRA_HIT = automatic("hits");
const LETHAL_HIT = automatic("wounds");

const hitRoll = shared((hit: Sequence["hit"], test: Test) =>
  draw((dice) => {
    dice.count("attacks");
    const result = hit(dice, test);
    if (result !== "failure") dice.count("hits");
    return result;
  }),
);

const woundRoll = shared((wound: Sequence["wound"], test: Test) =>
  draw((dice) => {
    const result = wound(dice, test);
    if (result !== "failure") dice.count("wounds");
    return result;
  }),
);

/** `needed` is `null` where no save is allowed. */
const unlessSaved = shared((save: Sequence["save"], needed: number | null, damage: Draw<number>) =>
  draw((dice) => {
    if (needed !== null && save(dice, needed)) return 0;
    dice.count("failedSaves");
    return dice.draw(damage);
  }),
);

/** A weapon, and what it needs against each part of the target. */
export interface Blow {
  readonly sequence: Sequence;
  readonly ranks: Ranks;
  readonly weapon: WeaponProfile;
  readonly against: readonly AgainstModel[];
}

/** Steps 3 to 6, from the wound roll to mortal wounds: for an ordinary hit, and for a critical one. */
function hits({ sequence, ranks, weapon, against }: Blow): { ordinary: Effect; critical: Effect } {
  const { abilities } = weapon;
  const ignoreMortal = against.map(({ mortalFeelNoPain }) => mortalFeelNoPain);
  const mortal =
    abilities.mortalWounds && mortalWounds(sequence, ranks, ignoreMortal, abilities.mortalWounds);
  const ordinary: Effect[] = [];
  const critical: Effect[] = [];
  for (const model of against) {
    const damage = damageRoll(sequence.damage, weapon.damage, model.damage);
    const wound = unlessSaved(
      sequence.save,
      model.save.needed,
      afterFeelNoPain(sequence, model.feelNoPain, damage),
    );
    const criticalWound = abilities.devastatingWounds
      ? unlessSaved(sequence.save, null, afterFeelNoPain(sequence, model.mortalFeelNoPain, damage))
      : wound;
    const roll = woundRoll(sequence.wound, model.wound.test);
    const hit = afterRoll(ranks, roll, wound, followedBy(ranks, criticalWound, mortal));
    ordinary.push(hit);
    critical.push(abilities.lethalHits ? afterRoll(ranks, LETHAL_HIT, wound, wound) : hit);
  }
  return { ordinary: onFirstModel(ranks, ordinary), critical: onFirstModel(ranks, critical) };
}

const extraHit = (ranks: Ranks, hit: Effect): Step<number> =>
  asStep(ranks, afterRoll(ranks, EXTRA_HIT, hit, hit));

/** One hit that comes from no attack of its own, such as falling rubble. */
export const oneHit = (blow: Blow): Step<number> => extraHit(blow.ranks, hits(blow).ordinary);

/** One attack, resolved in full. A Torrent weapon has no test to hit. */
export function oneAttack(blow: Blow, toHit: Test | undefined): Step<number> {
  const { sequence, ranks, weapon } = blow;
  const { ordinary, critical } = hits(blow);
  if (!toHit) return asStep(ranks, afterRoll(ranks, TORRENT, ordinary, ordinary));
  const { sustainedHits } = weapon.abilities;
  const sustained =
    sustainedHits && repeat(extraHit(ranks, ordinary), amountOf(sustainedHits, "for Sustained Hits"));
  const roll = hitRoll(sequence.hit, toHit);
  return asStep(ranks, afterRoll(ranks, roll, ordinary, followedBy(ranks, critical, sustained)));
}
