import { expect, test } from "vitest";
import { wh40k10e } from "../../src/index.js";

const { kind } = wh40k10e.weapon.abilities;

test.each([
  [["[LETHAL HITS]", "[MELTA 2]"]],
  ["[LETHAL HITS], [MELTA 2]"],
  ["[lethal_hits; Melta (2)]"],
  [["Ｌｅｔｈａｌ Hits", "melta 2"]],
])("%j is read as a clean list is", (typed) => {
  expect(kind.read(typed)).toEqual({ lethalHits: true, melta: 2 });
});
