import { test } from "vitest";
import { expectMeans, means } from "./support.js";

/** Strength 13 always damages a building, and this one has a single point left. */
const collapse = (situation) =>
  means(9, {
    gun: { strength: 13 },
    target: { save: 4 },
    situation: { aimAt: "building", buildingDamage: 3, ...situation },
  });

test.each([{}, { woundModifier: 1 }, { rerollWounds: "failed" }, { building: true, cover: true }])(
  "rubble takes nothing from the situation %j",
  (situation) => {
    // Caught on 1 or 2, for 3.5 hits that wound on 4+ and are saved on 4+.
    expectMeans(collapse(situation), { buildingDestroyed: 1, lost: (1 / 3) * 3.5 * (1 / 2) * (1 / 2) });
  },
);
