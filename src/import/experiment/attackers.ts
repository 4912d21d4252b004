import type { Situation } from "../../experiment/model/experiment.js";
import type { Json } from "../../fields/data.js";
import type { Unit } from "../../systems/unit.js";
import { mapWithCheckpoints } from "../checkpoint.js";
import type { Built, Draft } from "./draft.js";
import { borrowAttacker } from "./stand-ins.js";
import { bestSituations, carrying, describeLacks, lacksIn, trialOf, usesIn } from "./trial.js";

/** The lines of `attackers`, the forces that they make, and the situations in which those can attack. */
export interface Attack {
  readonly entries: readonly Json[];
  readonly forces: readonly Unit[];
  readonly situations: readonly Situation[];
}

const MOST_CARRIERS_TRIED = 10;

async function unitsAttacking(draft: Draft, built: Built, units: readonly Unit[]): Promise<Attack> {
  const trials = await mapWithCheckpoints(units, draft.checkpoint, (unit) => ({
    unit,
    trial: trialOf(built, unit),
  }));
  const situations = bestSituations(
    built,
    trials.map(({ trial }) => trial),
    false,
  );
  const forces = trials
    .filter(({ trial }) => usesIn(trial, situations, false).length > 0)
    .map(({ unit }) => unit);
  const chosen = new Set(forces);
  const reasons = trials
    .filter(({ unit }) => !chosen.has(unit))
    .map(
      ({ unit, trial }) =>
        [
          unit.name,
          lacksIn(trial, situations).length > 0
            ? describeLacks(lacksIn(trial, situations))
            : "nothing to attack with",
        ] as const,
    );
  if (forces.length > 0) draft.leaveOut("attackers", reasons);
  return { entries: forces.map(({ name }) => name), forces, situations };
}

interface WeaponAttack extends Attack {
  /** Why each weapon that is left out cannot be used. */
  readonly reasons: readonly (readonly [name: string, why: string])[];
}

/** One attacker for each weapon that the carrier can use. */
async function weaponsAttacking(draft: Draft, built: Built, carrier: Unit): Promise<WeaponAttack> {
  const trials = await mapWithCheckpoints(built.weapons.values(), draft.checkpoint, (weapon) => {
    const force = carrying(carrier, weapon);
    return { name: weapon.name, force, trial: trialOf(built, force) };
  });
  const situations = bestSituations(
    built,
    trials.map(({ trial }) => trial),
    true,
  );
  const usable = trials.filter(({ trial }) => usesIn(trial, situations, true).length > 0);
  const chosen = new Set(usable);
  const reasons = trials
    .filter((each) => !chosen.has(each))
    .map(
      ({ name, trial }) =>
        [
          name,
          lacksIn(trial).length > 0
            ? describeLacks(lacksIn(trial))
            : "unusable at this distance or in this phase",
        ] as const,
    );
  const entries = [{ unit: carrier.name, eachWeapon: usable.map(({ name }) => name) }];
  return { entries, forces: usable.map(({ force }) => force), situations, reasons };
}

/** A model to carry the weapons, with whatever the starter's lacks for them. */
async function borrowCarrier(draft: Draft): Promise<{ built: Built; carrier: Unit | undefined }> {
  const [name = ""] = await borrowAttacker(draft, false);
  const first = await draft.build();
  const bare = first.units.get(name);
  const lacks = bare
    ? await mapWithCheckpoints(first.weapons.values(), draft.checkpoint, (weapon) =>
        lacksIn(trialOf(first, carrying(bare, weapon))),
      )
    : [];
  const examples = lacks
    .flat()
    .filter(({ kind }) => kind === "unit")
    .map(({ field }) => [field, draft.system.unit[field]?.kind.example]);
  draft.units.set(name, { ...draft.units.get(name), ...Object.fromEntries(examples) });
  const built = await draft.build();
  return { built, carrier: built.units.get(name) };
}

/** Where no unit carries a weapon, the weapons are compared, in the hands of a unit that can use them. */
async function attackOfLooseWeapons(
  draft: Draft,
  built: Built,
  units: readonly Unit[],
): Promise<Attack | undefined> {
  const carriers = units.filter(({ name, parts }) => parts[0]?.name === name).slice(0, MOST_CARRIERS_TRIED);
  const tried: WeaponAttack[] = [];
  for (const carrier of carriers) tried.push(await weaponsAttacking(draft, built, carrier));
  let attack = tried.sort((a, b) => b.forces.length - a.forces.length)[0];
  if (!attack?.forces.length) {
    const borrowed = await borrowCarrier(draft);
    attack = borrowed.carrier && (await weaponsAttacking(draft, borrowed.built, borrowed.carrier));
    const name = borrowed.carrier?.name ?? "";
    if (attack?.forces.length)
      draft.warnings.push({
        message: `no unit can use the weapons, so "${name}", an invented one, carries each in turn.`,
      });
    else draft.units.delete(name);
  }
  draft.leaveOut("attackers", attack?.reasons ?? []);
  return attack?.forces.length ? attack : undefined;
}

async function borrowedAttack(draft: Draft): Promise<Attack> {
  const names = await borrowAttacker(draft, true);
  const built = await draft.build();
  draft.warnings.push({
    message: `nothing that was read can attack, so the attacker is "${names.join()}", an invented one.`,
  });
  return unitsAttacking(
    draft,
    built,
    names.flatMap((name) => built.units.get(name) ?? []),
  );
}

/** The units with their own weapons; failing that, each weapon in turn; failing that, an invented attacker. */
export async function chooseAttack(draft: Draft, built: Built, units: readonly Unit[]): Promise<Attack> {
  const areArmed = units.some(({ parts }) => parts.some(({ weapons }) => weapons.length > 0));
  const withOwn = async () => {
    const attack = await unitsAttacking(draft, built, units);
    return attack.forces.length > 0 ? attack : undefined;
  };
  const withEach = () => (built.weapons.size > 0 ? attackOfLooseWeapons(draft, built, units) : undefined);
  return (
    (areArmed ? ((await withOwn()) ?? (await withEach())) : ((await withEach()) ?? (await withOwn()))) ??
    borrowedAttack(draft)
  );
}
