import type { MissingField } from "../../experiment/model/engage.js";
import type { Situation } from "../../experiment/model/experiment.js";
import { matchupOf } from "../../experiment/model/matchups.js";
import { type Probe, probe } from "../../experiment/model/probe.js";
import type { Unit, Weapon } from "../../systems/unit.js";
import type { Built } from "./draft.js";

/** How an attacker fares in each situation. It meets itself, as only its own lacks matter. */
export type Trial = ReadonlyMap<Situation, Probe>;

const known = new WeakMap<Unit, Trial>();

export function trialOf(built: Built, attacker: Unit): Trial {
  const meeting = (situation: Situation) => probe(matchupOf(built, attacker, attacker, situation), true);
  const trial =
    known.get(attacker) ?? new Map(built.situations.map((situation) => [situation, meeting(situation)]));
  known.set(attacker, trial);
  return trial;
}

export const carrying = (unit: Unit, weapon: Weapon): Unit => ({
  ...unit,
  parts: unit.parts.map((part) => ({ ...part, weapons: [{ weapon, copies: part.models }] })),
});

export const lacksIn = (trial: Trial, situations: Iterable<Situation> = trial.keys()): MissingField[] =>
  [...situations].flatMap((situation) => trial.get(situation)?.attackerLacks ?? []);

/** The situations in which it attacks; none if it lacks a field for any of them. */
export const usesIn = (trial: Trial, situations: readonly Situation[], needsWeapon: boolean): Situation[] =>
  lacksIn(trial, situations).length > 0
    ? []
    : situations.filter((situation) => trial.get(situation)?.[needsWeapon ? "armed" : "attacks"]);

/** All the situations, or just one, whichever lets the most attacks be made. */
export function bestSituations(
  { situations }: Built,
  trials: readonly Trial[],
  needsWeapon: boolean,
): readonly Situation[] {
  const attacksIn = (some: readonly Situation[]) =>
    trials.reduce((total, trial) => total + usesIn(trial, some, needsWeapon).length, 0);
  const choices = [...situations.map((situation) => [situation]), situations];
  const most = Math.max(...choices.map(attacksIn));
  return most === 0 ? [] : (choices.find((some) => attacksIn(some) === most) ?? []);
}

export const describeLacks = (lacks: readonly MissingField[]): string =>
  `no ${[...new Set(lacks.map(({ field }) => field))].join(" or ")}`;
