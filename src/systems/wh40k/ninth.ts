import { type DiceExpression, fixed, formatDiceExpression, highestRoll } from "../../dice/expression.js";
import { shared } from "../../dice/shared.js";
import { draw } from "../../dice/steps.js";
import { dataFromJson, type JsonObject } from "../../fields/data.js";
import { readProfile } from "../../fields/field.js";
import type { Modifier } from "../sources.js";
import type { Weapon } from "../unit.js";
import { amountOf } from "./damage.js";
import { type Edition, isAtHalfRange, isShooting, mindsCover, type Wielded } from "./edition.js";
import { NINTH_WEAPON, type NinthSituation, type NinthUnit, type NinthWeapon } from "./fields.js";
import { hasKeyword } from "./keywords.js";
import { sheltersFrom } from "./shelter.js";
import type { WeaponType } from "./weapon-type.js";

export interface Ninth {
  readonly unit: NinthUnit;
  readonly weapon: NinthWeapon;
  readonly situation: NinthSituation;
}

/** A weapon that the rules supply. */
export const givenWeapon = (name: string, fields: JsonObject): Weapon<NinthWeapon> => ({
  kind: "weapon",
  name,
  profile: readProfile(NINTH_WEAPON, dataFromJson(fields)),
  unmodelled: [],
  points: 0,
  modes: [],
});

/** The fewest attacks that Blast makes against 1 to 5 models, 6 to 10, and more. */
const BLAST_LEAST = [0, 3, Infinity];
export const LARGEST_BAND = BLAST_LEAST.length - 1;

const typeOf = ({ battle, weapon }: Wielded<Ninth>): WeaponType => battle.need(weapon, "type");

const attacksRoll = shared((shots: DiceExpression, times: number, least: number) => {
  const roll = amountOf(shots, "for attacks");
  const most = times * highestRoll(shots);
  if (typeof roll === "number" || least >= most) return most;
  return times === 1 && least === 0 ? roll : draw((dice) => Math.max(least, times * dice.draw(roll)));
});

/** The dice for a copy's attacks, what they are multiplied by, and why. */
function shotsOf(wielded: Wielded<Ninth>): readonly [DiceExpression, number, string] {
  if (!isShooting(wielded)) {
    if (wielded.weapon.profile.abilities.extraAttacks) return [fixed(1), 1, ", for Extra Attacks"];
    const attacks = wielded.battle.need(wielded.bearer, "attacks");
    return [typeof attacks === "number" ? fixed(attacks) : attacks, 1, ", the bearer's"];
  }
  const { name, shots, closeShots } = typeOf(wielded);
  if (!isAtHalfRange(wielded)) return [shots, 1, ""];
  if (closeShots) return [closeShots, 1, ", for Dakka at half range"];
  return name === "Rapid Fire" ? [shots, 2, ", doubled for Rapid Fire at half range"] : [shots, 1, ""];
}

export const NINTH: Edition<Ninth> = {
  bareHands: givenWeapon("Bare hands", { type: "Melee", strength: "User" }),

  isMelee: ({ battle, weapon }) =>
    weapon.profile.type ? weapon.profile.type.name === "Melee" : battle.need(weapon, "range") === "melee",
  isAssault: (wielded) => typeOf(wielded).name === "Assault",
  isSidearm(wielded) {
    const { name } = typeOf(wielded);
    return name === "Pistol" || name === "Grenade";
  },

  sizeBand: (models) => (models > 10 ? 2 : models > 5 ? 1 : 0),

  attacks(wielded, sizeBand) {
    const [shots, times, reason] = shotsOf(wielded);
    const isBlast = wielded.weapon.profile.abilities.blast && shots.terms.length > 0;
    const least = isBlast ? (BLAST_LEAST[sizeBand] ?? 0) : 0;
    const roll = attacksRoll(shots, times, least);
    const blast = () =>
      typeof roll === "number" ? `, all ${roll} for Blast` : `, at least ${least} for Blast`;
    return { roll, describe: () => formatDiceExpression(shots) + reason + (least > 0 ? blast() : "") };
  },

  aim(wielded) {
    const { battle, bearer } = wielded;
    if (!isShooting(wielded)) return { skill: battle.need(bearer, "ws"), modifiers: [] };
    const { movement, denseCover, obstacle } = battle.situation;
    const { name } = typeOf(wielded);
    const modifiers: Modifier[] = [];
    if (name === "Heavy" && movement !== "stationary" && hasKeyword(bearer.profile, "infantry")) {
      modifiers.push(["Infantry moved with a Heavy weapon", -1]);
    }
    if (name === "Assault" && movement === "advanced") modifiers.push(["advanced", -1]);
    if (denseCover && mindsCover(wielded)) modifiers.push(["dense cover", -1]);
    return { skill: battle.need(bearer, "bs"), modifiers, obstacle };
  },

  strength({ battle, bearer, weapon }) {
    const strength = battle.need(weapon, "strength");
    if (typeof strength === "number") return strength;
    return Math.max(1, battle.need(bearer, "strength") * strength.times + strength.plus);
  },

  shelters: sheltersFrom,
};
