import type { Battle } from "../../analysis/battle/results.js";
import type { CsvRow } from "../csv.js";
import { estimateFields, estimateHeaders } from "../duel/csv.js";
import { battlesIn, type Fought } from "./fought.js";
import { SIDES, scoresOf, UNIT_FIGURES } from "./wording.js";

const MEASURES = ["winA", "winB", "draw", "margin"] as const;

const PAIR = ["a", "b", "kind_a", "kind_b"];
const pairOf = ({ a, b, sides }: Battle): string[] => [a, b, sides.a.kind, sides.b.kind];

const OF_ALL_BATTLES = [
  "is_stalemate",
  "bloodless",
  ...SIDES.flatMap((side) => ["points", "from_objectives", "from_kills"].map((name) => `${name}_${side}`)),
];

const ofAllBattles = ({ isStalemate, bloodless, sides }: Battle): CsvRow => [
  `${isStalemate}`,
  bloodless,
  ...SIDES.flatMap((side) => [sides[side].points, sides[side].fromObjectives, sides[side].fromKills]),
];

/** In summary.csv, a row with no `scenario` covers all of a pair's battles. */
export function battleCsv(results: Fought["results"]): Record<string, CsvRow[]> {
  const battles = battlesIn(results);
  return {
    "summary.csv": [
      [...PAIR, "scenario", "engine", "trials", ...MEASURES.flatMap(estimateHeaders), ...OF_ALL_BATTLES],
      ...battles.flatMap((battle) =>
        scoresOf(battle).map(({ scenario, trials, score }) => [
          ...[...pairOf(battle), scenario, battle.engine, trials],
          ...MEASURES.flatMap((measure) => estimateFields(score[measure])),
          ...ofAllBattles(battle).map((value) => (scenario === null ? value : null)),
        ]),
      ),
    ],
    "units.csv": [
      [...PAIR, "side", "unit", ...UNIT_FIGURES],
      ...battles.flatMap((battle) =>
        battle.units.map((unit) => [
          ...pairOf(battle),
          unit.side,
          unit.name,
          ...UNIT_FIGURES.map((key) => unit[key]),
        ]),
      ),
    ],
    ...("standings" in results && {
      "standings.csv": [
        ["name", "kind", ...estimateHeaders("winRate")],
        ...results.standings.map(({ name, kind, winRate }) => [name, kind, ...estimateFields(winRate)]),
      ],
    }),
  };
}
