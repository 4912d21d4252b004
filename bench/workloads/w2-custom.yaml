system: custom
title: W2 as a custom game
rules:
  health: target.wounds
  attacks: weapon.shots
  steps:
    - { name: hit, roll: D6, passes: roll >= attacker.skill, reroll: 1 }
    - { name: wound, roll: D6, passes: "roll >= toWound(weapon.strength / target.toughness)" }
    - { name: save, roll: D6, stops: roll >= target.save - weapon.ap }
  damage: weapon.damage
  perDamage:
    - { name: Feel No Pain, roll: D6, stops: roll >= target.feelNoPain }
  tables:
    toWound: { 0: 6, 0.501: 5, 1: 4, 1.001: 3, 2: 2 }
weapons:
  Launcher: { range: 24, shots: D6, strength: 5, ap: -1, damage: D3 }
units:
  Firers: { models: 10, skill: 3+, weapons: [Launcher] }
  Targets: { models: 10, toughness: 4, wounds: 3, save: 4+, feelNoPain: 5+ }
attackers: [Firers]
targets: [Targets]
