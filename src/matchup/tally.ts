import { RuleError } from "../common/errors.js";
import type { Outcomes } from "../engines/plan.js";
import { zeros } from "../engines/vocabulary.js";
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
}

const UNHARMED = 0;
const WOUNDED = 1;

function add(histogram: number[], index: number, weight: number): void {
  const before = histogram[index];
  if (before === undefined)
    throw new RuleError("a rule gives a model a health or a wound level that it cannot have");
  histogram[index] = before + weight;
}

/** Reads final states as the matchup's game does. Only what the attack adds is counted as damage. */
export function tallyOf({ matchup, attack }: Prepared, { states, weights, events }: Outcomes): Tally {
  const { parts, points: price } = matchup.target;
  const levelCount = matchup.system.levels.length;
  let models = 0;
  let health = 0;
  for (const [index, part] of parts.entries()) {
    models += part.models;
    health += part.models * (attack.health[index] ?? 0);
  }
  const points = price !== null && parts.length > 1 ? new Map<number, number>() : undefined;
  const tally = {
    kills: zeros(models + 1),
    damage: zeros(health + 1),
    levels: zeros(levelCount),
    events: [...events],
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
      const part = parts[index] as (typeof parts)[number];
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
  return tally;
}

/** Adds `more` into `tally`, if there is one yet. */
export function addTally(tally: Tally | undefined, more: Tally): Tally {
  if (!tally) return more;
  for (const key of ["kills", "damage", "levels", "events"] as const) {
    for (const [index, weight] of more[key].entries()) add(tally[key], index, weight);
  }
  for (const [worth, weight] of more.points ?? [])
    tally.points?.set(worth, (tally.points.get(worth) ?? 0) + weight);
  return tally;
}
