# Eight units with prices that were guessed. Run "pointsmith price" on this file, and then add "--method fights".
# It has no situations, so it is priced over the game's mix of ranges and melee. Every profile is invented.
system: wh40k-9e
title: What should each unit of a first army list cost?
trials: 200000

weapons:
  Carbine:      { range: 18, type: Assault 2, strength: 3, ap: 0, damage: 1 }
  Rifle:        { range: 24, type: Rapid Fire 1, strength: 4, ap: 0, damage: 1 }
  Battle rifle: { range: 30, type: Rapid Fire 1, strength: 4, ap: -1, damage: 1 }
  Storm gun:    { range: 24, type: Assault 3, strength: 5, ap: -1, damage: 1 }
  Lance:        { range: 36, type: Heavy 1, strength: 9, ap: -3, damage: D6 }
  Pistol:       { range: 12, type: Pistol 1, strength: 4, ap: 0, damage: 1 }
  Chain blade:  { range: melee, type: Melee, strength: +1, ap: -1, damage: 1 }
  Rotary gun:   { range: 30, type: Heavy 8, strength: 6, ap: -1, damage: 1 }

units:
  Militia:  { models: 10, points: 55, bs: 4+, ws: 4+, strength: 3, attacks: 1, toughness: 3, wounds: 1, save: 5+, weapons: [Carbine] }
  Line:     { like: Militia, points: 70, bs: 3+, save: 4+, weapons: [Rifle] }
  Levy:     { like: Line, bs: 4+ }
  Raiders:  { like: Line, ws: 3+, attacks: 2, points: 75, weapons: [Pistol, Chain blade] }
  Guard:    { models: 5, points: 90, bs: 3+, ws: 3+, strength: 4, attacks: 2, toughness: 4, wounds: 2, save: 3+, weapons: [Battle rifle] }
  Heavies:  { like: Guard, models: 3, points: 70, toughness: 5, wounds: 3, weapons: [Storm gun] }
  Hunters:  { like: Line, models: 3, points: 80, wounds: 2, weapons: [Lance] }
  Walker:   { points: 140, bs: 3+, ws: 3+, strength: 6, attacks: 4, toughness: 7, wounds: 8, save: 3+, keywords: [Vehicle], weapons: [Rotary gun] }
