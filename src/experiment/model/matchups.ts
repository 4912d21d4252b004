import type { Profile } from "../../fields/field.js";
import type { System } from "../../systems/system.js";
import type { Unit } from "../../systems/unit.js";
import type { Experiment, Situation } from "./experiment.js";

/** One attacker, one target and one situation, under a game's rules. */
export interface Matchup {
  readonly system: System;
  readonly rules: Profile;
  readonly attacker: Unit;
  readonly target: Unit;
  readonly situation: Situation;
}

export const matchupOf = (
  { system, rules }: Pick<Experiment, "system" | "rules">,
  attacker: Unit,
  target: Unit,
  situation: Situation,
): Matchup => ({
  system,
  rules,
  attacker: situation.variants?.get(attacker) ?? attacker,
  target: situation.variants?.get(target) ?? target,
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

export const describeMatchup = ({ attacker, target, situation }: Matchup): string =>
  `${attacker.name} against ${target.name} (${situation.name})`;
