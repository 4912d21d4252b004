import { InputError } from "../../common/errors.js";
import { LIMITS } from "../../common/limits.js";
import { formatNumber } from "../../common/numbers.js";
import { listed } from "../../common/words.js";
import { scenariosOf } from "../../experiment/model/battle.js";
import { BUDGET } from "../../experiment/model/battle-settings.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { Names } from "../../fields/names.js";
import type { Unit } from "../../systems/unit.js";
import { readArgument, readOptional } from "../arguments.js";
import { pairsOf } from "../duel/scores.js";
import { type BattleInspection, inspectBattles } from "./inspect.js";
import { type Pairing, type Side, sidesOf } from "./sides.js";

export interface BattleOptions {
  /** The size of a faction's random lists. By default the file's `budget`, or the price of the army that it faces. */
  readonly budget?: number;
}

/** The battles to be fought, checked before any dice are rolled. */
export interface BattleSchedule extends BattleInspection {
  readonly sides: readonly Side[];
  readonly pairings: readonly Pairing[];
  /** What the user should act on. */
  readonly warnings: readonly string[];
}

/** Throws an `InputError` if no list can be bought. */
export function factionSides(experiment: Experiment): Side[] {
  const factions = sidesOf(experiment).factions.map(({ name }): Side => ({ kind: "faction", name }));
  if (factions.length > 0) return factions;
  const message = 'no unit has a price, so no list can be bought. Give the units "points".';
  throw new InputError([{ ...experiment.locate(["units"]), message }]);
}

function allSides(experiment: Experiment): { armies: Side[]; factions: Side[] } {
  const armies = [...experiment.armies.keys()].map((name): Side => ({ kind: "army", name }));
  const hasOnlyArmies = armies.length > 0 && sidesOf(experiment).factions.length === 0;
  return { armies, factions: hasOnlyArmies ? [] : factionSides(experiment) };
}

/** An army goes before a faction of the same name, which is then `faction=League`. */
function sideNamed(experiment: Experiment, argument: string, typed: string): Side {
  const { armies, factions } = allSides(experiment);
  const byName = new Map([...factions, ...armies].map((side) => [side.name, side]));
  const [, faction] = /^faction ?= ?(.+)$/i.exec(typed) ?? [];
  const among = faction && !byName.has(typed) ? new Map(factions.map((side) => [side.name, side])) : byName;
  const names = new Names(among === byName ? "an army or a faction" : "a faction", among.keys(), (name) =>
    experiment.units.has(name)
      ? ` That is a unit: put it in one of the file's "armies", or use a duel.`
      : undefined,
  );
  return among.get(readArgument(argument, () => names.read(among === byName ? typed : faction!)))!;
}

function warningsOn(experiment: Experiment, pairings: readonly Pairing[]): string[] {
  const sides = sidesOf(experiment);
  const warnings = new Set<string>();
  for (const pairing of pairings) {
    for (const { kind, name } of [pairing.a, pairing.b]) {
      if (kind === "army") continue;
      if (sides.unpriced.length > 0)
        warnings.add(`Random lists leave out what has no price: ${listed(sides.unpriced)}.`);
      for (const scenario of scenariosOf(experiment)) {
        const [lists, budget] = [sides.lists(name), sides.budgetOf(pairing, scenario)];
        lists.checkBudget(budget);
        if (lists.mostPoints >= budget) continue;
        warnings.add(
          `${name} cannot fill a budget of ${formatNumber(budget)} points: all that its limits allow costs ` +
            `${formatNumber(lists.mostPoints)}, before options. Lower the budget, or raise a unit's "limit".`,
        );
      }
    }
  }
  return [...warnings];
}

export function scheduleOf(
  experiment: Experiment,
  pairs: readonly (readonly [Side, Side])[],
  options: BattleOptions,
): BattleSchedule {
  const known = sidesOf(experiment);
  const budget = readOptional("budget", BUDGET, options.budget) ?? null;
  const pairings = pairs.map(([a, b]) => ({ a, b, budget }));
  const sides = [...new Map(pairs.flat().map((side) => [JSON.stringify(side), side])).values()];
  const units = sides.flatMap(({ kind, name }): Unit[] =>
    kind === "army"
      ? known.army(name).map(({ unit }) => unit)
      : known.lists(name).faction.units.map((unit) => experiment.roster.unit({ unit })),
  );
  const warnings = warningsOn(experiment, pairings);
  if (budget !== null && sides.every(({ kind }) => kind === "army"))
    warnings.push(
      "The budget changes nothing here: it sizes a faction's random lists, and these are named armies.",
    );
  return { sides, pairings, warnings, ...inspectBattles(experiment, [...new Set(units)]) };
}

export const scheduleBattle = (
  experiment: Experiment,
  a: string,
  b: string,
  options: BattleOptions,
): BattleSchedule =>
  scheduleOf(experiment, [[sideNamed(experiment, "A", a), sideNamed(experiment, "B", b)]], options);

/**
 * Every pair of armies, and every pair of factions. A file's only army meets each faction, and where there is
 * nothing else, its only faction meets itself.
 */
export function scheduleEveryPair(experiment: Experiment, options: BattleOptions): BattleSchedule {
  const { armies, factions } = allSides(experiment);
  if (Math.max(armies.length, factions.length) > LIMITS.tournamentUnits)
    throw new InputError(
      `There are too many sides for every pair to fight: the limit is ${LIMITS.tournamentUnits}. Name two.`,
    );
  const among = (sides: readonly Side[]) =>
    pairsOf(sides.length).map(([a, b]) => [sides[a]!, sides[b]!] as const);
  const pairs = [
    ...(armies.length === 1 ? factions.map((faction) => [armies[0]!, faction] as const) : among(armies)),
    ...among(factions),
  ];
  const only = (armies[0] ?? factions[0])!;
  return scheduleOf(experiment, pairs.length > 0 ? pairs : [[only, only]], options);
}
