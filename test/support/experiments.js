import { casesIn } from "./cases.js";

export const [W1, W2] = casesIn("worked");

/** Overlapping blasts leave ten models of many wounds in far more states than tables may hold. */
export const TOO_MANY_STATES = {
  system: "warzone-1",
  trials: 2000,
  weapons: { Flamer: { kind: "flamer", maxRange: 8, damage: 14 } },
  units: {
    Burners: { models: 3, mw: 12, weapons: ["Flamer"] },
    Giants: { models: 12, wounds: 12, armour: 24, ld: 12 },
  },
  attackers: ["Burners"],
  targets: ["Giants"],
  situations: { Packed: { distance: 6, templateModels: 12 } },
};

/** 20,000 shots a trial. Its tables fit, but pushing a distribution through them does not. */
export const HUGE_MATCHUP = {
  system: "wh40k-10e",
  weapons: { Gun: { range: 24, attacks: 2, skill: "3+", strength: 4 } },
  units: {
    Host: { models: 500, points: 5000, toughness: 4, wounds: 20, save: "3+", weapons: { Gun: 2000 } },
  },
  situations: { Long: { rounds: 5 } },
};
