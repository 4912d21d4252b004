import { readExperiment } from "../../src/index.js";

const FORTY_K = {
  like: "Trooper",
  guns: ["Rifle", "Mortar", "Flame gun"],
  attack: "weapon.hitModifier",
  defence: "toughness",
  reach: "weapon.range",
};

/** For each game: a unit to copy, three weapons, and fields for effects to change. */
export const GAMES = {
  "wh40k-9e": FORTY_K,
  "wh40k-10e": {
    ...FORTY_K,
    guns: ["Rifle", "Mortar", "Missile"],
    weapons: {
      Missile: { range: 30, attacks: 2, skill: "3+", strength: 8, abilities: ["One Shot", "Heavy"] },
    },
    sidearms: ["Knife"],
  },
  "wh40k-11e": { ...FORTY_K, sidearms: ["Knife"] },
  "confrontation-3": {
    like: "Falconer of Alahan",
    guns: ["Falconer's weapon", "Akhamial's weapon", "Dragon's weapon"],
    attack: "attacker.strength",
    defence: "resilience",
    reach: "weapon.strength",
    models: 2,
  },
  "halo-tactics": {
    like: "Marine (invented)",
    guns: ["MA5C Assault Rifle", "Plasma Rifle", "Frag grenade"],
    attack: "attacker.attack",
    defence: "defence",
    reach: "weapon.range",
    models: 2,
  },
  "warpath-2": {
    like: "Marines Team",
    guns: ["Laser rifle", "Rocket launcher", "Flame unit"],
    attack: "weapon.fire",
    improves: { improve: { "target.defence": 5 } },
    reach: "weapon.range",
  },
  "warzone-1": {
    like: "Blood Beret",
    guns: ["Interceptor", "Gehenna Puker", "Southpaw"],
    attack: "attacker.mw",
    defence: "armour",
    reach: "weapon.maxRange",
  },
  custom: {
    own: { skill: 0, hp: 2, armour: 3 },
    rules: {
      health: "target.hp",
      attacks: "weapon.shots",
      steps: [
        {
          name: "hit",
          roll: "D6",
          passes: "roll + attacker.skill + situation.charged >= 4 + situation.cover",
        },
        { name: "save", roll: "D10", stops: "roll <= target.armour" },
      ],
    },
    weapons: {
      Bow: { range: 24, shots: 1 },
      Sling: { range: 12, shots: 3 },
      Axe: { range: "melee", shots: 2 },
    },
    guns: ["Bow", "Sling", "Axe"],
    attack: "attacker.skill",
    defence: "armour",
    reach: "weapon.range",
  },
};

/** Two factions, with options for weapons, speed, defence and effects, and leaders whose effects die with them. */
export function rosterOf(id, more = {}) {
  const { like, own, rules, weapons, guns, sidearms = [], attack, defence, improves, reach } = GAMES[id];
  const { models = 5 } = GAMES[id];
  const [usual, heavy, extra] = guns;
  const harder = improves ?? { add: { [`target.${defence}`]: 1 } };
  const model = { ...(like ? { like } : own), move: 6, weapons: [usual, ...sidearms] };
  const options = {
    Heavy: { replace: usual, take: heavy, points: 10 },
    Extra: { take: extra, points: 5 },
    Boots: { points: 5, add: { move: 2 } },
  };
  const squad = { ...model, models, points: 60, options };
  const leader = { ...model, models: 1, points: 30 };
  const json = {
    system: id,
    ...(rules ? { rules } : { armoury: true }),
    ...(weapons && { weapons }),
    effects: {
      Orders: { reach: "unit", add: { [attack]: 1 } },
      Banner: { reach: 12, add: { [reach]: 4 } },
      Medic: { while: "attacked", reach: "unit", ...harder },
      Dodge: { while: "attacked", when: "situation.distance > 9 and target.models > 1", ...harder },
    },
    units: {
      Line: { ...squad, faction: "Red" },
      Captain: { ...leader, faction: "Red", leads: ["Line"], effects: ["Orders", "Banner"] },
      Raiders: {
        ...squad,
        faction: "Blue",
        options: { Heavy: options.Heavy, Cloaks: { points: 5, effects: ["Dodge"] } },
      },
      Surgeon: { ...leader, faction: "Blue", leads: ["Raiders"], effects: ["Medic"] },
    },
    battle: { budget: 220, gap: 18, width: 30 },
    ...more,
  };
  return readExperiment(json, { defaultSituations: "mix" });
}

const bought = (unit, options, leader) => ({
  unit,
  ...(options.length > 0 && { with: options.map((name) => ({ name, count: 1 })) }),
  ...(leader && { ledBy: [leader] }),
});

export const LOADOUTS = [
  bought("Line", []),
  bought("Line", ["Boots"]),
  bought("Line", ["Heavy", "Extra"]),
  bought("Line", ["Heavy", "Boots"], "Captain"),
  bought("Raiders", []),
  bought("Raiders", ["Cloaks"]),
  bought("Raiders", ["Heavy"], "Surgeon"),
];
