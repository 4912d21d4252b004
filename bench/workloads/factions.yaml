system: wh40k-10e
title: Two factions with options and leaders, for battles
weapons:
  Rifle: { range: 24, attacks: 2, skill: 4+, strength: 4 }
  Carbine: { range: 18, attacks: 2, skill: 3+, strength: 4, ap: -1 }
  Fusion gun: { range: 12, attacks: 1, skill: 4+, strength: 9, ap: -4, damage: D6, points: 10 }
  Flame gun: { range: 12, attacks: D6, strength: 4, abilities: [Torrent], points: 5 }
  Cannon: { range: 36, attacks: 4, skill: 3+, strength: 9, ap: -2, damage: 3 }
  Rotary gun: { range: 24, attacks: 8, skill: 3+, strength: 6, ap: -1 }
  Knife: { range: melee, attacks: 1, skill: 4+, strength: 3 }
  Sword: { range: melee, attacks: 3, skill: 3+, strength: 4, ap: -1 }
  Fist: { range: melee, attacks: 4, skill: 3+, strength: 9, ap: -2, damage: 3 }
effects:
  Orders: { reach: unit, add: { weapon.hitModifier: 1 } }
  Field dressing: { while: attacked, reach: unit, improve: { target.feelNoPain: 5+ } }
units:
  Riflemen:
    { faction: League, models: 10, points: 90, move: 6, control: 2, toughness: 3, wounds: 1, save: 4+, weapons: [Rifle, Knife], options: &squad {
      Fusion gun: { replace: Rifle, take: Fusion gun, upTo: 2 },
      Flame gun: { replace: Rifle, take: Flame gun },
      Light kit: { points: 5, add: { move: 2 } } } }
  Scouts: { faction: League, models: 5, points: 55, move: 9, toughness: 3, wounds: 1, save: 5+, weapons: [Rifle, Knife], options: *squad }
  Guard: { faction: League, models: 5, points: 100, move: 6, toughness: 4, wounds: 2, save: 3+, weapons: [Rifle, Sword], options: *squad }
  Walker: { faction: League, points: 140, move: 8, control: 3, toughness: 9, wounds: 8, save: 3+, weapons: [Rotary gun, Fist] }
  Tank:
    { faction: League, points: 160, move: 10, control: 3, toughness: 10, wounds: 12, save: 3+, weapons: [Cannon], options: &vehicle {
      Flame gun: { take: Flame gun },
      Plating: { points: 15, add: { wounds: 2 } } } }
  Captain:
    { faction: League, points: 50, move: 6, toughness: 4, wounds: 4, save: 4+, weapons: [Sword], effects: [Orders],
      leads: [Riflemen, Scouts, Guard], options: { Side arm: { take: Fusion gun } } }
  Medic: { faction: League, points: 40, move: 6, toughness: 3, wounds: 3, save: 4+, weapons: [Knife], effects: [Field dressing], leads: [Riflemen, Guard] }

  Mob: { faction: Horde, models: 15, points: 95, move: 6, control: 2, toughness: 4, wounds: 1, save: 6+, weapons: [Rifle, Knife], options: *squad }
  Raiders: { faction: Horde, models: 5, points: 70, move: 8, toughness: 4, wounds: 1, save: 5+, weapons: [Rifle, Sword], options: *squad }
  Riders: { faction: Horde, models: 3, points: 85, move: 12, toughness: 5, wounds: 3, save: 4+, weapons: [Carbine, Sword] }
  Brutes: { faction: Horde, models: 2, points: 130, move: 6, toughness: 6, wounds: 4, save: 4+, weapons: [Fist] }
  Wagon: { faction: Horde, points: 130, move: 12, control: 3, toughness: 9, wounds: 11, save: 4+, weapons: [Rotary gun], options: *vehicle }
  Chief:
    { faction: Horde, points: 70, move: 6, toughness: 5, wounds: 5, save: 4+, weapons: [Fist], effects: [Orders],
      leads: [Mob, Raiders, Brutes], options: { Side arm: { take: Flame gun } } }
  Healer: { faction: Horde, points: 40, move: 6, toughness: 4, wounds: 3, save: 6+, weapons: [Knife], effects: [Field dressing], leads: [Mob, Raiders] }
armies:
  Gun line: { Riflemen: 3, Guard: 2, Scouts: 1, Walker: 1, Tank: 2 }
  War band: { Mob: 3, Raiders: 2, Riders: 2, Brutes: 2, Wagon: 1 }
battle: { budget: 1000 }
