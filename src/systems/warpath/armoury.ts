/** Profiles from the community's data files. */
export const armoury = {
  units: {
    "Marines Team": { models: 5, points: 50, hit: "4+", defence: "4+" },
    "Rangers Team": { models: 5, points: 90, hit: "4+", defence: "4+", abilities: ["Elite", "Stealthy"] },
    "Enforcer Strike Team": { models: 5, points: 120, hit: "3+", defence: "5+", crushingStrength: 1 },
    "Steel Warriors Team": { models: 5, points: 75, hit: "4+", defence: "5+" },
    "Grunts Section": { models: 10, points: 100, hit: "4+", defence: "4+", crushingStrength: 1 },
    "Stunts Section": { models: 10, points: 35, hit: "5+", defence: "3+" },
    Warlord: { models: 1, points: 50, hit: "3+", attacks: 3, defence: "5+", tough: 3, crushingStrength: 2 },
    APC: { models: 1, points: 130, hit: "4+", attacks: 0, defence: "9+", abilities: ["Armour"] },
    "Battle tank": {
      models: 1,
      points: 260,
      hit: "4+",
      attacks: 0,
      defence: "11+",
      tough: 4,
      abilities: ["Armour"],
    },
  },
  weapons: {
    Pistol: { range: 12, abilities: ["Pistol"] },
    "Laser rifle": { range: 24 },
    "Heavy laser rifle": { range: 18, piercing: 1, points: 5 },
    "Burst laser": { fire: 5, range: 36, piercing: 1, points: 20 },
    "Flame unit": { fire: 10, range: 12, points: 20, abilities: ["Saturation"] },
    "Rocket launcher": { range: 36, piercing: 5, points: 30 },
    "Sniper rifle": { range: 36, piercing: 3, abilities: ["Sniper", "Reload"] },
    "Heavy laser cannon": { range: 72, piercing: 6 },
    "Field howitzer": { range: 72, piercing: 2, abilities: ["Howitzer", "Blast (D6)", "Reload"] },
    "Multiple rocket launcher": {
      fire: 2,
      range: 72,
      piercing: 1,
      abilities: ["Indirect Fire", "Blast (D6)", "Reload"],
    },
  },
};
