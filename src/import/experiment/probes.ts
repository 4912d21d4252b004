import type { MissingField } from "../../experiment/model/engage.js";
import type { Situation } from "../../experiment/model/experiment.js";
import { type Probe, probe } from "../../experiment/model/probe.js";
import type { Unit, Weapon } from "../../systems/unit.js";
import type { CheckedProfiles } from "./draft.js";

/**
 * For each situation, whether a unit can attack and which fields it lacks. Any target will do, so it is its
 * own.
 */
export type Probes = ReadonlyMap<Situation, Probe>;

const known = new WeakMap<Unit, Probes>();

export function probesOf(checked: CheckedProfiles, attacker: Unit): Probes {
  const probeIn = (situation: Situation) =>
    probe(
      {
        system: checked.system,
        rules: checked.rules,
        attacker: attacker,
        target: attacker,
        situation: situation,
      },
      true,
    );
  const probes =
    known.get(attacker) ?? new Map(checked.situations.map((situation) => [situation, probeIn(situation)]));
  known.set(attacker, probes);
  return probes;
}

export const armedWith = (unit: Unit, weapon: Weapon): Unit => ({
  ...unit,
  parts: unit.parts.map((part) => ({ ...part, weapons: [{ weapon, copies: part.models }] })),
});

export const missingFieldsIn = (
  probes: Probes,
  situations: Iterable<Situation> = probes.keys(),
): MissingField[] => [...situations].flatMap((situation) => probes.get(situation)?.attackerLacks ?? []);

/** The situations in which it attacks; none if it lacks a field for any of them. */
export const situationsAttackedIn = (
  probes: Probes,
  situations: readonly Situation[],
  needsWeapon: boolean,
): Situation[] =>
  missingFieldsIn(probes, situations).length > 0
    ? []
    : situations.filter((situation) => probes.get(situation)?.[needsWeapon ? "armed" : "attacks"]);

/** All the situations, or just one, whichever lets the most attacks be made. */
export function bestSituations(
  { situations }: CheckedProfiles,
  probed: readonly Probes[],
  needsWeapon: boolean,
): readonly Situation[] {
  const attacksIn = (some: readonly Situation[]) =>
    probed.reduce((total, probes) => total + situationsAttackedIn(probes, some, needsWeapon).length, 0);
  const choices = [...situations.map((situation) => [situation]), situations];
  const most = Math.max(...choices.map(attacksIn));
  return most === 0 ? [] : (choices.find((some) => attacksIn(some) === most) ?? []);
}

export const describeMissing = (missing: readonly MissingField[]): string =>
  `no ${[...new Set(missing.map(({ field }) => field))].join(" or ")}`;
