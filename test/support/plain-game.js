/**
 * A game with sums that can be done by hand. A shot hits on the attacker's `skill`, and is saved on the target's
 * `armour`. With a trooper's 4+ and 5+, it takes 1/2 × 2/3 = 1/3 of a point of health.
 */
export const plainGame = (weapons, units, more = {}) => ({
  system: "custom",
  rules: {
    health: "target.hp",
    attacks: "weapon.shots",
    steps: [
      { name: "hit", roll: "D6", passes: "roll >= attacker.skill" },
      { name: "save", roll: "D6", stops: "roll >= target.armour" },
    ],
  },
  weapons,
  units,
  situations: { Open: { distance: 12 } },
  ...more,
});

export const RIFLE = { range: 24, shots: 1 };

/** Ten models, for 100 points. */
export const troopers = (weapons, more = {}) => ({
  models: 10,
  points: 100,
  skill: 4,
  armour: 5,
  hp: 1,
  weapons,
  ...more,
});
