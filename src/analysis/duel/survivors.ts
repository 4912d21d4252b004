import { copiesIn, modelsIn, type Part, type Unit } from "../../systems/unit.js";

/**
 * A part's last `models` models, with their weapons. Copies are dealt backwards, the last listed to the last
 * model to die, and wrap round.
 */
function lastOfPart(part: Part, models: number, levels?: readonly number[]): Part {
  const keptOfLast = (copies: number): number =>
    Math.floor(copies / part.models) * models + Math.min(copies % part.models, models);
  let toDeal = copiesIn(part.weapons);
  const weapons = part.weapons.flatMap(({ weapon, copies }) => {
    const kept = keptOfLast(toDeal) - keptOfLast(toDeal - copies);
    toDeal -= copies;
    return kept > 0 ? [{ weapon, copies: kept }] : [];
  });
  const points = part.points === null ? null : (part.points * models) / part.models;
  return { ...part, models, weapons, points, levels };
}

function forceOf({ name, points }: Unit, parts: readonly Part[]): Unit {
  return {
    name,
    parts,
    points: points === null ? null : parts.reduce((sum, part) => sum + (part.points ?? 0), 0),
  };
}

/** A unit as it attacks, given how many models each part has left, and their wound levels if the game has any. */
export const survivorsOf = (
  force: Unit,
  counts: readonly number[],
  levels?: readonly (readonly number[])[],
): Unit =>
  forceOf(
    force,
    force.parts.map((part, index) => lastOfPart(part, counts[index] ?? 0, levels?.[index])),
  );

/** How many of the unit's last `models` models are in each part. */
export function lastCounts(force: Unit, models: number): number[] {
  let gone = modelsIn(force) - models;
  return force.parts.map((part) => {
    const kept = Math.max(0, part.models - gone);
    gone = Math.max(0, gone - part.models);
    return kept;
  });
}

/** A smaller unit, of the models that would survive longest, with their weapons and their share of the price. */
export function lastModels(force: Unit, models: number): Unit {
  if (models === modelsIn(force)) return force;
  const { parts } = survivorsOf(force, lastCounts(force, models));
  return forceOf(
    force,
    parts.filter((part) => part.models > 0),
  );
}
