system: warpath-2
title: A swept weapon
trials: 400
weapons:
  Laser rifle: { range: 24 }
  Burst laser: { range: 36, fire: 5, piercing: 1, points: 20 }
units:
  Marines: { models: 5, points: 50, hit: 4+, defence: 4+, abilities: [Elite], weapons: { Laser rifle: 4, Burst laser: 1 } }
  Steel Warriors: { models: 5, points: 75, hit: 4+, defence: 5+ }
attackers: [Marines]
targets: [Steel Warriors]
situations:
  In cover: { distance: 20, cover: soft }
sweep: { weapon: Burst laser, field: piercing, values: [0, 2] }
