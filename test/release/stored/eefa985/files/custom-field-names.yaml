system: custom
title: Fields of its own, under names that a later release may want
trials: 400
rules:
  health: target.limit + target.faction
  attacks: weapon.options + attacker.leads + weapon.limit
  steps:
    - { name: hit, roll: D20, passes: roll + attacker.move + weapon.move + weapon.leads >= 14 + situation.effects }
    - { name: save, roll: D20, stops: roll <= target.control + target.options - weapon.control - weapon.faction }
  damage: weapon.effects + attacker.effects
weapons:
  Sling: { range: 24, effects: D2, options: 2, leads: 1, move: 2, control: 1, faction: 2, limit: 1 }
units:
  Scouts: { models: 2, points: 20, effects: 0, options: 1, leads: 1, move: 5, control: 4, faction: 1, limit: 2, weapons: [Sling] }
  Ogre: { points: 30, effects: 1, options: 3, leads: 0, move: 2, control: 7, faction: 2, limit: 5, weapons: [Sling] }
attackers: [Scouts]
situations:
  Fog: { distance: 12, effects: 3 }
