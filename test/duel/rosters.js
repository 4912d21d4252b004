import { casesIn } from "../support/cases.js";

const squad = (models, points, weapon, profile) => ({ models, points, weapons: [weapon], ...profile });

/** A small roster for each game. Its prices are not fair ones. */
export const ROSTERS = {
  "wh40k-9e": casesIn("duels")[0].experiment,
  "wh40k-10e": {
    system: "wh40k-10e",
    weapons: {
      Rifle: { range: 24, attacks: 2, skill: "3+", strength: 4, abilities: ["Lethal Hits"] },
      Launcher: {
        range: 36,
        attacks: "D3",
        skill: "4+",
        strength: 8,
        ap: -2,
        damage: "D3",
        abilities: ["Blast"],
      },
    },
    units: {
      Troopers: squad(6, 60, "Rifle", { toughness: 3, wounds: 1, save: "5+" }),
      Veterans: squad(3, 50, "Rifle", { toughness: 4, wounds: 2, save: "3+" }),
      Gunners: squad(2, 90, "Launcher", { toughness: 4, wounds: 3, save: "4+", feelNoPain: "6+" }),
    },
  },
  "wh40k-11e": {
    system: "wh40k-11e",
    weapons: {
      Rifle: { range: 24, attacks: 2, skill: "3+", strength: 4 },
      Rocket: {
        range: 36,
        attacks: 1,
        skill: "4+",
        strength: 8,
        ap: -2,
        damage: 2,
        abilities: ["Blast 2", "One Shot"],
      },
    },
    units: {
      Scouts: squad(6, 60, "Rifle", { toughness: 3, wounds: 1, save: "5+", stealth: true }),
      Veterans: squad(3, 50, "Rifle", { toughness: 4, wounds: 2, save: "3+" }),
      Hunters: squad(3, 90, "Rifle", { toughness: 4, wounds: 2, save: "4+", weapons: ["Rocket", "Rifle"] }),
    },
  },
  "warpath-2": {
    system: "warpath-2",
    weapons: { Gun: { range: 24 }, Burster: { range: 36, fire: 3, piercing: 1 } },
    units: {
      Troopers: squad(5, 50, "Gun", { hit: "4+", defence: "4+" }),
      Scouts: squad(4, 90, "Gun", { hit: "4+", defence: "4+", abilities: ["Elite", "Stealthy"] }),
      Champion: squad(1, 40, "Burster", { hit: "3+", defence: "5+", tough: 3 }),
    },
    situations: { Shooting: { distance: 12 }, Brawl: { phase: "melee" } },
  },
  "warzone-1": {
    system: "warzone-1",
    weapons: {
      Carbine: { closeRange: 12, maxRange: 24, rangeModifier: -4, damage: 13 },
      Cannon: { closeRange: 18, maxRange: 36, rangeModifier: -2, damage: "14x2" },
    },
    units: {
      Troopers: squad(4, 80, "Carbine", { mw: 11, ld: 13, armour: 24 }),
      Veterans: squad(3, 70, "Carbine", { mw: 15, ld: 14, armour: 26 }),
      Champion: squad(1, 90, "Cannon", { mw: 15, ld: 16, armour: 26, wounds: 3 }),
    },
  },
  "halo-tactics": {
    system: "halo-tactics",
    weapons: {
      Repeater: { range: 24, abilities: ["Overheat", "Extra Shot"] },
      Marksman: { range: 24, doublesBonus: 1 },
    },
    units: {
      Troopers: squad(3, 60, "Marksman", { attack: 7, defence: 14, damage: 2, health: 4 }),
      Veterans: squad(2, 60, "Repeater", { attack: 8, defence: 15, damage: 3, health: 5 }),
      Champion: squad(1, 90, "Repeater", {
        attack: 9,
        defence: 15,
        damage: 3,
        health: 8,
        damageReduction: 1,
      }),
    },
  },
  "confrontation-3": {
    system: "confrontation-3",
    units: {
      Troopers: { models: 2, points: 50, initiative: 3, attack: 3, strength: 5, defence: 3, resilience: 4 },
      Veterans: { points: 20, initiative: 4, attack: 4, strength: 7, defence: 4, resilience: 6 },
      Champion: { points: 40, initiative: 2, attack: 5, strength: 9, defence: 4, resilience: 8 },
    },
    situations: { Melee: { phase: "melee" } },
  },
};
