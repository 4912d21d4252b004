import { dataFromJson, type JsonObject } from "../../../fields/data.js";
import { field, type Profile, readProfile } from "../../../fields/field.js";
import {
  choice,
  diceExpression,
  flag,
  listOf,
  signedNumber,
  targetNumber,
  text,
  wholeNumber,
} from "../../../fields/kinds.js";
import type { CommonSituation } from "../../attack.js";
import type { Remark } from "../../system.js";
import type { Weapon } from "../../unit.js";
import { eleventhAbilities, ninthAbilities, tenthAbilities } from "./abilities.js";
import {
  armourPenetration,
  criticalRoll,
  NEVER,
  numberOrDice,
  optionalSave,
  ownStrength,
  positive,
  type RelativeStrength,
  range,
  strengthFrom,
  strengthOrRelative,
} from "./kinds.js";
import { weaponType } from "./weapon-type.js";

/** From the weakest to the strongest. */
export const REROLLS = ["none", "ones", "failed", "noncritical"] as const;
export type Reroll = (typeof REROLLS)[number];

/** The points of damage that bring a building down. */
export const MOST_BUILDING_DAMAGE = 4;

const reroll = choice(REROLLS, { false: "none", 1: "ones", "1s": "ones", failures: "failed" });
const off = (about: string) => field(flag, about, { default: false });
const defence = (about: string) => field(flag, about, { default: false, improves: "higher" });

export const TENTH_UNIT = {
  toughness: field(positive, "What a weapon's strength is compared with.", {
    aliases: ["T"],
    better: "higher",
  }),
  wounds: field(positive, "The health of one model.", { aliases: ["W", "HP"], better: "higher" }),
  save: field(targetNumber(), "The armour save. Only cover can make 7+ pass.", {
    default: NEVER,
    aliases: ["Sv", "Sa", "Armour", "Armour save"],
    better: "lower",
  }),
  invulnerable: field(optionalSave, "A save that ignores AP and cover. 7 or 0 means none.", {
    aliases: ["Inv", "InSv", "Inv Sv", "Invuln", "Inv save", "Invulnerable save"],
    better: "lower",
  }),
  feelNoPain: field(optionalSave, "The roll that ignores a point of damage.", {
    aliases: ["FNP"],
    better: "lower",
  }),
  feelNoPainMortal: field(optionalSave, "Feel No Pain against mortal and devastating wounds only.", {
    aliases: ["FNP mortal"],
    improves: "lower",
  }),
  damageReduction: field(wholeNumber(), "Taken from each attack's damage, which stays at least 1.", {
    default: 0,
    improves: "higher",
  }),
  halveDamage: defence("Each attack's damage is halved, rounding up."),
  stealth: defence("Shots at the unit are at -1 to hit, if all its parts have this."),
  keywords: field(listOf(text), "Such as Infantry, Character, Vehicle or Monster.", {
    default: [],
    aliases: ["Keyword"],
  }),
};

export const NINTH_UNIT = {
  bs: field(targetNumber(), "The roll to hit when shooting.", {
    aliases: ["Ballistic skill"],
    better: "lower",
  }),
  ws: field(targetNumber(), "The roll to hit in melee.", { aliases: ["Weapon skill"], better: "lower" }),
  strength: field(positive, "For bare hands, and for weapons whose strength is relative.", {
    aliases: ["S", "Str"],
    better: "higher",
  }),
  attacks: field(numberOrDice, "One model's attacks in melee.", { aliases: ["A"], better: "higher" }),
  ...TENTH_UNIT,
};

export const ELEVENTH_UNIT = {
  ...TENTH_UNIT,
  save: { ...TENTH_UNIT.save, about: "The armour save. 7+ is none." },
  invulnerable: { ...TENTH_UNIT.invulnerable, about: "A save that ignores AP. 7 or 0 means none." },
  stealth: defence("The unit has cover against shooting, if all its parts have this."),
};

const MODIFIERS = {
  hitModifier: field(signedNumber, "Added to hit rolls. The weapon's and the situation's add up.", {
    default: 0,
    improves: "higher",
  }),
  woundModifier: field(signedNumber, "Added to wound rolls. The weapon's and the situation's add up.", {
    default: 0,
    improves: "higher",
  }),
  rerollHits: field(reroll, "The hit rolls to re-roll. The wider of weapon and situation counts.", {
    default: "none",
    improves: "higher",
  }),
  rerollWounds: field(reroll, "The wound rolls to re-roll. The wider of weapon and situation counts.", {
    default: "none",
    improves: "higher",
  }),
  criticalHit: field(criticalRoll, "The natural roll for a critical hit. The lower counts.", {
    default: 6,
    improves: "lower",
  }),
};

const RANGE = { range: field(range, "In inches, or melee.", { aliases: ["Rng", "R"], improves: "higher" }) };

const AP_AND_DAMAGE = {
  ap: field(armourPenetration, "How far it worsens an armour save. 2 means -2.", {
    default: 0,
    aliases: ["Armour penetration"],
    improves: "lower",
  }),
  damage: field(diceExpression, "The health that an unsaved wound takes.", {
    default: 1,
    aliases: ["D", "Dmg", "Dam"],
    improves: "higher",
  }),
  rerollDamage: field(wholeNumber(), "A damage roll that comes to this or less is made again, once.", {
    default: 0,
    improves: "higher",
  }),
};

export const NINTH_WEAPON = {
  ...RANGE,
  type: field(
    weaponType,
    "Assault, Heavy, Rapid Fire, Pistol, Grenade or HunTR with its shots; Dakka A/B; or Melee.",
    { aliases: ["Weapon type"] },
  ),
  strength: field(strengthOrRelative, "A number, or User, +N or xN from the bearer's strength.", {
    inUse: ({ strength }: { strength?: number | RelativeStrength }, bearer?: { strength?: number }) =>
      typeof strength === "object" && bearer?.strength !== undefined
        ? strengthFrom(strength, bearer.strength)
        : strength,
    aliases: ["S", "Str"],
    improves: "higher",
  }),
  ...AP_AND_DAMAGE,
  abilities: field(ninthAbilities, "Its special rules.", { default: [], aliases: ["Ability"] }),
  ...MODIFIERS,
};

export const TENTH_WEAPON = {
  ...RANGE,
  attacks: field(diceExpression, "The attacks of one copy.", { aliases: ["A", "Shots"], improves: "higher" }),
  skill: field(targetNumber(), "The roll to hit. Torrent needs none.", {
    aliases: ["BS", "WS", "BS/WS", "WS/BS", "BS WS", "Ballistic skill", "Weapon skill"],
    improves: "lower",
  }),
  strength: field(ownStrength, "What the target's toughness is compared with.", {
    aliases: ["S", "Str"],
    improves: "higher",
  }),
  ...AP_AND_DAMAGE,
  abilities: field(tenthAbilities, "Its special rules.", { default: [], aliases: ["Ability", "Keywords"] }),
  ...MODIFIERS,
};

export const ELEVENTH_WEAPON = {
  ...TENTH_WEAPON,
  abilities: field(eleventhAbilities, "Its special rules.", {
    default: [],
    aliases: ["Ability", "Keywords"],
  }),
};

const SITUATION = {
  movement: field(choice(["stationary", "moved", "advanced"]), "How the attacker moved this turn.", {
    default: "stationary",
  }),
  charged: off("The attacker charged this turn."),
  cover: field(flag, "The target's armour is better by 1 against shooting.", {
    default: false,
    improves: "lower",
  }),
  ...MODIFIERS,
};

export const NINTH_SITUATION = {
  ...SITUATION,
  denseCover: off("-1 to hit when shooting."),
  obstacle: off("The shooter's skill is worse by 1, outside the limit on modifiers."),
  building: off("The target is in a building, which gives cover or a Cover Save of 3+."),
  buildingDamage: field(
    wholeNumber({ max: MOST_BUILDING_DAMAGE }),
    "Each point worsens the Cover Save by 1. At 4 the building is gone.",
    { default: 0 },
  ),
  plunging: off("The attacker shoots from above: the Cover Save is worse by 1."),
  superstructure: off("The building never collapses. At 4 points of damage it still gives cover."),
  aimAt: field(
    choice(["unit", "building"], { target: "unit", squad: "unit" }),
    "Whether to attack the unit or the building that it is in.",
    { default: "unit" },
  ),
};

export const TENTH_SITUATION = {
  ...SITUATION,
  unseen: off("The target is out of sight, so only Indirect Fire can shoot at it."),
};

export const ELEVENTH_SITUATION = {
  ...TENTH_SITUATION,
  cover: field(flag, "The shooter's skill is worse by 1, outside the limit on modifiers.", {
    default: false,
    improves: "lower",
  }),
  spotted: off("A friend of the shooter can see the unseen target."),
  plunging: off("The attacker shoots from above: its skill is better by 1, unless the target is unseen."),
};

/** What the profiles of 9th and 10th edition have in common. */
export type UnitProfile = Profile<typeof TENTH_UNIT>;
export type WeaponProfile = Omit<Profile<typeof TENTH_WEAPON>, "attacks" | "skill" | "strength">;
export type Situation = Profile<typeof SITUATION> & CommonSituation;

export type NinthUnit = Profile<typeof NINTH_UNIT>;
export type NinthWeapon = Profile<typeof NINTH_WEAPON>;
export type NinthSituation = Profile<typeof NINTH_SITUATION> & CommonSituation;
export type TenthWeapon = Profile<typeof TENTH_WEAPON>;
export type TenthSituation = Profile<typeof TENTH_SITUATION> & CommonSituation;
export type EleventhWeapon = Profile<typeof ELEVENTH_WEAPON>;
export type EleventhSituation = Profile<typeof ELEVENTH_SITUATION> & CommonSituation;

/** A weapon that the rules supply, such as bare hands. */
export const weaponFromRules = (name: string, fields: JsonObject): Weapon<NinthWeapon> => ({
  kind: "weapon",
  name,
  profile: readProfile(NINTH_WEAPON, dataFromJson(fields)),
  unmodelled: [],
  points: 0,
  modes: [],
});

export function checkNinthWeapon({ range, type, strength }: NinthWeapon): Remark[] {
  const isMelee = type ? type.name === "Melee" : range === "melee";
  if (isMelee ? typeof range === "number" && range > 0 : range === "melee") {
    const message = `a weapon of type ${type?.name} cannot have the range ${range}; change one of them.`;
    return [{ severity: "error", path: ["type"], message }];
  }
  if (isMelee && (strength === 1 || strength === 2)) {
    const message =
      `this melee weapon has a strength of just ${strength}. Spreadsheets drop a leading plus: ` +
      `if it adds to its bearer's strength, write "+${strength}" or "User+${strength}".`;
    return [{ severity: "warning", path: ["strength"], message }];
  }
  return [];
}
