/* Every profile here is invented, as a plain starting point. None is a publisher's. */

const TARGETS = {
  Mob: { models: 20, pointsPerModel: 5, toughness: 3, wounds: 1, save: "6+", keywords: ["Infantry"] },
  "Line squad": {
    models: 10,
    pointsPerModel: 9,
    toughness: 3,
    wounds: 1,
    save: "4+",
    keywords: ["Infantry"],
  },
  "Armoured squad": {
    models: 5,
    pointsPerModel: 20,
    toughness: 4,
    wounds: 2,
    save: "3+",
    keywords: ["Infantry"],
  },
  Beast: { points: 130, toughness: 7, wounds: 10, save: "4+", feelNoPain: "6+", keywords: ["Monster"] },
  Walker: { points: 120, toughness: 7, wounds: 8, save: "3+", keywords: ["Vehicle"] },
};

export const NINTH_ARMOURY = {
  weapons: {
    Pistol: { range: 12, type: "Pistol 1", strength: 3 },
    Rifle: { range: 24, type: "Rapid Fire 1", strength: 4 },
    "Flame gun": { range: 12, type: "Assault D6", strength: 4, abilities: ["Torrent"], points: 5 },
    "Fusion gun": {
      range: 12,
      type: "Assault 1",
      strength: 8,
      ap: -4,
      damage: "D6",
      abilities: ["Melta 2"],
      points: 10,
    },
    "Machine gun": { range: 36, type: "Heavy 3", strength: 5, ap: -1, damage: 2, points: 10 },
    Mortar: { range: 48, type: "Heavy D6", strength: 5, abilities: ["Blast"], points: 10 },
    "Beam cannon": { range: 48, type: "Heavy 1", strength: 9, ap: -3, damage: "D6", points: 20 },
    Sword: { range: "melee", strength: "+1", ap: -1, points: 2 },
    Claws: { range: "melee", strength: "User", ap: -2, damage: 2 },
    Hammer: { range: "melee", strength: "x2", ap: -3, damage: 2, hitModifier: -1, points: 10 },
  },
  units: {
    Trooper: {
      ...TARGETS["Line squad"],
      models: 1,
      bs: "3+",
      ws: "4+",
      strength: 3,
      attacks: 1,
      weapons: ["Rifle"],
    },
    Mob: { ...TARGETS.Mob, bs: "5+", ws: "4+", strength: 3, attacks: 2, weapons: ["Pistol"] },
    "Line squad": {
      ...TARGETS["Line squad"],
      bs: "3+",
      ws: "4+",
      strength: 3,
      attacks: 1,
      weapons: ["Rifle"],
    },
    "Armoured squad": {
      ...TARGETS["Armoured squad"],
      bs: "3+",
      ws: "3+",
      strength: 4,
      attacks: 2,
      weapons: { Rifle: 4, "Machine gun": 1, Sword: 5 },
    },
    Beast: { ...TARGETS.Beast, bs: "4+", ws: "3+", strength: 7, attacks: 6, weapons: ["Flame gun", "Claws"] },
    Walker: {
      ...TARGETS.Walker,
      bs: "3+",
      ws: "3+",
      strength: 6,
      attacks: 3,
      weapons: ["Beam cannon", "Hammer"],
    },
  },
};

export const TENTH_ARMOURY = {
  weapons: {
    Pistol: { range: 12, attacks: 1, skill: "4+", strength: 3, abilities: ["Pistol"] },
    Rifle: { range: 24, attacks: 1, skill: "3+", strength: 4, abilities: ["Rapid Fire 1"] },
    "Flame gun": {
      range: 12,
      attacks: "D6",
      strength: 4,
      abilities: ["Torrent", "Ignores Cover"],
      points: 5,
    },
    "Fusion gun": {
      range: 12,
      attacks: 1,
      skill: "3+",
      strength: 9,
      ap: -4,
      damage: "D6",
      abilities: ["Melta 2"],
      points: 10,
    },
    "Machine gun": {
      range: 36,
      attacks: 3,
      skill: "4+",
      strength: 5,
      ap: -1,
      damage: 2,
      abilities: ["Heavy", "Sustained Hits 1"],
      points: 10,
    },
    Mortar: {
      range: 48,
      attacks: "D6",
      skill: "4+",
      strength: 5,
      abilities: ["Blast", "Heavy", "Indirect Fire"],
      points: 10,
    },
    "Beam cannon": { range: 48, attacks: 1, skill: "3+", strength: 12, ap: -3, damage: "D6+1", points: 20 },
    Knife: { range: "melee", attacks: 1, skill: "4+", strength: 3 },
    Sword: { range: "melee", attacks: 3, skill: "3+", strength: 5, ap: -1, points: 2 },
    Claws: { range: "melee", attacks: 6, skill: "3+", strength: 8, ap: -2, damage: 2 },
    Hammer: { range: "melee", attacks: 3, skill: "4+", strength: 10, ap: -2, damage: 3, points: 10 },
  },
  units: {
    Trooper: { ...TARGETS["Line squad"], models: 1, weapons: ["Rifle", "Knife"] },
    Mob: { ...TARGETS.Mob, weapons: ["Pistol", "Knife"] },
    "Line squad": { ...TARGETS["Line squad"], weapons: ["Rifle", "Knife"] },
    "Armoured squad": { ...TARGETS["Armoured squad"], weapons: { Rifle: 4, "Machine gun": 1, Sword: 5 } },
    Beast: { ...TARGETS.Beast, toughness: 9, weapons: ["Flame gun", "Claws"] },
    Walker: { ...TARGETS.Walker, toughness: 9, weapons: ["Beam cannon", "Hammer"] },
  },
};

/** It has all of 10th edition's profiles, so that a file can be run in either edition. */
export const ELEVENTH_ARMOURY = {
  weapons: {
    ...TENTH_ARMOURY.weapons,
    "Siege gun": {
      range: 36,
      attacks: "D6",
      skill: "4+",
      strength: 7,
      ap: -1,
      damage: 2,
      abilities: ["Blast 2"],
      points: 25,
    },
    Scythe: {
      range: "melee",
      attacks: 2,
      skill: "3+",
      strength: 5,
      ap: -1,
      abilities: ["Cleave 1"],
      points: 4,
    },
  },
  units: {
    ...TENTH_ARMOURY.units,
    Scouts: {
      ...TARGETS["Line squad"],
      models: 5,
      pointsPerModel: 11,
      stealth: true,
      weapons: ["Rifle", "Knife"],
    },
  },
};
