system: custom
title: Steps, pools and tables
trials: 400
rules:
  health: target.hp
  attacks: weapon.shots
  steps:
    - name: hit
      roll: D10
      passes: roll + attacker.skill >= 7 + situation.cover
      always: 10
      reroll: 1
      critical: { on: 10, extraDamage: 1 }
    - { name: block, pool: target.guard, roll: D6, success: roll >= 5 }
  damage: hurt(weapon.power - block.successes)
  tables:
    hurt: { 0: 0, 1: 1, 3: D3 }
  defaults: { weapon.shots: 2 }
weapons:
  Rifle: { range: 24, power: 3 }
units:
  Team: { models: 3, points: 45, skill: 2, hp: 2, guard: 2, weapons: [Rifle] }
situations:
  Open ground: { distance: 18 }
  In cover: { distance: 18, cover: 2 }
