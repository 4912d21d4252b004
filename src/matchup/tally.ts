import { RuleError } from "../common/errors.js";
import { sum } from "../common/statistics.js";
import type { Outcomes } from "../engines/plan.js";
import { zeros } from "../engines/vocabulary.js";
import type { Attack } from "../systems/attack.js";
import type { Part } from "../systems/unit.js";
import type { Prepared } from "./prepare.js";

/**
 * Histograms of what trials did to the target. From a sampling engine every entry is a whole number, so
 * tallies add up to the same in any order; from the exact engine they are chances.
 */
export interface Tally {
  readonly kills: number[];
  readonly damage: number[];
  /** Models at each wound level. */
  readonly levels: number[];
  readonly events: number[];
  /** By the points damaged, for a priced target of several parts. For one part they follow from `damage`. */
  readonly points: Map<number, number> | undefined;
  /** Where the attack can hurt its attacker. */
  readonly attackerDamage?: number[];
  /** One histogram for each of the game's counters. */
  readonly counters?: number[][];
  readonly attackerCounters?: number[][];
  /** One histogram for each stage whose distribution is asked for. */
  readonly stages?: number[][];
}

const UNHARMED = 0;
const WOUNDED = 1;

const IMPOSSIBLE_WOUND = "a rule gives a model a health or a wound level that it cannot have";

function add(histogram: number[], index: number, weight: number, fault = IMPOSSIBLE_WOUND): void {
  const before = histogram[index];
  if (before === undefined) throw new RuleError(fault);
  histogram[index] = before + weight;
}

/** Reads final states as the matchup's game does. Only what the attack adds is counted as damage. */
export function tallyOf(prepared: Prepared, outcomes: Outcomes): Tally {
  const { matchup, attack } = prepared;
  const { states, weights, events } = outcomes;
  const { parts, points: price } = matchup.target;
  const levelCount = matchup.system.levels.length;
  let models = 0;
  let health = 0;
  for (let index = 0; index < parts.length; index++) {
    const count = (parts[index] as Part).models;
    models += count;
    health += count * (attack.health[index] ?? 0);
  }
  const points = price !== null && parts.length > 1 ? new Map<number, number>() : undefined;
  const tally = {
    kills: zeros(models + 1),
    damage: zeros(health + 1),
    levels: zeros(levelCount),
    events: events.slice(),
    points,
  };
  const before = attack.wounds(attack.start()).lost;
  for (let outcome = 0; outcome < states.length; outcome++) {
    const weight = weights[outcome] as number;
    if (weight === 0) continue;
    const { lost, levels } = attack.wounds(states[outcome]);
    let model = 0;
    let kills = 0;
    let wounded = 0;
    let damage = 0;
    let worth = 0;
    for (let index = 0; index < parts.length; index++) {
      const part = parts[index] as Part;
      const full = attack.health[index] as number;
      let partDamage = 0;
      for (const end = model + part.models; model < end; model++) {
        const taken = lost[model] as number;
        partDamage += Math.min(taken, full) - (before[model] as number);
        if (taken >= full) kills++;
        else if (taken > 0) wounded++;
        if (levels) add(tally.levels, levels[model] as number, weight);
      }
      damage += partDamage;
      worth += (partDamage * (part.points ?? 0)) / (part.models * full);
    }
    add(tally.kills, kills, weight);
    add(tally.damage, damage, weight);
    points?.set(worth, (points.get(worth) ?? 0) + weight);
    if (levels) continue;
    add(tally.levels, UNHARMED, (models - kills - wounded) * weight);
    add(tally.levels, WOUNDED, wounded * weight);
    add(tally.levels, levelCount - 1, kills * weight);
  }
  return attack.attacker || matchup.system.counters ? { ...tally, ...lastingOf(prepared, outcomes) } : tally;
}

/** The attacker's damage, and both sides' counters. */
function lastingOf({ matchup, attack }: Prepared, { states, weights }: Outcomes): Partial<Tally> {
  const declared = Object.entries(matchup.system.counters ?? {});
  const histogramOf = (most: number, valueIn: (state: unknown) => number, fault: string): number[] => {
    const histogram = zeros(most + 1);
    for (const [outcome, weight] of weights.entries())
      if (weight > 0) add(histogram, valueIn(states[outcome]), weight, fault);
    return histogram;
  };
  const countersOf = (side: Pick<Attack, "wounds">): number[][] =>
    declared.map(([name, { max }], index) =>
      histogramOf(
        max,
        (state) => side.wounds(state).counters?.[index] ?? 0,
        `a rule gives "${name}" a value that is no whole number from 0 to ${max}`,
      ),
    );
  const counters = countersOf(attack);
  const own = attack.attacker;
  if (!own) return { counters };
  if (!own.canBeHurt) return { counters, attackerCounters: countersOf(own) };
  const health = matchup.attacker.parts.flatMap(({ models }, part) =>
    new Array<number>(models).fill(own.health[part] ?? 0),
  );
  const lostIn = (state: unknown): number =>
    sum(own.wounds(state).lost.map((lost, model) => Math.min(lost, health[model] ?? 0)));
  const before = lostIn(attack.start());
  const attackerDamage = histogramOf(sum(health), (state) => lostIn(state) - before, IMPOSSIBLE_WOUND);
  return { counters, attackerCounters: countersOf(own), attackerDamage };
}

/** A stage's histogram is only as long as its highest count so far. */
function addHistogram(histogram: number[], more: readonly number[]): void {
  for (const [index, weight] of more.entries()) histogram[index] = (histogram[index] ?? 0) + weight;
}

/** Adds `more` into `tally`, if there is one yet. */
export function addTally(tally: Tally | undefined, more: Tally): Tally {
  if (!tally) return more;
  for (const key of ["kills", "damage", "levels", "events", "attackerDamage"] as const)
    addHistogram(tally[key] ?? [], more[key] ?? []);
  for (const key of ["counters", "attackerCounters", "stages"] as const) {
    for (const [index, histogram] of (tally[key] ?? []).entries())
      addHistogram(histogram, more[key]?.[index] ?? []);
  }
  for (const [worth, weight] of more.points ?? [])
    tally.points?.set(worth, (tally.points.get(worth) ?? 0) + weight);
  return tally;
}
