import { type DiceExpression, formatDiceExpression } from "../../dice/expression.js";
import { shared } from "../../dice/shared.js";
import { draw } from "../../dice/steps.js";
import type { Modifier } from "../sources.js";
import { amountOf } from "./damage.js";
import { type Edition, isAtHalfRange, isShooting, mindsCover } from "./edition.js";
import type { TenthSituation, TenthWeapon, UnitProfile } from "./fields.js";

interface Tenth {
  readonly unit: UnitProfile;
  readonly weapon: TenthWeapon;
  readonly situation: TenthSituation;
}

const attacksRoll = shared(
  (attacks: DiceExpression, rapidFire: DiceExpression | undefined, blast: number) => {
    const own = amountOf(attacks, "for attacks");
    const more = rapidFire ? amountOf(rapidFire, "for Rapid Fire") : 0;
    if (typeof own === "number" && typeof more === "number") return own + more + blast;
    return draw(
      (dice) =>
        (typeof own === "number" ? own : dice.draw(own)) +
        (typeof more === "number" ? more : dice.draw(more)) +
        blast,
    );
  },
);

export const TENTH: Edition<Tenth> = {
  isMelee: ({ battle, weapon }) => battle.need(weapon, "range") === "melee",
  isAssault: ({ weapon }) => weapon.profile.abilities.assault === true,
  isSidearm: ({ weapon }) => weapon.profile.abilities.pistol === true,
  isBlind: ({ battle, weapon }) => battle.situation.unseen && !weapon.profile.abilities.indirectFire,

  sizeBand: (models) => Math.floor(models / 5),

  attacks(wielded, sizeBand) {
    const { abilities } = wielded.weapon.profile;
    const attacks = wielded.battle.need(wielded.weapon, "attacks");
    const rapidFire = isAtHalfRange(wielded) ? abilities.rapidFire : undefined;
    const blast = abilities.blast ? sizeBand : 0;
    return {
      roll: attacksRoll(attacks, rapidFire, blast),
      describe: () =>
        formatDiceExpression(attacks) +
        (rapidFire ? `, +${formatDiceExpression(rapidFire)} for Rapid Fire at half range` : "") +
        (blast > 0 ? `, +${blast} for Blast` : ""),
    };
  },

  aim(wielded) {
    const { battle, weapon } = wielded;
    const skill = battle.need(weapon, "skill");
    const modifiers: Modifier[] = [];
    if (!isShooting(wielded)) return { skill, modifiers };
    const { movement, unseen } = battle.situation;
    if (weapon.profile.abilities.heavy && movement === "stationary")
      modifiers.push(["Heavy and stationary", 1]);
    if (unseen) modifiers.push(["unseen target", -1]);
    return { skill, modifiers, lowest: unseen ? 4 : undefined };
  },

  strength: ({ battle, weapon }) => battle.need(weapon, "strength"),

  shelters(wielded) {
    const { cover, unseen } = wielded.battle.situation;
    if (!mindsCover(wielded) || !(cover || unseen)) return [{}];
    return [{ cover: cover ? "cover" : "cover while unseen" }];
  },

  isPastCover: (save, ap) => save <= 3 && ap === 0,
};
