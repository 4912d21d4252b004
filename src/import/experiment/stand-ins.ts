import { readSource } from "../../experiment/read/experiment.js";
import type { JsonObject } from "../../fields/data.js";
import { writeProfile } from "../../fields/field.js";
import type { System } from "../../systems/system.js";
import type { Named, Part } from "../../systems/unit.js";
import type { Draft } from "./draft.js";

// Files with no unit that can attack, or none that can be attacked, borrow from the game's starter experiment.

async function starterOf(system: System) {
  const { parseSource } = await import("../../experiment/source/parse.js");
  return readSource(parseSource(system.starter ?? "", system.id), { system });
}

function borrow(
  { system, weapons, units }: Draft,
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
export async function borrowTargets(draft: Draft): Promise<string[]> {
  return (await starterOf(draft.system)).targets
    .flatMap(({ parts }) => parts.slice(0, 1))
    .map((part) =>
      borrow(draft, part, { models: part.models, ...(part.points === null ? {} : { points: part.points }) }),
    );
}

/** Adds one model to carry weapons. With `isArmed` it brings the starter's first weapon. */
export async function borrowAttacker(draft: Draft, isArmed: boolean): Promise<string[]> {
  const parts = (await starterOf(draft.system)).attackers[0]?.parts.slice(0, 1) ?? [];
  return parts.map((part) => {
    const weapons = part.weapons.slice(0, isArmed ? 1 : 0).map(({ weapon }) => borrow(draft, weapon, {}));
    return borrow(draft, part, weapons.length > 0 ? { weapons } : {});
  });
}
