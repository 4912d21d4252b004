system: wh40k-9e
title: Twelve units, for duels and for prices by fights
weapons:
  Carbine: { range: 24, type: Assault 2, strength: 3 }
  Rifle: { range: 24, type: Assault 2, strength: 4 }
  Long rifle: { range: 30, type: Assault 2, strength: 4, ap: -1 }
  Machine gun: { range: 36, type: Assault 3, strength: 5, ap: -1, damage: 2 }
  Lance: { range: 36, type: Assault 1, strength: 9, ap: -3, damage: D6 }
  Rotary gun: { range: 24, type: Assault 8, strength: 6, ap: -1 }
  Mortar: { range: 48, type: Assault D6, strength: 5, abilities: [Blast] }
units:
  Militia: { models: 10, points: 60, bs: 4+, toughness: 3, wounds: 1, save: 5+, weapons: [Carbine] }
  Line: { models: 10, points: 90, bs: 3+, toughness: 3, wounds: 1, save: 4+, weapons: [Rifle] }
  Guard: { models: 5, points: 100, bs: 3+, toughness: 4, wounds: 2, save: 3+, weapons: [Long rifle] }
  Heavies: { models: 3, points: 120, bs: 3+, toughness: 5, wounds: 3, save: 3+, weapons: [Machine gun] }
  Hunters: { models: 3, points: 90, bs: 3+, toughness: 3, wounds: 2, save: 4+, weapons: [Lance] }
  Walker: { points: 140, bs: 3+, toughness: 7, wounds: 8, save: 3+, weapons: [Rotary gun] }
  Mob: { models: 15, points: 90, bs: 5+, toughness: 4, wounds: 1, save: 6+, weapons: [Rifle] }
  Scouts: { models: 5, points: 55, bs: 3+, toughness: 3, wounds: 1, save: 4+, weapons: [Long rifle] }
  Veterans: { like: Guard, points: 125, weapons: { Long rifle: 4, Lance: 1 } }
  Battery: { models: 3, points: 70, bs: 4+, toughness: 4, wounds: 2, save: 5+, weapons: [Mortar] }
  Riders: { models: 3, points: 85, bs: 3+, toughness: 5, wounds: 3, save: 4+, weapons: { Rifle: 6 } }
  Tank: { points: 170, bs: 4+, toughness: 8, wounds: 12, save: 3+, weapons: { Lance: 2, Machine gun: 1 } }
