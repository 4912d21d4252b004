import type { Assumption } from "../system.js";
import type { ConfrontationEngagement } from "./fields.js";

export const assumptions = {
  standInWoundTable: {
    text:
      "The wound table is a stand-in of the same shape as the published one, so these figures are not those of " +
      "your rulebook. To use yours, type its rows in rising order under rules.woundTable, each like " +
      "{ from: 2, legs: stunned, arms: stunned, abdomen: light, chest: light, head: serious }, or give there " +
      "the path of a CSV file with those six columns.",
    prominent: true,
  },
  doubleSix: { text: "A wound roll of double 6 kills outright (rules.doubleSix changes this)." },
  melee: {
    text:
      "Melee is simplified: attack and defence dice are fixed by the situation, an attack's 6 is rolled " +
      "again only if that one die makes a hit likelier, and a model defends against the first attacks that do " +
      "not fail.",
  },
} satisfies Record<string, Assumption>;

/** The assumptions that a matchup with at least one attack rests on. */
export function assumptionsOf({ situation, rules }: ConfrontationEngagement): (keyof typeof assumptions)[] {
  const keys: (keyof typeof assumptions)[] = [];
  if (!rules.woundTable) keys.push("standInWoundTable");
  if (rules.doubleSix === "kill") keys.push("doubleSix");
  if (situation.phase === "melee") keys.push("melee");
  return keys;
}
