import { priceExperiment, readExperiment } from "../../src/index.js";

/** For each game: a gun, and a profile that hits more often with `aim` and is harder to hurt with `guard`. */
export const GAMES = {
  "wh40k-9e": {
    gun: () => ({ range: 24, type: "Assault 1", strength: 4, damage: 1 }),
    profile: (aim, guard) => ({
      bs: 4 - aim,
      ws: 4 - aim,
      strength: 3,
      attacks: 1,
      toughness: 4,
      wounds: 1,
      save: 5 - guard,
    }),
  },
  "wh40k-10e": {
    gun: (aim) => ({ range: 24, attacks: 1, skill: 4 - aim, strength: 4 }),
    profile: (_, guard) => ({ toughness: 4, wounds: 1, save: 5 - guard }),
    noBareHands: true,
  },
  "warpath-2": {
    gun: () => ({ range: 24 }),
    profile: (aim, guard) => ({ hit: 5 - aim, defence: 4 + guard }),
  },
  "warzone-1": {
    noBareHands: true,
    gun: () => ({ closeRange: 12, maxRange: 24, damage: 12 }),
    profile: (aim, guard) => ({
      mw: 10 + 2 * aim,
      cc: 10 + 2 * aim,
      actions: 1,
      ld: 14,
      armour: 22 + 2 * guard,
    }),
  },
  "halo-tactics": {
    gun: () => ({ range: 24 }),
    profile: (aim, guard) => ({ attack: 7 + aim, defence: 14 + guard, damage: 2, health: 4 }),
  },
  "confrontation-3": {
    gun: () => ({ strength: 4, range: "20/40/60" }),
    profile: (aim, guard) => ({
      aim: 1 + aim,
      initiative: 3,
      attack: 3 + aim,
      strength: 4,
      defence: 3,
      resilience: 6 + 2 * guard,
    }),
  },
};

/** An experiment of units given as `{ aim, guard, guns, ...fields }`. */
export function rosterOf(system, units, more = {}) {
  const { gun, profile } = GAMES[system];
  const unitOf = ({ aim = 0, guard = 0, models = 4, guns = models, ...fields }) => ({
    models,
    ...profile(aim, guard),
    ...(guns > 0 && { weapons: { [`Gun ${aim}`]: guns } }),
    ...fields,
  });
  return {
    system,
    weapons: Object.fromEntries([0, 1, 2].map((aim) => [`Gun ${aim}`, gun(aim)])),
    units: Object.fromEntries(Object.entries(units).map(([name, unit]) => [name, unitOf(unit)])),
    situations: { Firefight: { distance: 12 } },
    ...more,
  };
}

export const read = (json) => readExperiment(json, { defaultSituations: "mix" });

export const price = (json, options) => priceExperiment(read(json), { stats: false, ...options });

export const rowOf = ({ prices }, name) => prices.find((row) => row.name === name);

export const fairOf = (results, name) => rowOf(results, name).fair.mean;

/**
 * Warhammer 40,000 with sums that can be done by hand. Each shot hits unaided and wounds on 4+, and each model has
 * 100 wounds and no save, so a unit removes `shots / 200` of a model that has no more.
 */
export function plainRoster(units, more = {}) {
  const gun = (shots, range) => ({
    range,
    type: `Assault ${shots}`,
    strength: 4,
    damage: 1,
    abilities: ["Torrent"],
  });
  const entries = Object.entries(units);
  return {
    system: "wh40k-9e",
    weapons: Object.fromEntries(
      entries.map(([name, { shots, range = 24 }]) => [`${name} gun`, gun(shots, range)]),
    ),
    units: Object.fromEntries(
      entries.map(([name, { shots, range, ...fields }]) => [
        name,
        { bs: 3, toughness: 4, wounds: 100, weapons: [`${name} gun`], ...fields },
      ]),
    ),
    situations: { Near: { distance: 6 } },
    ...more,
  };
}
