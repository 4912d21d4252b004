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
