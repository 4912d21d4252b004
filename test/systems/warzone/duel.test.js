import { expect, test } from "vitest";
import { readExperiment } from "../../../src/experiment/read/experiment.js";
import { duel } from "../../../src/index.js";
import { samplingMargin } from "../../support/cases.js";

// A charging blow hits on 14 and is saved on 6; any other hits on 10 and is saved on 10.
const CHARGING = 0.7 * 0.7;
const PLAIN = 0.5 * 0.5;

const fightOf = (situations, engine) =>
  readExperiment({
    system: "warzone-1",
    engine,
    trials: 20_000,
    weapons: { Sword: { kind: "melee", damage: 14 } },
    units: {
      Swordsman: { cc: 10, actions: 1, armour: 24, weapons: ["Sword"] },
      Dummy: { armour: 24 },
    },
    situations: {
      Far: { distance: 30 },
      Charge: { phase: "melee", charged: true },
      Pressing: { phase: "melee", charged: true, cover: "soft" },
      Melee: { phase: "melee" },
    },
    fight: { situations },
  });

test.each([
  [["Charge"], [CHARGING, PLAIN, PLAIN]],
  [
    ["Far", "Charge"],
    [0, CHARGING, PLAIN],
  ],
  [
    ["Far", "Charge", "Pressing"],
    [0, CHARGING, PLAIN],
  ],
  [
    ["Charge", "Far", "Charge"],
    [CHARGING, 0, CHARGING],
  ],
  [
    ["Charge", "Melee", "Charge"],
    [CHARGING, PLAIN, CHARGING],
  ],
])("a charge in a duel counts unless it follows another: %j", async (situations, kills) => {
  const wins = 1 - kills.reduce((alive, kill) => alive * (1 - kill), 1);
  for (const engine of ["exact", "monte-carlo", "dice"]) {
    const { winA, trials } = await duel(fightOf(situations, engine), "Swordsman", "Dummy", {
      rounds: 3,
      workers: 1,
    });
    const margin = engine === "exact" ? 1e-12 : samplingMargin(wins * (1 - wins), 1, trials);
    expect(Math.abs(winA.mean - wins), engine).toBeLessThan(margin);
  }
});
