system: wh40k-9e
title: W2, ten weapons of D6 shots
weapons:
  Launcher: { range: 24, type: Assault D6, strength: 5, ap: -1, damage: D3, rerollHits: ones }
units:
  Firers: { models: 10, bs: 3+, weapons: [Launcher] }
  Targets: { models: 10, toughness: 4, wounds: 3, save: 4+, feelNoPain: 5+ }
attackers: [Firers]
targets: [Targets]
