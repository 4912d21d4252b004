system: wh40k-11e
title: A squad with a launcher, against ten elites
weapons:
  Rifle: { range: 24, attacks: 2, skill: 3+, strength: 4, ap: -1, abilities: [Lethal Hits] }
  Launcher: { range: 36, attacks: D6, skill: 4+, strength: 6, ap: -1, damage: D3, abilities: [Blast] }
units:
  Squad: { models: 10, weapons: { Rifle: 9, Launcher: 1 } }
  Elites: { models: 10, toughness: 4, wounds: 2, save: 3+ }
attackers: [Squad]
targets: [Elites]
