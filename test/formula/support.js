import { scheduleFormula } from "../../src/analysis/formula/schedule.js";
import { examine } from "../../src/analysis/formula/study.js";
import { makeVariants } from "../../src/analysis/formula/variants/variants.js";
import { readExperiment } from "../../src/index.js";
import { THIS_THREAD } from "../../src/jobs/executor.js";
import { Scheduler } from "../../src/jobs/scheduler.js";

export const scheduler = new Scheduler(THIS_THREAD);

export const read = (json) => readExperiment(json, { defaultSituations: "mix" });

const unit = (models, move, hp, armour, aim, weapons, points) => ({
  models,
  move,
  hp,
  armour,
  aim,
  weapons,
  points,
});

/** A small game whose battles are quick. */
export const GAME = {
  system: "custom",
  rules: {
    health: "target.hp",
    attacks: "weapon.shots",
    steps: [
      { name: "hit", roll: "D6", passes: "situation.melee or roll >= attacker.aim" },
      { name: "save", roll: "D6", stops: "roll >= target.armour" },
    ],
  },
  weapons: {
    Rifle: { range: 24, shots: 1 },
    Repeater: { range: 12, shots: 3 },
    Cannon: { range: 36, shots: 4 },
    Axe: { range: "melee", shots: 2 },
  },
  units: {
    Riflemen: unit(4, 6, 1, 5, 4, ["Rifle", "Axe"], 40),
    Raiders: unit(3, 9, 1, 6, 4, ["Repeater"], 40),
    Gun: unit(1, 3, 3, 4, 3, ["Cannon"], 40),
    Brutes: unit(2, 6, 3, 4, 5, ["Axe"], 40),
    Walker: unit(1, 6, 4, 3, 4, ["Repeater", "Axe"], 40),
    Riders: unit(3, 12, 2, 5, 5, ["Axe"], 40),
  },
  battle: { rounds: 3, budget: 160 },
};

/** All that comes before the battles. */
export async function prepared(experiment, count) {
  const { designs } = scheduleFormula(experiment, {});
  const source = await examine(experiment, designs, scheduler);
  return { ...source, variants: await makeVariants(source, count, scheduler) };
}

/** An experiment's data, with a formula in place of every price. */
export function pasted({ units, ...data }, costFormula) {
  const bare = Object.entries(units).map(([name, { points: _, pointsPerModel: __, ...unit }]) => [
    name,
    unit,
  ]);
  return read({ ...data, units: Object.fromEntries(bare), costFormula });
}
