system: wh40k-9e
title: Weapons to price
trials: 400
weapons:
  Rifle: { range: 24, type: Rapid Fire 1, strength: 4, points: 2 }
  Fusion gun: { range: 12, type: Assault 1, strength: 8, ap: -4, damage: D3, points: 10 }
units:
  Trooper: { pointsPerModel: 9, bs: 3+ }
  Elites: { models: 3, points: 60, toughness: 4, wounds: 2, save: 3+ }
attackers:
  - { unit: Trooper, eachWeapon: all }
targets: [Elites]
situations:
  Close: { distance: 12 }
