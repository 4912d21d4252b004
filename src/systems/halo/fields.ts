import { abilities } from "../../fields/abilities.js";
import { field, type Kind, type Profile } from "../../fields/field.js";
import { diceExpression, flag, inches, listOf, signedNumber, text, wholeNumber } from "../../fields/kinds.js";
import { canonical, didYouMean } from "../../fields/spelling.js";
import type { Engagement } from "../attack.js";
import type { Remark } from "../system.js";
import type { Part, Weapon } from "../unit.js";
import type { Sequence } from "./sequence.js";

export const VEHICLE = "Vehicle";
export const SWARM = "Swarm";
export const INHUMAN_STRENGTH = "Inhuman Strength";
const KEYWORDS = [VEHICLE, SWARM, INHUMAN_STRENGTH];

/** A keyword that has a rule is read into one spelling, so that matchups need not compare spellings. */
const keyword: Kind<string> = {
  ...text,
  expected: `a keyword, such as ${KEYWORDS.join(", ")}`,
  example: VEHICLE,
  schema: { type: "string", examples: KEYWORDS },
  read(data) {
    const typed = text.read(data);
    return KEYWORDS.find((known) => canonical(known) === canonical(typed)) ?? typed;
  },
};

const rangeKind: Kind<number> = {
  ...inches,
  read: (data) => (typeof data === "string" && canonical(data) === "melee" ? 0 : inches.read(data)),
  // A change to its range must not make a melee weapon into a gun, or a gun into a melee weapon.
  size: (range: number) => range || undefined,
  add: (range: number, amount) => (range + amount > 0 ? range + amount : undefined),
};

export const unit = {
  attack: field(wholeNumber(), "Added to the attack roll.", { aliases: ["att", "atk"], better: "higher" }),
  defence: field(wholeNumber(), "What an attack roll must reach.", { aliases: ["def"], better: "higher" }),
  damage: field(wholeNumber(), "What its hits deal, unless the weapon has its own.", {
    aliases: ["dmg", "dam"],
    better: "higher",
  }),
  health: field(wholeNumber({ min: 1 }), "The damage that removes a model.", {
    aliases: ["hp", "clicks"],
    better: "higher",
  }),
  damageReduction: field(wholeNumber(), "Shields: taken off all damage dealt to it.", {
    default: 0,
    aliases: ["shields", "shield", "DR"],
    better: "higher",
  }),
  armour: field(wholeNumber(), "A vehicle's armour: taken off all damage dealt to it.", {
    default: 0,
    better: "higher",
  }),
  keywords: field(listOf(keyword), "Vehicle, Swarm and Inhuman Strength have rules.", { default: [] }),
};

const splash = (name: string, about: string) => ({
  name,
  about,
  takes: wholeNumber({ min: 1 }),
  printed: `${name} (X)`,
});

const ABILITIES = abilities({
  assault: { name: "Assault", about: 'No penalty for shooting after a move of more than 4".' },
  precision: { name: "Precision", about: '+2 to the attack roll when shooting at 4" or more.' },
  heavy: { name: "Heavy", about: "Only a model with Inhuman Strength can use it." },
  slow: { name: "Slow", about: "Cannot be used after any move." },
  overheat: {
    name: "Overheat",
    about: "A double 1 puts that copy out of use until the next round has ended.",
    aliases: ["Overheats"],
  },
  burstOfFire: { name: "Burst of Fire", about: "A miss is re-rolled, once." },
  penetrating: { name: "Penetrating", about: "The hit ignores shields." },
  unavoidable: { name: "Unavoidable", about: "The hit ignores shields and armour." },
  armourPiercing: { name: "Armour Piercing", about: "The hit ignores armour.", aliases: ["AP"] },
  knockBack: { name: "Knock Back", about: "+2 damage where the situation has knockBackBlocked." },
  extraShot: { name: "Extra Shot", about: "A hit with doubles earns another attack." },
  spray: { name: "Spray", about: "A hit with doubles deals 1 to each nearby model." },
  blast: splash("Blast", "A hit also deals X to the model hit and to each nearby one."),
  area: splash("Area", "A hit also deals X to each nearby model."),
  barrage: splash(
    "Barrage",
    "Rolls against 14, and a hit deals only X, to the first model and each nearby one.",
  ),
  grenade: { name: "Grenade", about: "Usable in the first round only." },
  flash: { name: "Flash", about: "A hit deals no damage, and gives an action token." },
});

const improves = "higher";
const BONUS = { default: 0, improves } as const;

export const weapon = {
  range: field(rangeKind, "How far it shoots; 0 for a melee weapon.", { aliases: ["rng"], improves }),
  damage: field(wholeNumber(), "Replaces the bearer's damage.", {
    aliases: ["dmg", "dam"],
    improves,
    inUse: (own: { damage?: number }, bearer?: { damage?: number }) => own.damage ?? bearer?.damage,
  }),
  damageBonus: field(diceExpression, "Added to every hit's damage.", BONUS),
  shortRange: field(inches, "The distance up to which shortBonus counts.", { improves }),
  shortBonus: field(signedNumber, "Added to the damage of a shot within shortRange.", BONUS),
  meleeBonus: field(wholeNumber(), "Added to damage in melee, even by a weapon that has a range.", BONUS),
  swarmBonus: field(signedNumber, "Added to damage against a Swarm.", BONUS),
  nonVehicleModifier: field(signedNumber, "Added to the attack roll against all but a Vehicle.", BONUS),
  doublesBonus: field(signedNumber, "Added to the damage of a hit with doubles.", BONUS),
  abilities: field(ABILITIES, "Its special rules.", { default: [], aliases: ["special rules", "special"] }),
};

const NONE = { default: 0 };

export const situation = {
  moved: field(inches, "How far the attackers have moved.", NONE),
  cover: field(flag, "The target is in cover: -1 to shoot it.", { default: false, improves: "lower" }),
  nearby: field(wholeNumber(), "How many more of the target's models stand close to the one attacked.", NONE),
  knockBackBlocked: field(flag, "Something stands behind the target, so Knock Back hurts.", {
    default: false,
  }),
};

const ON = { default: true };

export const options = {
  criticals: field(flag, "A double 6 always hits, for 1 more damage, and a double 1 always misses.", ON),
  chainShots: field(flag, "An extra shot can earn another.", ON),
  blastHitsTarget: field(flag, "Blast also hurts the model that was hit.", ON),
};

export type UnitProfile = Profile<typeof unit>;
export type WeaponProfile = Profile<typeof weapon>;
export type HaloPart = Part<UnitProfile, WeaponProfile>;
export type HaloWeapon = Weapon<WeaponProfile>;
export type HaloEngagement = Engagement<
  UnitProfile,
  WeaponProfile,
  Profile<typeof situation>,
  Profile<typeof options>,
  Sequence
>;

const warning = (name: string, message: string): Remark => ({ severity: "warning", path: [name], message });

export const checkUnit = ({ keywords }: UnitProfile): Remark[] =>
  keywords
    .filter((typed) => !KEYWORDS.includes(typed))
    .map((typed) =>
      warning("keywords", `no rule reads the keyword "${typed}".${didYouMean(typed, KEYWORDS)}`),
    );

export function checkWeapon({ shortRange, shortBonus }: WeaponProfile): Remark[] {
  if (shortBonus !== 0 && shortRange === undefined) {
    return [warning("shortBonus", "it never counts, since the weapon has no shortRange.")];
  }
  return [];
}
