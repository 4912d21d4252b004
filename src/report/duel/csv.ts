import type { Duel } from "../../analysis/duel/results.js";
import { snakeCase } from "../../common/words.js";
import type { Estimate } from "../../matchup/results.js";
import type { CsvRow } from "../csv.js";
import { slicesOf } from "./wording.js";

const SPREADS = ["rounds", "survivorsA", "survivorsB"] as const;
const MEASURES = ["winA", "winB", "draw", ...SPREADS, "victoryMargin"] as const;

export const estimateHeaders = (name: string): string[] =>
  ["mean", "low", "high"].map((end) => `${snakeCase(name)}_${end}`);

export const estimateFields = (estimate: Estimate | null): CsvRow =>
  estimate ? [estimate.mean, estimate.low, estimate.high] : [null, null, null];

/** A row with no `first` and no `situation` covers all of a duel's fights. */
export function duelCsv(duels: readonly Duel[]): Record<string, CsvRow[]> {
  const names = ["a", "b", "first", "situation", "engine", "points_a", "points_b"];
  return {
    "summary.csv": [
      [...names, ...MEASURES.flatMap(estimateHeaders)],
      ...duels.flatMap((duel) =>
        slicesOf(duel).map(({ first, situation, outcome }) => [
          ...[duel.a, duel.b, first, situation, duel.engine, duel.pointsA, duel.pointsB],
          ...MEASURES.flatMap((measure) => estimateFields(outcome[measure])),
        ]),
      ),
    ],
    "distributions.csv": [
      ["a", "b", "measure", "value", "chance"],
      ...duels.flatMap((duel) =>
        SPREADS.flatMap((measure) =>
          duel[measure].distribution.map((chance, value) => [
            duel.a,
            duel.b,
            snakeCase(measure),
            value,
            chance,
          ]),
        ),
      ),
    ],
  };
}
