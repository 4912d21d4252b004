import { exactly, meanInterval, momentsOf, wilsonInterval } from "../../common/statistics.js";
import { zeros } from "../../engines/vocabulary.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { unitAt } from "../../experiment/model/unit-keys.js";
import type { Estimate } from "../../matchup/results.js";
import { spreadOf } from "../../matchup/summarise.js";
import type { Standing } from "../../systems/system.js";
import { modelsIn, type Unit } from "../../systems/unit.js";
import { unitSizes } from "./armies.js";
import { type Endings, eachEnding } from "./endings.js";
import type { Duel, DuelOutcome } from "./results.js";
import { type Pairing, type Setup, scriptOf, sharesOf } from "./setups.js";
import { lastModels } from "./survivors.js";

/** An army's units, by how many of its models survive. Only the first living unit is ever attacked. */
function armyStandings(force: Unit, models: number): (survivors: number) => Standing[] {
  const units = unitSizes(force, models).map((size) => lastModels(force, size));
  return (survivors) => {
    let dead = models - survivors;
    return units.map((unit) => {
      const killed = Math.min(dead, modelsIn(unit));
      dead -= killed;
      return { force: unit, killed };
    });
  };
}

interface Account {
  readonly setup: Setup;
  readonly endings: Endings;
  /** The victory margin of each ending, in the order visited. */
  readonly margins: readonly (number | null)[];
}

function accountOf(experiment: Experiment, pairing: Pairing, setup: Setup, endings: Endings): Account {
  const { system } = experiment;
  const margins: (number | null)[] = [];
  if (system.victoryMargin) {
    const { forces } = scriptOf(experiment, pairing, setup.ground);
    const [ofA, ofB] = [armyStandings(forces.a, setup.modelsA), armyStandings(forces.b, setup.modelsB)];
    eachEnding(endings, (a, b) => margins.push(system.victoryMargin?.(ofA(a), ofB(b)) ?? null));
  }
  return { setup, endings, margins };
}

/** The outcome of some setups' fights together; `null` if none was played. */
function outcomeOf(accounts: readonly Account[], exact: boolean): DuelOutcome | null {
  const longest = (key: "rounds" | "winsA" | "winsB"): number[] =>
    zeros(accounts.reduce((most, { endings }) => Math.max(most, endings[key].length), 0));
  const [rounds, survivorsA, survivorsB] = [longest("rounds"), longest("winsA"), longest("winsB")];
  const totals = { winA: 0, winB: 0, draw: 0 };
  const weights: number[] = [];
  for (const { setup, endings } of accounts) {
    const scale = exact ? setup.weight : 1;
    for (const [round, weight] of endings.rounds.entries()) rounds[round]! += weight * scale;
    eachEnding(endings, (a, b, weight) => {
      survivorsA[a]! += weight * scale;
      survivorsB[b]! += weight * scale;
      totals[b === 0 ? "winA" : a === 0 ? "winB" : "draw"] += weight * scale;
      weights.push(weight * scale);
    });
  }
  const total = totals.winA + totals.winB + totals.draw;
  if (total === 0) return null;
  const trials = exact ? null : total;
  const chance = (weight: number): Estimate =>
    exact ? exactly(weight / total) : wilsonInterval(weight, total);
  const margins = accounts.flatMap(({ margins }) => margins).filter((margin) => margin !== null);
  const moments = margins.length === weights.length ? momentsOf(weights, total, margins) : null;
  const length = spreadOf(rounds, trials);
  return {
    winA: chance(totals.winA),
    winB: chance(totals.winB),
    draw: chance(totals.draw),
    // No fight ends before its first round.
    rounds: { ...length, low: Math.max(1, length.low) },
    survivorsA: spreadOf(survivorsA, trials),
    survivorsB: spreadOf(survivorsB, trials),
    victoryMargin: moments && (exact ? exactly(moments.mean) : meanInterval(moments, total, 1, -1)),
  };
}

/** A duel's results, from the endings of each of its setups. */
export function summariseDuel(
  experiment: Experiment,
  pairing: Pairing,
  setups: readonly Setup[],
  endings: readonly Endings[],
  { engine, trials, notes }: Pick<Duel, "engine" | "trials" | "notes">,
): Duel {
  const accounts = setups.map((setup, index) => accountOf(experiment, pairing, setup, endings[index]!));
  const outcome = (keep: (setup: Setup) => boolean): DuelOutcome | null =>
    outcomeOf(
      accounts.filter(({ setup }) => keep(setup)),
      trials === null,
    );
  const [aFirst, bFirst] = [outcome(({ first }) => first === "a"), outcome(({ first }) => first === "b")];
  const situations = sharesOf(experiment, pairing).flatMap(([place, weight]) => {
    if (typeof place !== "number") return [];
    const own = outcome(({ ground }) => ground === place);
    return own ? [{ situation: experiment.situations[place]!.name, weight, ...own }] : [];
  });
  const models = (key: "modelsA" | "modelsB"): number =>
    Number(setups.reduce((mean, setup) => mean + setup.weight * setup[key], 0).toPrecision(12));
  const [a, b] = [unitAt(experiment, pairing.a), unitAt(experiment, pairing.b)];
  return {
    a: a.name,
    b: b.name,
    pointsA: a.points,
    pointsB: b.points,
    modelsA: models("modelsA"),
    modelsB: models("modelsB"),
    engine,
    trials,
    ...outcome(() => true)!,
    halves: aFirst && bFirst && { aFirst, bFirst },
    situations,
    notes,
  };
}
