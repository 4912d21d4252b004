import { LIMITS } from "../../common/limits.js";
import { isMap } from "../../fields/data.js";
import { type Fields, field, type Kind } from "../../fields/field.js";
import { centimetres, choice, flag, inches, listOf, points, text, wholeNumber } from "../../fields/kinds.js";
import { precision, tolerance } from "../../fields/percentages.js";
import type { System } from "../../systems/system.js";
import { ENGINES } from "../model/experiment.js";
import { section } from "../source/parsed-fields.js";

export const SETTING_FIELDS = {
  engine: field(choice(ENGINES), "How the results are worked out.", { default: "monte-carlo" }),
  trials: field(wholeNumber({ min: 1, max: LIMITS.trials }), "Trials for each matchup.", {
    default: 1_000_000,
  }),
  seed: field(wholeNumber({ max: Number.MAX_SAFE_INTEGER }), "The seed of the dice.", { default: 1 }),
  precision: field(precision, "Stop a matchup once its mean damage is known this closely."),
};

/** The keys at the top of an experiment. */
export const EXPERIMENT_FIELDS = {
  system: section("a game's id", "The game whose rules apply."),
  title: field(text, "The question that the experiment asks."),
  ...SETTING_FIELDS,
  rules: section("a map", "The game's options."),
  armoury: field(flag, "Make the game's own profiles available by name.", { default: false }),
  columns: section("a map", "The fields that a sheet's other headers stand for."),
  weapons: section("a map, a sheet or a list of them", "Each weapon's profile, under its name."),
  units: section("a map, a sheet or a list of them", "Each unit's profile, under its name."),
  attackers: section("a list", "Who attacks. By default, every unit that can."),
  targets: section("a list of units", "Who is attacked. By default, every unit."),
  situations: section("a map or a list of maps", "Each situation's fields, under its name."),
  sweep: section("a map or a list of maps", "Runs each of several values of one field of a profile."),
  weights: section("a map", "How often each target and each situation is met."),
  only: section("a map", "Narrows the attackers, targets or situations to those named."),
  fight: section("a map", "The situation of each round of a duel."),
  pin: section("a list of names", "The units or weapons that keep their listed price."),
  tolerance: field(tolerance, "How far from its fair price a price is still fair.", { default: "10%" }),
  expect: section("a list", "What the check command holds the experiment to."),
  anchors: section("anything", "A place for YAML anchors. It is not read."),
  $schema: section("text", "Where an editor finds the JSON Schema. It is not read."),
};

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
    unit: { ...COMMON_UNIT_FIELDS, ...system.unit },
    weapon: { ...COMMON_WEAPON_FIELDS, ...system.weapon },
    situation: { ...commonSituationFields(system.distanceUnit), ...system.situation },
  };
  known.set(system, fields);
  return fields;
}
