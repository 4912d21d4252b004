import { copiesIn, modelsIn, type Part, partWith, type Unit } from "../../systems/unit.js";

/**
 * The `models` models of a part that die last, with their weapons. The weapon listed last is the last to be
 * lost: of five models with `{ Rifle: 4, Fusion gun: 1 }`, the fusion gunner dies last. Where there are more
 * copies than models, they are shared out evenly: with `{ Rifle: 5, Knife: 5 }`, each death loses one of
 * each.
 */
function lastOfPart(part: Part, models: number, levels?: readonly number[]): Part {
  const keptOfLast = (copies: number): number =>
    Math.floor(copies / part.models) * models + Math.min(copies % part.models, models);
  let remaining = copiesIn(part.weapons);
  const weapons = part.weapons.flatMap(({ weapon, copies }) => {
    const kept = keptOfLast(remaining) - keptOfLast(remaining - copies);
    remaining -= copies;
    return kept > 0 ? [{ weapon, copies: kept }] : [];
  });
  const points = part.points === null ? null : (part.points * models) / part.models;
  return partWith(part, { models, weapons, points, levels });
}

function withParts({ name, points }: Unit, parts: readonly Part[]): Unit {
  return {
    name,
    parts,
    points: points === null ? null : parts.reduce((sum, part) => sum + (part.points ?? 0), 0),
  };
}

/** A unit as it attacks, given how many models each part has left, and their wound levels if the game has any. */
export const survivorsOf = (
  unit: Unit,
  counts: readonly number[],
  levels?: readonly (readonly number[])[],
): Unit =>
  withParts(
    unit,
    unit.parts.map((part, index) => lastOfPart(part, counts[index] ?? 0, levels?.[index])),
  );

/** How many of the unit's last `models` models are in each part. */
export function lastCounts(unit: Unit, models: number): number[] {
  let gone = modelsIn(unit) - models;
  return unit.parts.map((part) => {
    const kept = Math.max(0, part.models - gone);
    gone = Math.max(0, gone - part.models);
    return kept;
  });
}

/** A smaller unit, of the models that would survive longest, with their weapons and their share of the price. */
export function lastModels(unit: Unit, models: number): Unit {
  if (models === modelsIn(unit)) return unit;
  const { parts } = survivorsOf(unit, lastCounts(unit, models));
  return withParts(
    unit,
    parts.filter((part) => part.models > 0),
  );
}
