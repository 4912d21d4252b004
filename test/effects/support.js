import { matchupAt } from "../../src/experiment/model/matchups.js";
import { readExperiment } from "../../src/index.js";
import { measure } from "../../src/matchup/measure.js";
import { prepare } from "../../src/matchup/prepare.js";

/** A rifle hits on 4+ and wounds these units on 4+, and no one has a save: each shot does 1/4. */
export const army = ({ units = {}, weapons, ...rest } = {}) => {
  const body = { toughness: 4, wounds: 1 };
  const usual = {
    Squad: { ...body, models: 4, pointsPerModel: 10, weapons: ["Rifle"] },
    Captain: { ...body, points: 30, weapons: ["Rifle"], leads: ["Squad"], keywords: ["Character"] },
    Tank: { ...body, wounds: 30, points: 100, keywords: ["Vehicle"] },
  };
  const names = new Set([...Object.keys(usual), ...Object.keys(units)]);
  return {
    system: "wh40k-10e",
    engine: "exact",
    weapons: { Rifle: { range: 24, attacks: 1, skill: 4, strength: 4 }, ...weapons },
    units: Object.fromEntries([...names].map((name) => [name, { ...usual[name], ...units[name] }])),
    attackers: ["Squad"],
    targets: ["Tank"],
    ...rest,
  };
};

export const LED = { unit: "Squad", ledBy: "Captain" };

export function rowOf(data, index = 0) {
  const experiment = readExperiment(data);
  return measure(matchupAt(experiment, index), experiment);
}

export const damageOf = async (data, index) => (await rowOf(data, index)).damage.mean;

/** The first matchup as its game sees it. */
export const affected = (data) => prepare(matchupAt(readExperiment(data), 0)).matchup;
