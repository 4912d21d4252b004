import { expect, test } from "vitest";
import { addsNothing } from "../../src/systems/adds-nothing.js";

test("each weapon and reason has its own note, however many weapons there have been", () => {
  for (let number = 0; number < 30_000; number += 1) addsNothing(`Gun ${number}`, "it is far");
  expect(addsNothing("Gun 1", "it is far")).toBe("Gun 1 adds nothing: it is far.");
  expect(addsNothing("Gun 1", "it is near")).toBe("Gun 1 adds nothing: it is near.");
  expect(addsNothing("Gun 2", "it is near")).toBe("Gun 2 adds nothing: it is near.");
});
