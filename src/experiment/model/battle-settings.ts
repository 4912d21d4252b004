import { LIMITS } from "../../common/limits.js";
import { share } from "../../fields/chance.js";
import type { JsonObject } from "../../fields/data.js";
import { field, type Kind, mismatch, type Profile } from "../../fields/field.js";
import { centimetres, choice, flag, inches, points, wholeNumber } from "../../fields/kinds.js";
import { canonical } from "../../fields/spelling.js";
import { battleRulesOf } from "../../systems/battle-rules.js";
import type { System } from "../../systems/system.js";

function atMost(kind: Kind<number>, most: number): Kind<number> {
  const expected = kind.expected.replace(/\d+$/, String(most));
  return {
    ...kind,
    expected,
    schema: { ...kind.schema, maximum: most },
    read(data) {
      const value = kind.read(data);
      if (value > most) throw mismatch(data, expected, ` The limit is ${most}.`);
      return value;
    },
  };
}

function orMove(distance: Kind<number>): Kind<number | "move"> {
  const expected = `${distance.expected}, or "move" for a second move`;
  return {
    expected,
    example: distance.example,
    schema: distance.schema,
    read(data) {
      if (typeof data !== "string" || /\d/.test(data)) return distance.read(data);
      if (canonical(data) === "move") return "move";
      throw mismatch(data, expected);
    },
    write: (value) => value,
  };
}

export const BUDGET: Kind<number> = {
  ...points,
  read(data) {
    const budget = points.read(data);
    if (budget === 0) throw mismatch(data, "points above 0");
    return budget;
  },
};

/** What may go under `battle`, with the game's own defaults. */
export function battleFieldsOf(system: System) {
  const distance = atMost(system.distanceUnit === "inches" ? inches : centimetres, LIMITS.tableSize);
  const own = battleRulesOf(system).defaults;
  const setting = <T>(name: string, kind: Kind<T>, about: string, usual: JsonObject[string]) =>
    field(kind, about, { default: own[name] ?? usual });
  const count = (max: number, min = 0) => wholeNumber({ min, max });
  return {
    width: setting("width", distance, "The table's width.", 60),
    gap: setting("gap", distance, "The distance between the two lines of deployment.", 24),
    rounds: setting("rounds", count(LIMITS.rounds, 1), "How many rounds a battle lasts.", 5),
    objectives: setting("objectives", count(LIMITS.objectives), "How many lie along the centre line.", 3),
    hold: setting("hold", distance, "How near a unit must be to count for an objective.", 4),
    objectiveShare: setting(
      "objectiveShare",
      share,
      "The objectives' share of the score. The rest is for points destroyed.",
      0.5,
    ),
    cover: setting("cover", share, "The chance that a unit is in cover, where it deploys or stops.", 0.5),
    sight: setting("sight", share, "The chance that an enemy can be seen, at each activation.", 0.6),
    run: setting("run", orMove(distance), "What running adds to a move.", 3.5),
    charge: setting("charge", orMove(distance), "What charging adds to a move.", 7),
    shootAndCharge: setting("shootAndCharge", flag, "A unit may shoot before it charges.", true),
    strikeBack: setting(
      "strikeBack",
      flag,
      "A unit that is attacked in melee hits back, once a round.",
      true,
    ),
    turns: setting(
      "turns",
      choice(["units", "armies"]),
      "All units act in one random order, or one whole army and then the other.",
      "units",
    ),
    morale: setting(
      "morale",
      choice(["shaken", "flees", "none"]),
      "What a failed morale test does.",
      "shaken",
    ),
    budget: field(BUDGET, "The size of a random list. By default, the price of eight median units.", {
      default: own.budget,
    } as object),
  };
}

export type TableSettings = Profile<ReturnType<typeof battleFieldsOf>>;
