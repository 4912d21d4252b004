import { LIMITS } from "../../common/limits.js";
import { diceTest } from "../../fields/chance.js";
import { isMap } from "../../fields/data.js";
import { type Fields, field, fieldNamed, type Kind } from "../../fields/field.js";
import { centimetres, choice, inches, listOf, points, text, wholeNumber } from "../../fields/kinds.js";
import { section } from "../../fields/section.js";
import { battleRulesOf } from "../../systems/battle-rules.js";
import type { System } from "../../systems/system.js";

/** In YAML, `- Blessed: may re-roll` is a map, though its writer meant a line of text. */
const remark: Kind<string> = {
  ...text,
  read: (data) =>
    isMap(data) ? [...data].map(([name, rule]) => `${name}: ${text.read(rule)}`).join(", ") : text.read(data),
};

const unmodelled = field(listOf(remark), "Rules that are not modelled. Reports show them.", { default: [] });
const PRICE_NAMES = ["pts", "cost", "price", "points cost"];

export const COMMON_UNIT_FIELDS = {
  like: section("a unit's name", "Starts from that unit's fields."),
  models: field(wholeNumber({ min: 1, max: LIMITS.models }), "How many models it has.", {
    default: 1,
    aliases: ["model count", "number of models", "unit size"],
  }),
  points: field(points, "The price of the whole unit, without its weapons.", { aliases: PRICE_NAMES }),
  pointsPerModel: field(points, "The price of each model, without its weapons.", {
    aliases: [
      "ppm",
      ...PRICE_NAMES.flatMap((name) => [`${name} per model`, `${name}/model`, `${name} each`]),
    ],
  }),
  weapons: section("a map, a list or text", "What it carries, in the order of use.", ["weapon", "wargear"]),
  choose: field(choice(["listed", "best"]), "Whether weapons are used as listed, or the best first.", {
    default: "listed",
  }),
  includes: section("a list of units", "The parts that it is made of, in casualty order."),
  unmodelled,
};

/** A game that has a field of one of these names keeps it, and goes without ours. */
export const YIELDING_UNIT_FIELDS = {
  effects: section("a list of effects", "Its abilities, from those under `effects`."),
  options: section("a map", "The upgrades that it may buy, each under its name."),
  leads: section("a list of units", "The units that it may join as their leader."),
};

/** A card gives an aircraft's move as `20+"`. */
const orAtLeast = (distance: Kind<number>): Kind<number> => ({
  ...distance,
  read: (data) => distance.read(typeof data === "string" ? data.replace(/(?<=\d) ?\+/, "") : data),
});

/** What battles read. They have no defaults here, so that a file without them is written back without them. */
export const battleUnitFields = (system: System) => ({
  faction: field(text, "The faction whose lists may take it.", { aliases: ["army"] }),
  move: field(
    orAtLeast(system.distanceUnit === "inches" ? inches : centimetres),
    `How far it moves in a battle. By default, ${battleRulesOf(system).move}.`,
    { aliases: ["M", "MV", "MOV", "movement", "speed"], improves: "higher" },
  ),
  control: field(wholeNumber(), "What each model counts for at an objective. By default, 1.", {
    aliases: ["OC", "objective control"],
    improves: "higher",
  }),
  moraleTest: field(
    diceTest(battleRulesOf(system).moraleDice),
    "Its morale test in a battle. With none, it never fails.",
    {
      aliases: ["morale"],
      improves: "higher",
    },
  ),
  limit: field(wholeNumber({ max: LIMITS.armyUnits }), "The most that one list may take. By default, 3."),
});

export const YIELDING_SITUATION_FIELDS = {
  effects: section(
    "a list of effects",
    "Effects that either side has here. A list of lists runs each in turn.",
  ),
};

const notIn = <F extends Fields>(own: Fields, yielding: F): F =>
  Object.fromEntries(Object.entries(yielding).filter(([name]) => fieldNamed(own, name) === undefined)) as F;

export const COMMON_WEAPON_FIELDS = {
  like: section("a weapon's name", "Starts from that weapon's fields."),
  points: field(points, "The price of each copy.", { default: 0, aliases: PRICE_NAMES }),
  modes: section("a map", "Alternative profiles: each mode's name, and the fields that it overrides."),
  unmodelled,
};

export const commonSituationFields = (unit: System["distanceUnit"]) => ({
  phase: field(
    choice(["shooting", "melee"], { ranged: "shooting", fight: "melee", "close combat": "melee" }),
    "The kind of attack.",
    { default: "shooting" },
  ),
  distance: field(unit === "inches" ? inches : centimetres, "How far away the target is.", { default: 12 }),
  rounds: field(wholeNumber({ min: 1, max: LIMITS.rounds }), "How many times the attack is made.", {
    default: 1,
  }),
});

export interface ProfileFields {
  readonly unit: Fields & typeof COMMON_UNIT_FIELDS;
  readonly weapon: Fields & typeof COMMON_WEAPON_FIELDS;
  readonly situation: Fields;
}

const known = new WeakMap<System, ProfileFields>();

/** All that a game's units, weapons and situations may say: the common fields, and its own. */
export function fieldsOf(system: System): ProfileFields {
  const fields = known.get(system) ?? {
    unit: {
      ...COMMON_UNIT_FIELDS,
      ...notIn(system.unit, { ...YIELDING_UNIT_FIELDS, ...battleUnitFields(system) }),
      ...system.unit,
    },
    weapon: { ...COMMON_WEAPON_FIELDS, ...system.weapon },
    situation: {
      ...commonSituationFields(system.distanceUnit),
      ...notIn(system.situation, YIELDING_SITUATION_FIELDS),
      ...system.situation,
    },
  };
  known.set(system, fields);
  return fields;
}
