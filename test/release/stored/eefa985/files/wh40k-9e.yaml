system: wh40k-9e
title: Parts, modes and weights
trials: 400
seed: 7
weapons:
  Rifle: { range: 24, type: Rapid Fire 1, strength: 4 }
  Flame gun: { range: 12, type: Assault D6, strength: 4, abilities: [Torrent], points: 5 }
  Launcher:
    range: 36
    points: 15
    modes:
      Frag: { type: Heavy D6, strength: 4, abilities: [Blast] }
      Krak: { type: Heavy 1, strength: 8, ap: -2, damage: D6 }
units:
  Trooper: { pointsPerModel: 9, bs: 3+, ws: 4+, strength: 3, attacks: 1, toughness: 3, wounds: 1, save: 4+, weapons: [Rifle] }
  Gunner: { like: Trooper, weapons: [Launcher] }
  Burner: { like: Trooper, wounds: 2, weapons: [Flame gun] }
  Squad: { includes: "3x Trooper, Gunner, Burner" }
  Walker: { points: 140, toughness: 7, wounds: 6, save: 3+, keywords: [Vehicle] }
attackers: [Squad]
targets: [Squad, Walker]
situations:
  In a building: { distance: 12, building: true }
  Melee: { phase: melee, rounds: 2 }
weights:
  targets: { Squad: 3, Walker: 1 }
  situations: { In a building: 70%, Melee: 30% }
