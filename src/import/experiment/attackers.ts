import type { Situation } from "../../experiment/model/experiment.js";
import type { Json } from "../../fields/data.js";
import type { Unit } from "../../systems/unit.js";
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

function unitsAttacking(draft: Draft, built: Built, units: readonly Unit[]): Attack {
  const trials = units.map((unit) => ({ unit, trial: trialOf(built, unit) }));
  const situations = bestSituations(
    built,
    trials.map(({ trial }) => trial),
    false,
  );
  const forces = trials
    .filter(({ trial }) => usesIn(trial, situations, false).length > 0)
    .map(({ unit }) => unit);
  const reasons = trials
    .filter(({ unit }) => !forces.includes(unit))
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

/** One attacker for each weapon that the carrier can use. */
function weaponsAttacking(built: Built, carrier: Unit): Attack & { reasons: (readonly [string, string])[] } {
  const trials = [...built.weapons.values()].map((weapon) => {
    const force = carrying(carrier, weapon);
    return { name: weapon.name, force, trial: trialOf(built, force) };
  });
  const situations = bestSituations(
    built,
    trials.map(({ trial }) => trial),
    true,
  );
  const usable = trials.filter(({ trial }) => usesIn(trial, situations, true).length > 0);
  const reasons = trials
    .filter((each) => !usable.includes(each))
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
  const first = draft.build();
  const bare = first.units.get(name);
  const lacks = bare
    ? [...first.weapons.values()].flatMap((weapon) => lacksIn(trialOf(first, carrying(bare, weapon))))
    : [];
  const examples = lacks
    .filter(({ kind }) => kind === "unit")
    .map(({ field }) => [field, draft.system.unit[field]?.kind.example]);
  draft.units.set(name, { ...draft.units.get(name), ...Object.fromEntries(examples) });
  const built = draft.build();
  return { built, carrier: built.units.get(name) };
}

/** Where no unit carries a weapon, the weapons are compared, in the hands of a unit that can use them. */
async function attackOfLooseWeapons(
  draft: Draft,
  built: Built,
  units: readonly Unit[],
): Promise<Attack | undefined> {
  const carriers = units.filter(({ name, parts }) => parts[0]?.name === name).slice(0, MOST_CARRIERS_TRIED);
  let attack = carriers
    .map((unit) => weaponsAttacking(built, unit))
    .sort((a, b) => b.forces.length - a.forces.length)[0];
  if (!attack?.forces.length) {
    const borrowed = await borrowCarrier(draft);
    attack = borrowed.carrier && weaponsAttacking(borrowed.built, borrowed.carrier);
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
  const built = draft.build();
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
  const withOwn = () => {
    const attack = unitsAttacking(draft, built, units);
    return attack.forces.length > 0 ? attack : undefined;
  };
  const withEach = () => (built.weapons.size > 0 ? attackOfLooseWeapons(draft, built, units) : undefined);
  return (
    (areArmed ? (withOwn() ?? (await withEach())) : ((await withEach()) ?? withOwn())) ??
    borrowedAttack(draft)
  );
}
