import { readSource } from "../../experiment/read/experiment.js";
import type { JsonObject } from "../../fields/data.js";
import { writeProfile } from "../../fields/field.js";
import type { System } from "../../systems/system.js";
import type { Named, Part } from "../../systems/unit.js";
import type { ExperimentDraft } from "./draft.js";

// If no imported unit can attack, or none can be attacked, profiles are copied from the game's starter
// experiment and named "Example …".

async function starterOf(system: System) {
  const { parseSource } = await import("../../experiment/source/parse.js");
  return readSource(parseSource(system.starter ?? "", system.id), { system });
}

function addExample(
  { system, weapons, units }: ExperimentDraft,
  { kind, name, profile }: Named<Part["profile"]>,
  more: JsonObject,
): string {
  const profiles = kind === "unit" ? units : weapons;
  let free = `Example ${name}`;
  while (profiles.has(free)) free = `${free}+`;
  const stated = Object.entries(system[kind]).filter(
    ([field, declared]) => profile[field] !== declared.default,
  );
  profiles.set(free, { ...more, ...writeProfile(Object.fromEntries(stated), profile) });
  return free;
}

/** Adds the starter's targets to the draft, and gives their names. */
export async function addExampleTargets(draft: ExperimentDraft): Promise<string[]> {
  return (await starterOf(draft.system)).targets
    .flatMap(({ parts }) => parts.slice(0, 1))
    .map((part) =>
      addExample(draft, part, {
        models: part.models,
        ...(part.points === null ? {} : { points: part.points }),
      }),
    );
}

/** Adds one model to carry weapons. With `isArmed` it brings the starter's first weapon. */
export async function addExampleAttacker(draft: ExperimentDraft, isArmed: boolean): Promise<string[]> {
  const parts = (await starterOf(draft.system)).attackers[0]?.parts.slice(0, 1) ?? [];
  return parts.map((part) => {
    const weapons = part.weapons.slice(0, isArmed ? 1 : 0).map(({ weapon }) => addExample(draft, weapon, {}));
    return addExample(draft, part, weapons.length > 0 ? { weapons } : {});
  });
}
