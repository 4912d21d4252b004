system: custom
title: W1 as a custom game
rules:
  health: target.wounds
  steps:
    - { name: hit, roll: D6, passes: roll >= attacker.skill }
    - { name: wound, roll: D6, passes: "roll >= toWound(weapon.strength / target.toughness)" }
    - { name: save, roll: D6, stops: roll >= target.save }
  tables:
    toWound: { 0: 6, 0.501: 5, 1: 4, 1.001: 3, 2: 2 }
weapons:
  Rifle: { range: 24, strength: 4 }
units:
  Firers: { models: 20, skill: 3+, weapons: [Rifle] }
  Targets: { models: 10, toughness: 4, wounds: 2, save: 4+ }
attackers: [Firers]
targets: [Targets]
