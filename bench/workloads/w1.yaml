system: wh40k-9e
title: W1, twenty plain shots
weapons:
  Rifle: { range: 24, type: Assault 1, strength: 4 }
units:
  Firers: { models: 20, bs: 3+, weapons: [Rifle] }
  Targets: { models: 10, toughness: 4, wounds: 2, save: 4+ }
attackers: [Firers]
targets: [Targets]
