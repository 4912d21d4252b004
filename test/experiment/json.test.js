import fc from "fast-check";
import { expect, test } from "vitest";
import { LIMITS } from "../../src/common/limits.js";
import { jsonSource } from "../../src/experiment/source/json.js";
import { parseSource } from "../../src/experiment/source/parse.js";

const FILE = "army.json";

/** A map's entries become a list, so that their order counts. */
const inOrder = (data) => (data instanceof Map || Array.isArray(data) ? [...data].map(inOrder) : data);

function* pathsIn(data, path = []) {
  yield path;
  yield [...path, "no such key"];
  if (data instanceof Map || Array.isArray(data))
    for (const [key, inner] of data.entries()) yield* pathsIn(inner, [...path, key]);
}

test("JSON gives the values and lines that the YAML parser gives", () => {
  const maps = fc.dictionary(fc.string(), fc.jsonValue({ stringUnit: "binary" }));
  fc.assert(
    fc.property(maps, fc.constantFrom(0, 2, "\t"), fc.constantFrom("\n", "\r\n"), (map, indent, ending) => {
      const text = JSON.stringify(map, null, indent).replaceAll("\n", ending);
      const [quick, full] = [jsonSource(text, FILE), parseSource(text, FILE)];
      expect(inOrder(quick.data)).toEqual(inOrder(full.data));
      for (const path of pathsIn(full.data)) expect(quick.locate(path)).toEqual(full.locate(path));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("names keep their order, and numbers their spelling", () => {
  const { data, locate } = jsonSource('{\n"b": 1.50,\n"88": [1e3,\n-0, 2.5], "\\u0061": true}', FILE);
  expect([...data]).toEqual([
    ["b", "1.50"],
    ["88", ["1e3", "-0", 2.5]],
    ["a", true],
  ]);
  expect([["b"], ["88", 0], ["88", 1]].map((path) => locate(path).line)).toEqual([2, 3, 4]);
});

test.each([
  ["YAML", "{ system: wh40k-10e }"],
  ["a missing comma", '{"a": 1 "b": 2}'],
  ["a key used twice", '{"a": 1, "a": 2}'],
  ["too deep a list", `{"a": ${"[".repeat(LIMITS.nesting)}${"]".repeat(LIMITS.nesting)}}`],
  ["too many values", `{"a": [${"0,".repeat(LIMITS.values)}0]}`],
  ["too many lines", `{"a": 0}${"\n".repeat(LIMITS.values + 1)}`],
])("%s is left to the YAML parser", (_, text) => {
  expect(jsonSource(text, FILE)).toBeUndefined();
});
