// Every pair at once: who beats whom, and what stands out.

import type { Battle, BattleMatrixResults, BattleStanding } from "../../analysis/battle/results.js";
import type { Side } from "../../analysis/battle/sides.js";
import { winRateOf } from "../../analysis/duel/scores.js";
import { formatChance } from "../../common/numbers.js";
import type { Estimate } from "../../common/statistics.js";
import { counted, listed } from "../../common/words.js";
import { dearerSideIn, type Finding, leadsText } from "./findings.js";
import { formatSpent, namesOf, otherSide, SIDES, type SideKey } from "./wording.js";

export const STALEMATE_CELL = "stalemate";

/** A win rate this near a half is even. */
const EVEN = 0.05;

export type Cell = Estimate | typeof STALEMATE_CELL | null;

/** Sides that met each other. Armies and factions are apart, unless a file's only army met the factions. */
export interface Group {
  readonly kind: Side["kind"] | "side";
  readonly plural: string;
  readonly standings: readonly (BattleStanding & { readonly label: string })[];
  readonly battles: readonly Battle[];
  /** The win rate of the row's side against the column's. `null` where they did not meet. */
  readonly grid: readonly (readonly Cell[])[];
}

const PLURALS = { army: "armies", faction: "factions", side: "sides" };

const keyOf = ({ kind, name }: Side): string => `${kind} ${name}`;

const winRateIn = ({ winA, winB, draw, trials }: Battle, side: SideKey): Estimate =>
  winRateOf([{ win: (side === "a" ? winA : winB).mean, draw: draw.mean, fights: trials }]);

function groupOf(kind: Group["kind"], sides: readonly BattleStanding[], all: readonly Battle[]): Group {
  const places = new Map(sides.map((side, place) => [keyOf(side), place]));
  const battles = all.filter((battle) => places.has(keyOf(battle.sides.a)));
  const grid = sides.map(() => sides.map((): Cell => null));
  for (const battle of battles) {
    for (const side of SIDES) {
      const [row = 0, column = 0] = [side, otherSide(side)].map((each) =>
        places.get(keyOf(battle.sides[each])),
      );
      grid[row]?.splice(column, 1, battle.isStalemate ? STALEMATE_CELL : winRateIn(battle, side));
    }
  }
  const standings = sides.map((side) => ({
    ...side,
    label: kind === "side" && side.kind === "army" ? `${side.name} (army)` : side.name,
  }));
  return { kind, plural: PLURALS[kind], standings, battles, grid };
}

export function groupsOf({ standings, battles }: BattleMatrixResults): Group[] {
  if (battles.some(({ sides }) => sides.a.kind !== sides.b.kind))
    return [groupOf("side", standings, battles)];
  return (["army", "faction"] as const)
    .map((kind) =>
      groupOf(
        kind,
        standings.filter((side) => side.kind === kind),
        battles,
      ),
    )
    .filter((group) => group.battles.length > 0);
}

/** A side's points: an army's price, or what a faction spent in its last pair, which is against a faction if any is. */
export function pointsOf(side: Side, { battles }: Group): string {
  const met = battles.flatMap((battle) =>
    SIDES.filter((own) => keyOf(battle.sides[own]) === keyOf(side)).map((own) => formatSpent(battle, own)),
  );
  return met.at(-1) ?? "";
}

function stalemates({ battles }: Group): Finding[] {
  const pairs = battles.filter(({ isStalemate }) => isStalemate).map(({ a, b }) => `${a} against ${b}`);
  if (pairs.length === 0) return [];
  const headline = `${counted(pairs.length, "pair is a stalemate", "pairs are stalemates")}, which says nothing of balance.`;
  return [
    {
      headline,
      text: `Most battles are drawn or hurt no one in ${listed(pairs)}. The win rates leave that out.`,
    },
  ];
}

function ranking({ standings, plural }: Group): Finding[] {
  const rated = standings.flatMap(({ label, winRate }) => (winRate ? [{ label, winRate }] : []));
  rated.sort((one, other) => other.winRate.mean - one.winRate.mean);
  const [best, worst] = [rated[0], rated.at(-1)];
  if (!best || !worst) return [];
  const range = `Win rates run from ${formatChance(worst.winRate)} for ${worst.label} to ${formatChance(best.winRate)} for ${best.label}.`;
  const above = rated.filter(({ winRate }) => winRate.low > 0.5 + EVEN).map(({ label }) => label);
  const below = rated.filter(({ winRate }) => winRate.high < 0.5 - EVEN).map(({ label }) => label);
  if (above.length + below.length > 0) {
    const outside = [
      above.length > 0 && `Above 55%: ${listed(above, 6)}.`,
      below.length > 0 && `Below 45%: ${listed(below.reverse(), 6)}.`,
    ];
    return [{ headline: `The ${plural} are not even.`, text: [range, ...outside].filter(Boolean).join(" ") }];
  }
  const isKnown = rated.every(({ winRate }) => winRate.low >= 0.5 - EVEN && winRate.high <= 0.5 + EVEN);
  const headline = isKnown
    ? `Against the field, the ${plural}${rated.length < standings.length ? " that have a win rate" : ""} are within 45% to 55%.`
    : `It takes more battles to tell whether the ${plural} are within 45% to 55%.`;
  return [{ headline, text: range }];
}

/** Even win rates against the field can hide a pair that is far from even. */
function mostLopsided({ battles }: Group): Finding[] {
  const [most] = battles
    .filter(({ isStalemate }) => !isStalemate)
    .flatMap((battle) => SIDES.map((side) => ({ battle, side, rate: winRateIn(battle, side) })))
    .sort((one, other) => other.rate.low - one.rate.low);
  if (battles.length < 2 || !most || most.rate.low <= 0.5 + EVEN) return [];
  const names = namesOf(most.battle);
  const start = `The widest gap: ${names[most.side]} has a win rate of ${formatChance(most.rate)} against ${names[otherSide(most.side)]}.`;
  return [{ text: `${start} ${leadsText(most.battle)}`.trim() }];
}

function unequalPoints({ battles }: Group): Finding[] {
  const pairs = battles.filter((battle) => dearerSideIn(battle)).map(({ a, b }) => `${a} against ${b}`);
  return pairs.length > 0 ? [{ text: `The sides' points differ by 5% or more in ${listed(pairs)}.` }] : [];
}

export const matrixFindings = (groups: readonly Group[]): Finding[] =>
  groups.flatMap((group) => [
    ...stalemates(group),
    ...ranking(group),
    ...mostLopsided(group),
    ...unequalPoints(group),
  ]);
