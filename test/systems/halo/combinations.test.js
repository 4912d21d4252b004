import { expect, test } from "vitest";
import { near, play } from "../../support/turns.js";
import { matchupOf, SURE } from "./support.js";

test("a double 1 that hits and overheats earns no extra shot", () => {
  // Every roll hits. Five doubles of 36 earn a shot, so the attacks are 1 / (1 - 5/36) = 36/31, and each
  // overheats with a chance of 1/36.
  const built = matchupOf({ ...SURE, gun: { abilities: ["Overheat", "Extra Shot"] } });
  expect(play(built)).toMatchObject(near({ attacks: 36 / 31, overheated: 1 / 31 }));
});

test("Barrage suffers for a long move, though not for cover", () => {
  // 14 - 9 + 3 needs 8+ on 2D6, which 15 rolls of 36 reach.
  const built = matchupOf({ gun: { abilities: ["Barrage (2)"] }, situation: { moved: 6, cover: true } });
  expect(play(built)).toMatchObject(near({ hits: 15 / 36, lost: (2 * 15) / 36 }));
});
