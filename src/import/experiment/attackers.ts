import type { Situation } from "../../experiment/model/experiment.js";
import type { Json } from "../../fields/data.js";
import type { Unit } from "../../systems/unit.js";
import { mapWithCheckpoints } from "../checkpoint.js";
import type { CheckedProfiles, ExperimentDraft } from "./draft.js";
import { addExampleAttacker } from "./examples.js";
import {
  armedWith,
  bestSituations,
  describeMissing,
  missingFieldsIn,
  probesOf,
  situationsAttackedIn,
} from "./probes.js";

export interface Attackers {
  /** As the experiment lists them under `attackers`. One with `eachWeapon` stands for several units. */
  readonly entries: readonly Json[];
  readonly units: readonly Unit[];
  /** The situations in which they can attack. */
  readonly situations: readonly Situation[];
}

const MOST_CARRIERS_TRIED = 10;

async function unitsAttacking(
  draft: ExperimentDraft,
  checked: CheckedProfiles,
  units: readonly Unit[],
): Promise<Attackers> {
  const probed = await mapWithCheckpoints(units, draft.checkpoint, (unit) => ({
    unit,
    probes: probesOf(checked, unit),
  }));
  const situations = bestSituations(
    checked,
    probed.map(({ probes }) => probes),
    false,
  );
  const able = probed
    .filter(({ probes }) => situationsAttackedIn(probes, situations, false).length > 0)
    .map(({ unit }) => unit);
  const chosen = new Set(able);
  const reasons = probed
    .filter(({ unit }) => !chosen.has(unit))
    .map(
      ({ unit, probes }) =>
        [
          unit.name,
          missingFieldsIn(probes, situations).length > 0
            ? describeMissing(missingFieldsIn(probes, situations))
            : "nothing to attack with",
        ] as const,
    );
  if (able.length > 0) draft.warnLeftOut("attackers", reasons);
  return { entries: able.map(({ name }) => name), units: able, situations };
}

interface WeaponAttackers extends Attackers {
  /** Why each weapon that is left out cannot be used. */
  readonly reasons: readonly (readonly [name: string, why: string])[];
}

/** One attacker for each weapon that the carrier can use. */
async function weaponsAttacking(
  draft: ExperimentDraft,
  checked: CheckedProfiles,
  carrier: Unit,
): Promise<WeaponAttackers> {
  const probed = await mapWithCheckpoints(checked.weapons.values(), draft.checkpoint, (weapon) => {
    const unit = armedWith(carrier, weapon);
    return { name: weapon.name, unit, probes: probesOf(checked, unit) };
  });
  const situations = bestSituations(
    checked,
    probed.map(({ probes }) => probes),
    true,
  );
  const usable = probed.filter(({ probes }) => situationsAttackedIn(probes, situations, true).length > 0);
  const chosen = new Set(usable);
  const reasons = probed
    .filter((each) => !chosen.has(each))
    .map(
      ({ name, probes }) =>
        [
          name,
          missingFieldsIn(probes).length > 0
            ? describeMissing(missingFieldsIn(probes))
            : "unusable at this distance or in this phase",
        ] as const,
    );
  const entries = [{ unit: carrier.name, eachWeapon: usable.map(({ name }) => name) }];
  return { entries, units: usable.map(({ unit }) => unit), situations, reasons };
}

/** Adds an invented model to carry the weapons. A field that they need and it lacks gets an example value. */
async function addExampleCarrier(
  draft: ExperimentDraft,
): Promise<{ checked: CheckedProfiles; carrier: Unit | undefined }> {
  const [name = ""] = await addExampleAttacker(draft, false);
  const first = await draft.build();
  const bare = first.units.get(name);
  const missing = bare
    ? await mapWithCheckpoints(first.weapons.values(), draft.checkpoint, (weapon) =>
        missingFieldsIn(probesOf(first, armedWith(bare, weapon))),
      )
    : [];
  const examples = missing
    .flat()
    .filter(({ kind }) => kind === "unit")
    .map(({ field }) => [field, draft.system.unit[field]?.kind.example]);
  draft.units.set(name, { ...draft.units.get(name), ...Object.fromEntries(examples) });
  const checked = await draft.build();
  return { checked, carrier: checked.units.get(name) };
}

/** For files whose units carry no weapons: the unit that can use the most carries each weapon in turn. */
async function eachWeaponAttacking(
  draft: ExperimentDraft,
  checked: CheckedProfiles,
  units: readonly Unit[],
): Promise<Attackers | undefined> {
  const carriers = units.filter(({ name, parts }) => parts[0]?.name === name).slice(0, MOST_CARRIERS_TRIED);
  const tried: WeaponAttackers[] = [];
  for (const carrier of carriers) tried.push(await weaponsAttacking(draft, checked, carrier));
  let attackers = tried.sort((a, b) => b.units.length - a.units.length)[0];
  if (!attackers?.units.length) {
    const added = await addExampleCarrier(draft);
    attackers = added.carrier && (await weaponsAttacking(draft, added.checked, added.carrier));
    const name = added.carrier?.name ?? "";
    if (attackers?.units.length)
      draft.warnings.push({
        message: `no unit can use the weapons, so "${name}", an invented one, carries each in turn.`,
      });
    else draft.units.delete(name);
  }
  draft.warnLeftOut("attackers", attackers?.reasons ?? []);
  return attackers?.units.length ? attackers : undefined;
}

async function exampleAttackers(draft: ExperimentDraft): Promise<Attackers> {
  const names = await addExampleAttacker(draft, true);
  const checked = await draft.build();
  draft.warnings.push({
    message: `nothing that was read can attack, so the attacker is "${names.join()}", an invented one.`,
  });
  return unitsAttacking(
    draft,
    checked,
    names.flatMap((name) => checked.units.get(name) ?? []),
  );
}

/** The units with their own weapons; failing that, each weapon in turn; failing that, an invented attacker. */
export async function chooseAttackers(
  draft: ExperimentDraft,
  checked: CheckedProfiles,
  units: readonly Unit[],
): Promise<Attackers> {
  const areArmed = units.some(({ parts }) => parts.some(({ weapons }) => weapons.length > 0));
  const withOwn = async () => {
    const attackers = await unitsAttacking(draft, checked, units);
    return attackers.units.length > 0 ? attackers : undefined;
  };
  const withEach = () => (checked.weapons.size > 0 ? eachWeaponAttacking(draft, checked, units) : undefined);
  return (
    (areArmed ? ((await withOwn()) ?? (await withEach())) : ((await withEach()) ?? (await withOwn()))) ??
    exampleAttackers(draft)
  );
}
