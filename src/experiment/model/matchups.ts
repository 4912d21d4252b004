import type { Profile } from "../../fields/field.js";
import type { System } from "../../systems/system.js";
import type { Unit } from "../../systems/unit.js";
import type { ListedUnit } from "./definitions.js";
import type { Experiment, Situation } from "./experiment.js";

/** One attacker, one target and one situation, under a game's rules. */
export interface Matchup {
  readonly system: System;
  readonly rules: Profile;
  readonly attacker: Unit;
  readonly target: Unit;
  readonly situation: Situation;
  /** In a duel or a battle: how many models of each of the target's parts live, since effects die with them. */
  readonly living?: readonly number[];
  /** In a duel or a battle: the health lost by each of the target's parts behind the first that lives, if any. */
  readonly lostBehind?: readonly number[];
  /** In a battle: weapons and modes are chosen by the share of each side's health that they take. */
  readonly weighsOwnHarm?: boolean;
}

/** A unit as it is in a situation, where a sweep may have changed it. */
export const unitIn = (
  { roster }: Pick<Experiment, "roster">,
  unit: ListedUnit,
  { changes }: Situation,
): ListedUnit => (changes ? roster.with(changes).remake(unit) : unit);

export const matchupOf = (
  experiment: Pick<Experiment, "system" | "roster" | "rules">,
  attacker: ListedUnit,
  target: ListedUnit,
  situation: Situation,
): Matchup => ({
  system: experiment.system,
  rules: experiment.rules,
  attacker: unitIn(experiment, attacker, situation),
  target: unitIn(experiment, target, situation),
  situation,
});

export const matchupCount = ({ attackers, targets, situations }: Experiment): number =>
  attackers.length * targets.length * situations.length;

/** Matchups are ordered by attacker, then target, then situation. */
export function matchupAt(experiment: Experiment, index: number): Matchup {
  const { attackers, targets, situations } = experiment;
  const pair = Math.floor(index / situations.length);
  const attacker = attackers[Math.floor(pair / targets.length)];
  const target = targets[pair % targets.length];
  const situation = situations[index % situations.length];
  if (!attacker || !target || !situation) throw new RangeError(`There is no matchup ${index}.`);
  return matchupOf(experiment, attacker, target, situation);
}

/** The index that `matchupAt` takes, from the places of an attacker, a target and a situation. */
export const matchupIndex = (
  { targets, situations }: Experiment,
  attacker: number,
  target: number,
  situation: number,
): number => (attacker * targets.length + target) * situations.length + situation;

export const describeMatchup = ({ attacker, target, situation }: Matchup): string =>
  `${attacker.name} against ${target.name} (${situation.name})`;

/** A matchup with other sides. Like `partWith`, it gives every copy one shape. */
export const matchupWith = (
  matchup: Matchup,
  attacker: Unit,
  target = matchup.target,
  situation = matchup.situation,
): Matchup =>
  ({
    system: matchup.system,
    rules: matchup.rules,
    attacker,
    target,
    situation,
    living: matchup.living,
    lostBehind: matchup.lostBehind,
    weighsOwnHarm: matchup.weighsOwnHarm,
  }) satisfies Record<keyof Matchup, unknown>;
