import type { Problem } from "../../common/errors.js";
import { readExperiment } from "../../experiment/read/experiment.js";
import type { JsonObject } from "../../fields/data.js";
import type { System } from "../../systems/system.js";
import { type Checkpoint, mapWithCheckpoints } from "../checkpoint.js";
import type { Imported, ImportResult } from "../imported.js";
import { Draft, SITUATIONS } from "./draft.js";
import { chooseLineup } from "./lineup.js";
import { sized, spelt } from "./spell.js";
import { toYaml } from "./yaml.js";

/** A first run of a large import should take seconds, so its matchups share about this many trials. */
const TRIALS_IN_ALL = 1e8;
const TRIALS = { fewest: 1e4, usual: 1e6 };

const hasUnmodelled = ({ unmodelled }: JsonObject): boolean =>
  Array.isArray(unmodelled) && unmodelled.length > 0;

/** Makes imported profiles into an experiment, and reads it back to be sure that it runs. */
export async function compose(
  system: System,
  imported: Imported,
  checkpoint: Checkpoint,
): Promise<ImportResult> {
  const mapped = async (
    profiles: ReadonlyMap<string, JsonObject>,
    change: (profile: JsonObject) => JsonObject,
  ) =>
    new Map(
      await mapWithCheckpoints(profiles, checkpoint, ([name, profile]) => [name, change(profile)] as const),
    );
  const draft = new Draft(system, imported, checkpoint);
  const { attackers, targets, situations: names, matchups, units: wholeUnits } = await chooseLineup(draft);
  const weapons = await mapped(draft.weapons, (weapon) => spelt(system.weapon, weapon));
  const units = await mapped(draft.units, (unit) => spelt(system.unit, unit));
  const trials = Math.max(TRIALS.fewest, 10 ** Math.floor(Math.log10(TRIALS_IN_ALL / matchups)));
  const head = { system: system.id, title: imported.title, ...(trials < TRIALS.usual ? { trials } : {}) };
  const situations = Object.entries(SITUATIONS).filter(([name]) => names.includes(name));
  const yaml = toYaml(system, { head, weapons, units, attackers, targets, situations });
  const experiment = {
    ...head,
    weapons: Object.fromEntries(weapons),
    units: Object.fromEntries(await mapped(units, sized)),
    attackers,
    targets,
    situations: Object.fromEntries(situations),
  };
  await checkpoint();
  const remarks = readExperiment(experiment, { system }).warnings;
  const ownWeapons = [...weapons].filter(([name]) => imported.weapons.has(name));
  return {
    yaml,
    experiment,
    counts: {
      weapons: ownWeapons.length,
      units: wholeUnits,
      withUnmodelled: [...weapons.values(), ...units.values()].filter(hasUnmodelled).length,
    },
    warnings: [...draft.warnings, ...remarks.map(({ field, message }): Problem => ({ field, message }))],
    skipped: draft.skipped,
  };
}
