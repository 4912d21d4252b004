import { LIMITS } from "../../common/limits.js";
import { abilities } from "../../fields/abilities.js";
import { field, type Kind, mismatch, type Profile } from "../../fields/field.js";
import { choice, flag, inches, signedNumber, textOf, wholeNumber } from "../../fields/kinds.js";
import { canonical } from "../../fields/spelling.js";
import type { Engagement } from "../attack.js";
import type { Modifier } from "../sources.js";
import type { Remark } from "../system.js";
import { defKind } from "./def.js";
import type { Sequence } from "./sequence.js";

/** A hit of this damage forces `times` saves. */
export interface Damage {
  readonly value: number;
  readonly times: number;
}

const { warzoneRepeats: MOST_REPEATS, characteristic: HIGHEST } = LIMITS;

const damageKind: Kind<Damage> = {
  expected: "a damage such as 14, or 16x3 for three saves",
  example: 14,
  schema: { type: ["integer", "string"] },
  read(data) {
    const { expected } = damageKind;
    const match = /^(\d+)(?:[.,]0{1,2})?(?: ?\(? ?[x×*] ?(\d+) ?\)?)?$/i.exec(textOf(data, expected));
    const [value, times] = [Number(match?.[1]), Number(match?.[2] ?? 1)];
    if (!match || times === 0) throw mismatch(data, expected);
    if (value > HIGHEST || times > MOST_REPEATS) {
      throw mismatch(data, expected, ` The limit is ${HIGHEST}x${MOST_REPEATS}.`);
    }
    return { value, times };
  },
  write: ({ value, times }) => (times === 1 ? value : `${value}x${times}`),
  size: ({ value }: Damage) => value,
  numbers: { multiplier: ({ times }: Damage) => times },
  add: ({ value, times }: Damage, amount) => ({
    value: Math.min(HIGHEST, Math.max(0, value + amount)),
    times,
  }),
};

const SIZES = new Map(Object.entries({ small: 1, normal: 1, large: 2, giant: 3 }));
const sizeNumber = wholeNumber({ min: 1, max: 3 });
const sizeKind: Kind<number> = {
  ...sizeNumber,
  read: (data) => (typeof data === "string" && SIZES.get(canonical(data))) || sizeNumber.read(data),
};

const count = wholeNumber();
const actions = wholeNumber({ max: MOST_REPEATS });
const better = "higher";
const off = { default: false };

export const unit = {
  cc: field(count, "Close Combat: the number to check in melee.", { aliases: ["close combat"], better }),
  mw: field(count, "Missile Weapons: the number to check in shooting.", {
    aliases: ["missile weapons"],
    better,
  }),
  ld: field(count, "Leadership: checked against Fear and panic.", { aliases: ["leadership"], better }),
  actions: field(actions, "Actions a round; each is one attack.", { default: 3, aliases: ["AC"], better }),
  wounds: field(wholeNumber({ min: 1 }), "The wounds that kill one model.", {
    default: 1,
    aliases: ["W"],
    better,
  }),
  strength: field(signedNumber, "Added to a melee weapon's damage.", { default: 0, aliases: ["ST"], better }),
  armour: field(count, "A save checks this, less the damage.", { aliases: ["A"], better }),
  def: field(
    defKind,
    "Added to an enemy's `cc`. `{ faction, name }` looks it up, with the model's parries.",
    {
      default: 0,
      aliases: ["defence"],
      better: "lower",
    },
  ),
  size: field(sizeKind, "1 for small or normal, 2 for large (+1 to hit it), 3 for giant (+2).", {
    default: 1,
    aliases: ["SZ"],
    improves: "lower",
  }),
  parry: field(count, "A check against it cancels a melee hit. 0 is no parry.", { better }),
  parryRanged: field(count, "A check against it cancels a shot that hit. 0 is no parry.", { better }),
  vision: field(
    choice(["none", "flares", "floodlight", "xenon", "infrared", "amplification"], { flare: "flares" }),
    "Each model's gear for night fighting, which adds to the unit's price.",
    { default: "none", improves: "higher" },
  ),
  abilities: field(
    abilities({
      closeCombatTraining: { name: "Close Combat Training", about: "+2 damage with melee weapons." },
      immuneToPanic: {
        name: "Immune to Panic",
        about: "A unit whose last part has it never checks for panic.",
      },
      fear: {
        name: "Fear",
        about: 'Enemies in melee or within 6" check `ld`, or lose an action each round.',
      },
      sergeant: { name: "Sergeant", about: "Its death costs its unit one more panic check." },
      gasMask: { name: "Gas Mask", about: "May save against toxic gas." },
      nonLiving: { name: "Non-living", about: "Unharmed by an alien atmosphere." },
    }),
    "Its special rules.",
    { default: [], aliases: ["special", "special rules"] },
  ),
};

export const weapon = {
  kind: field(
    choice(["ranged", "sidearm", "melee", "shotgun", "flamer"], { flamethrower: "flamer" }),
    "A sidearm both shoots and fights in melee. Shotguns and flamers use a template.",
    { default: "ranged", aliases: ["type"] },
  ),
  closeRange: field(inches, "Beyond this, `rangeModifier` applies.", { aliases: ["CR"], improves: "higher" }),
  maxRange: field(inches, "How far it shoots.", { aliases: ["MX", "maximum range"], improves: "higher" }),
  rangeModifier: field(
    wholeNumber({ min: -HIGHEST, max: 0 }),
    "Added to `mw` beyond close range; 0 or less.",
    {
      default: 0,
      aliases: ["RM"],
      improves: "higher",
    },
  ),
  damage: field(damageKind, "Taken from armour for the save. `16x3` forces three saves.", {
    aliases: ["DAM"],
  }),
  burst: field(wholeNumber({ min: 1, max: MOST_REPEATS }), "Shots an action, stopping at the first miss.", {
    default: 1,
    improves: "higher",
  }),
  heavy: field(flag, "It shoots at -4 when `unbraced`.", { ...off, improves: "lower" }),
};

export const situation = {
  actions: field(
    actions,
    "Actions that each model spends attacking, up to its own. Left out, it spends all.",
  ),
  aim: field(flag, "Each pair of actions makes one aimed shot.", off),
  charged: field(flag, "Each model's first melee attack of the first round gains `chargeBonus`.", off),
  cover: field(choice(["none", "soft", "hard"]), "The target's cover against shooting.", {
    default: "none",
    improves: "lower",
  }),
  unbraced: field(flag, "Heavy weapons are not braced, and shoot at -4.", off),
  prone: field(flag, "The target is prone: in melee it is hit at +4, and cannot parry.", off),
  hitModifier: field(signedNumber, "Added to every check to hit.", { default: 0 }),
  templateModels: field(wholeNumber({ min: 1 }), "Models under a template, or beside dangerous terrain.", {
    default: 1,
  }),
  night: field(flag, "It is dark, so `vision` matters.", off),
  targetVisible: field(flag, "At night the target shows up, as if it carried a lamp.", off),
  tripFlare: field(flag, "The target has set off a trip flare, and is shot at +3.", off),
  aimAt: field(
    choice(["storage-tank", "softskin", "armoured-vehicle"]),
    "The attacker shoots at this piece of dangerous terrain, instead of at the target.",
  ),
};

export const options = {
  aimBonus: field(signedNumber, "Added to an aimed shot's check and damage *(assumed)*.", { default: 4 }),
  chargeBonus: field(signedNumber, "Added to a charge's check and damage *(assumed)*.", { default: 4 }),
  softCover: field(signedNumber, "Added to shots at a target in soft cover *(assumed)*.", { default: -2 }),
  hardCover: field(signedNumber, "Added to shots at a target in hard cover *(assumed)*.", { default: -4 }),
  perfectHitDeniesSave: field(flag, "The first save against a hit with a natural 1 fails *(assumed)*.", off),
  gasDamage: field(count, "The damage that a Gas Mask saves against *(assumed)*.", { default: 10 }),
};

export type UnitProfile = Profile<typeof unit>;
export type WeaponProfile = Profile<typeof weapon>;
export type Situation = Profile<typeof situation>;
export type WarzoneEngagement = Engagement<
  UnitProfile,
  WeaponProfile,
  Situation,
  Profile<typeof options>,
  Sequence
>;

export const defOf = ({ def }: UnitProfile): number => (typeof def === "number" ? def : def.def);

/** A unit's own value wins over the one in the club's table. */
export const parryOf = (model: UnitProfile, kind: "parry" | "parryRanged"): number =>
  model[kind] ?? (typeof model.def === "number" ? 0 : model.def[kind]);

export const sizeBonus = ({ size }: UnitProfile): Modifier => [
  size > 2 ? "giant target" : "large target",
  size - 1,
];

export const usesTemplate = ({ kind }: WeaponProfile): boolean => kind === "shotgun" || kind === "flamer";

export function checkWeapon({
  closeRange = 0,
  maxRange = Number.POSITIVE_INFINITY,
}: WeaponProfile): Remark[] {
  if (closeRange <= maxRange) return [];
  const message = `it is beyond the maximum range of ${maxRange}. Are the two the wrong way round?`;
  return [{ severity: "warning", path: ["closeRange"], message }];
}
