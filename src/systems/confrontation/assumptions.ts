import type { Assumption } from "../system.js";
import { ASSUMED_DIFFICULTIES, type ConfrontationEngagement } from "./fields.js";

export const assumptions = {
  standInWoundTable: {
    text:
      "The wound table is a stand-in of the same shape as the published one, so these figures are not those of " +
      "your rulebook. To use yours, type its rows in rising order under rules.woundTable, each like " +
      "{ from: 2, legs: stunned, arms: stunned, abdomen: light, chest: light, head: serious }, or give there " +
      "the path of a CSV file with those six columns.",
    prominent: true,
  },
  locations: { text: "The wound roll's lower die is read as 1 legs, 2 arms, 3 abdomen, 4 chest, 5 head." },
  doubleSix: { text: "A wound roll of double 6 kills outright (rules.doubleSix changes this)." },
  difficulties: {
    text: "A shot's difficulty is 4 at short range, 7 at medium and 10 at long (rules.difficulties changes this).",
  },
  melee: {
    text:
      "Melee is simplified: attack and defence dice are fixed by the situation, an attack's 6 is not rolled " +
      "again, and a model defends against the first attacks that do not fail.",
  },
} satisfies Record<string, Assumption>;

/** The assumptions that a matchup with at least one attack rests on. */
export function assumptionsOf({ situation, rules }: ConfrontationEngagement): (keyof typeof assumptions)[] {
  const keys: (keyof typeof assumptions)[] = rules.woundTable
    ? ["locations"]
    : ["standInWoundTable", "locations"];
  if (rules.doubleSix === "kill") keys.push("doubleSix");
  if (situation.phase === "melee") keys.push("melee");
  else if (
    !situation.autoHit &&
    rules.difficulties.every((value, band) => value === ASSUMED_DIFFICULTIES[band])
  ) {
    keys.push("difficulties");
  }
  return keys;
}
