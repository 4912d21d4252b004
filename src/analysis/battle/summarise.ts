import { formatNumber } from "../../common/numbers.js";
import { scenariosOf } from "../../experiment/model/battle.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { winRateOf } from "../duel/scores.js";
import type { BattleEngine } from "./batches.js";
import type { Battle, BattleSideResult, BattleStanding, BattleUnitResult } from "./results.js";
import { type Pairing, type Side, sidesOf } from "./sides.js";
import { addSums, type BattleTally, noScores, scoreOf } from "./tally.js";

/** With this share of draws, or of battles in which no one is hurt, a pairing is a stalemate. */
export const STALEMATE = 0.5;

export const DICE_NOTE = "These battles have too many states for tables, so they ran on the dice engine.";

const percent = (share: number): string => `${formatNumber(Math.round(100 * share))}%`;

function stalemateNote({ a, b }: Pairing, bloodless: number, draws: number): string | undefined {
  const start = `${a.name} against ${b.name} is a stalemate, which says nothing of balance`;
  if (bloodless >= STALEMATE)
    return `${start}: in ${percent(bloodless)} of the battles, neither side hurt the other.`;
  return draws >= STALEMATE ? `${start}: ${percent(draws)} of the battles were draws.` : undefined;
}

export function summariseBattle(
  experiment: Experiment,
  pairing: Pairing,
  tally: BattleTally,
  engine: BattleEngine,
): Battle {
  const played = scenariosOf(experiment).flatMap((scenario) => {
    const scores = tally.scores.get(scenario.name);
    return scores ? [{ scenario, scores }] : [];
  });
  const hasLists = pairing.a.kind === "faction" || pairing.b.kind === "faction";
  const total = played.reduce((all, { scores }) => addSums(all, scores), noScores());
  const trials = total.battles;
  const score = scoreOf(total);
  const sideOf = (side: Side, { sums }: BattleTally["sides"][number]): BattleSideResult => ({
    ...side,
    points: Number((sums.points / trials).toPrecision(12)),
    fromObjectives: sums.fromObjectives / trials,
    fromKills: sums.fromKills / trials,
  });
  const unitsOf = (side: "a" | "b", { units }: BattleTally["sides"][number]): BattleUnitResult[] => {
    const all = [...units].map(([name, { count, points, destroyed, lost, held, survived }]) => ({
      side,
      name,
      count: count / trials,
      points: Number((points / count).toPrecision(12)),
      destroyed: destroyed / count,
      lost: lost / count,
      held: held / count,
      survives: survived / count,
    }));
    return pairing[side].kind === "army" ? all : all.sort((one, other) => (one.name < other.name ? -1 : 1));
  };
  const bloodless = tally.bloodless / trials;
  const stalemate = stalemateNote(pairing, bloodless, score.draw.mean);
  const fellBack = engine === "dice" && experiment.engine !== "dice";
  return {
    a: pairing.a.name,
    b: pairing.b.name,
    ...score,
    sides: { a: sideOf(pairing.a, tally.sides[0]), b: sideOf(pairing.b, tally.sides[1]) },
    engine,
    trials,
    bloodless,
    isStalemate: stalemate !== undefined,
    margins: tally.margins.map((count) => count / trials),
    units: [...unitsOf("a", tally.sides[0]), ...unitsOf("b", tally.sides[1])],
    scenarios: played.map(({ scenario, scores }) => ({
      scenario: scenario.name,
      trials: scores.battles,
      budget: hasLists ? sidesOf(experiment).budgetOf(pairing, scenario) : null,
      ...scoreOf(scores),
    })),
    notes: [...(stalemate ? [stalemate] : []), ...(fellBack ? [DICE_NOTE] : [])],
  };
}

/** An army's win rate is against all that it met, and a faction's against other factions, if it met any. */
export function standingsOf(sides: readonly Side[], battles: readonly Battle[]): BattleStanding[] {
  const standings = sides.map((side) => {
    const met = battles.flatMap((battle) =>
      (["a", "b"] as const).flatMap((own) => {
        const { kind, name } = battle.sides[own];
        if (kind !== side.kind || name !== side.name) return [];
        const win = (own === "a" ? battle.winA : battle.winB).mean;
        const opponent = battle.sides[own === "a" ? "b" : "a"];
        return [{ battle, opponent, win, draw: battle.draw.mean, fights: battle.trials }];
      }),
    );
    const alike = met.filter(({ opponent }) => opponent.kind === side.kind);
    const scores = (alike.length > 0 ? alike : met).filter(({ battle }) => !battle.isStalemate);
    return { ...side, winRate: scores.length > 0 ? winRateOf(scores) : null };
  });
  const rate = ({ winRate }: BattleStanding): number => winRate?.mean ?? -1;
  return standings.sort((one, other) =>
    one.kind === other.kind ? rate(other) - rate(one) : one.kind === "army" ? -1 : 1,
  );
}
