system: wh40k-9e
title: A squad with a special weapon, against elites in a building
weapons:
  Rifle: { range: 24, type: Rapid Fire 1, strength: 4 }
  Plasma gun: { range: 24, type: Rapid Fire 1, strength: 7, ap: -3, damage: 2 }
units:
  Squad: { models: 10, bs: 3+, weapons: { Rifle: 9, Plasma gun: 1 } }
  Elites: { models: 5, toughness: 4, wounds: 2, save: 3+ }
attackers: [Squad]
targets: [Elites]
situations:
  In a building: { building: true }
