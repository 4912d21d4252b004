import { readExperiment } from "../../src/index.js";
import { plainGame, RIFLE, troopers } from "../support/plain-game.js";

export const WEAPONS = {
  Rifle: RIFLE,
  Repeater: { range: 24, shots: 4 },
  Cannon: { range: 48, shots: 8 },
  Claws: { range: "melee", shots: 3 },
};

/** Short battles keep the tests quick. */
export const game = (units, more = {}) =>
  plainGame(WEAPONS, units, { battle: { budget: 300, rounds: 3 }, ...more });

export const read = (json) => readExperiment(json, { defaultSituations: "mix" });

/** Units that differ only in their names, factions and prices. */
export const squad = (faction, more = {}) => troopers(["Rifle"], { faction, models: 5, move: 6, ...more });

/** No one can attack, and there is nothing to hold. */
export const harmless = (more = {}) =>
  game(
    {
      Reds: squad("Red", { weapons: ["Claws"], move: 0 }),
      Blues: squad("Blue", { weapons: ["Claws"], move: 0 }),
    },
    { battle: { budget: 100, rounds: 1, objectives: 0, run: 0, charge: 0 }, ...more },
  );
