import { expect, test } from "vitest";
import { confrontation, halo, warpath, warzone } from "../../src/index.js";

// Lists have no order, and nor has a value of several numbers: is 16x3 better than 18?
// Confrontation's ranges are ordered by the longest of the three.
test.each([
  [confrontation.id, confrontation, []],
  [halo.id, halo, ["unit.keywords", "weapon.abilities"]],
  [warpath.id, warpath, ["unit.abilities", "weapon.abilities"]],
  [warzone.id, warzone, ["unit.abilities", "weapon.kind", "weapon.damage"]],
])("every field of %s that has an order says which way is better", (_, system, unordered) => {
  const silent = ["unit", "weapon"].flatMap((holder) =>
    Object.entries(system[holder])
      .filter(([, { better, improves }]) => !better && !improves)
      .map(([name]) => `${holder}.${name}`),
  );
  expect(silent).toEqual(unordered);
});
