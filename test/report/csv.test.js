import fc from "fast-check";
import { expect, test } from "vitest";
import { csvLines, csvText } from "../../src/report/csv.js";

test("one field of text is written as the CSV library writes it in a line", () => {
  const unit = fc.constantFrom(...'aZ7_ .:()-+=@,;"\t\r\né');
  fc.assert(
    fc.property(fc.string({ unit, minLength: 1, maxLength: 5 }), (text) => {
      expect(`${csvText(text)}\n`).toBe(csvLines([[text]]));
    }),
    { seed: 1, numRuns: 2000 },
  );
});
