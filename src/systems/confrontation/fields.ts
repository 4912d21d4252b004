import { isList } from "../../fields/data.js";
import { field, type Kind, mismatch, type Profile } from "../../fields/field.js";
import { centimetres, choice, flag, listOf, signedNumber, textOf, wholeNumber } from "../../fields/kinds.js";
import type { Engagement } from "../attack.js";
import type { Part } from "../unit.js";
import type { Sequence } from "./sequence.js";
import { woundTable } from "./wound-table.js";

/** One value each for short, medium and long range. */
export type Bands = readonly [number, number, number];

function bands(item: Kind<number>, noun: string, example: Bands): Kind<Bands> {
  const expected = `three ${noun}, for short, medium and long range, such as ${example.join("/")}`;
  const list = listOf(item);
  return {
    expected,
    example,
    schema: { anyOf: [{ type: "array", items: item.schema, minItems: 3, maxItems: 3 }, { type: "string" }] },
    isList: true,
    read(data) {
      const typed = isList(data) ? "" : textOf(data, expected).replace(/^\[(.*)\]$/, "$1");
      // A comma may be a decimal one, so it separates only where nothing else does.
      const items = isList(data) ? data : typed.split(/[/;-]/.test(typed) ? /[/;-]/ : ",");
      const values = items.length === 3 ? list.read(items) : [];
      if (values.length !== 3) throw mismatch(data, expected);
      return values as Bands;
    },
    write: (values) => values,
  };
}

const limits = bands(centimetres, "limits in centimetres", [10, 15, 20]);

const range: Kind<Bands> = {
  ...limits,
  read(data) {
    const values = limits.read(data);
    const [short, medium, long] = values;
    if (short > medium || medium > long)
      throw mismatch(values.join("/"), "limits that rise from short to long");
    return values;
  },
  write: (values) => values.join("/"),
  size: ([, , long]: Bands) => long,
  add: ([short, medium, long]: Bands, amount) =>
    short + amount < 0 ? undefined : [short + amount, medium + amount, long + amount],
};

const characteristic = (about: string, ...aliases: string[]) =>
  field(wholeNumber(), about, { aliases, better: "higher" });

export const unit = {
  initiative: characteristic("The higher strikes first in a duel's melee.", "INI", "init"),
  attack: characteristic("Added to the attack roll in melee.", "ATT"),
  strength: characteristic("Added to the wound roll in melee.", "STR"),
  defence: characteristic("Tested against an attack's total in melee.", "DEF"),
  resilience: characteristic("Taken off wound rolls against the fighter.", "RES"),
  aim: field(signedNumber, "Tested to shoot. Without it, or below 0, the fighter cannot shoot.", {
    better: "higher",
  }),
};

export const weapon = {
  strength: field(wholeNumber(), "Added to the wound roll of a shot.", {
    aliases: ["STR"],
    improves: "higher",
  }),
  range: field(range, "The limits of short, medium and long range.", {
    aliases: ["ranges", "rng"],
    improves: "higher",
  }),
};

const OFF = { default: false };
const NO_WOUND = { unharmed: "none", false: "none" } as const;
const combatDice = (about: string) => field(wholeNumber({ max: 100 }), about, { default: 1 });

export const situation = {
  moved: field(flag, "The marksman moved: +1 to a shot's difficulty.", OFF),
  targetMovedUnderCover: field(flag, "The target moved under cover: +2 to a shot's difficulty.", OFF),
  altitude: field(flag, "The target is at another altitude: +2 to a shot's difficulty.", OFF),
  cover: field(flag, "The target is partly hidden: +1 to a shot's difficulty.", {
    ...OFF,
    improves: "lower",
  }),
  autoHit: field(
    flag,
    "Every attack goes straight to the wound roll. A shot still needs aim and range.",
    OFF,
  ),
  attackerWound: field(
    choice(["none", "stunned", "light", "serious", "critical"], NO_WOUND),
    "The level of every attacking model, in every round.",
    { default: "none" },
  ),
  targetWound: field(
    choice(["none", "light", "serious", "critical"], NO_WOUND),
    "The level at which the target's first model starts.",
    { default: "none" },
  ),
  attackDice: combatDice("How many attacks each model makes in a round of melee."),
  defenceDice: combatDice("How many attacks each target model may try to defend in a round of melee."),
};

const DIFFICULTIES: Bands = [4, 7, 10];

export const options = {
  // With no default, the stand-in is never written into a saved experiment, where it would pass for the user's.
  woundTable: field(woundTable, "The wound table of your rulebook. Without it a stand-in is used."),
  doubleSix: field(
    choice(["kill", "head"]),
    "A wound roll of double 6 kills, or is read as a 6 on the head.",
    {
      default: "kill",
    },
  ),
  difficulties: field(
    bands(wholeNumber(), "difficulties", DIFFICULTIES),
    "A shot's difficulty at short, medium and long range.",
    { default: DIFFICULTIES },
  ),
};

export type UnitProfile = Profile<typeof unit>;
export type WeaponProfile = Profile<typeof weapon>;
export type ConfrontationPart = Part<UnitProfile, WeaponProfile>;
export type ConfrontationEngagement = Engagement<
  UnitProfile,
  WeaponProfile,
  Profile<typeof situation>,
  Profile<typeof options>,
  Sequence
>;
