export const NINTH_STARTER = `# Every attacker attacks every target in every situation. The profiles are invented.
system: wh40k-9e
title: Which gun should a trooper carry?

weapons: # A weapon's points are for each copy.
  Rifle:      { range: 24, type: Rapid Fire 1, strength: 4 }
  Flame gun:  { range: 12, type: Assault D6, strength: 4, abilities: [Torrent], points: 5 }
  Fusion gun: { range: 12, type: Assault 1, strength: 8, ap: -4, damage: D6, points: 10 }

units: # A unit needs only the fields that are read: a target needs no bs.
  Trooper: { pointsPerModel: 9, bs: 3+ }
  Squad:   { models: 10, points: 90, toughness: 3, wounds: 1, save: 4+ }
  Walker:  { points: 140, toughness: 7, wounds: 8, save: 3+, keywords: [Vehicle] }

attackers:
  - { unit: Trooper, eachWeapon: all } # One attacker for each weapon.
targets: [Squad, Walker]

situations: # "pointsmith systems wh40k-9e" lists every field.
  Open ground:   { distance: 12 }
  In a building: { distance: 12, building: true }
`;

export const TENTH_STARTER = `# Each situation is tried for each attacker against each target. The profiles are invented.
system: wh40k-10e
title: Which heavy weapon should a gunner carry?

weapons: # Each copy costs the weapon's points.
  Machine gun: { range: 36, attacks: 3, skill: 4+, strength: 5, ap: -1, damage: 2,
                 abilities: [Heavy, Sustained Hits 1], points: 10 }
  Mortar:      { range: 48, attacks: D6, skill: 4+, strength: 5, abilities: [Blast, Heavy], points: 10 }
  Beam cannon: { range: 48, attacks: 1, skill: 3+, strength: 12, ap: -3, damage: D6+1, points: 20 }

units: # Only targets need toughness and wounds.
  Gunner: { pointsPerModel: 12 }
  Mob:    { models: 20, points: 100, toughness: 3, wounds: 1, save: 6+ }
  Tank:   { points: 160, toughness: 10, wounds: 12, save: 3+, keywords: [Vehicle] }

attackers:
  - { unit: Gunner, eachWeapon: all } # The gunner takes each weapon in turn.
targets: [Mob, Tank]

situations: # "pointsmith systems wh40k-10e" lists every field.
  Dug in:      { distance: 24 }
  On the move: { distance: 24, movement: moved, cover: true }
`;

export const ELEVENTH_STARTER = `# Every attacker is tried against every target, in every situation. The profiles are invented.
system: wh40k-11e
title: Which gun is best against a target in cover?

weapons: # A weapon's points are paid for each copy.
  Machine gun: { range: 36, attacks: 3, skill: 4+, strength: 5, ap: -1, damage: 2, abilities: [Heavy], points: 10 }
  Flame gun:   { range: 12, attacks: D6, strength: 4, abilities: [Torrent, Ignores Cover], points: 5 }
  Siege gun:   { range: 36, attacks: D6, skill: 4+, strength: 7, ap: -1, damage: 2, abilities: [Blast 2], points: 25 }

units: # A unit that only attacks needs no toughness or wounds.
  Gunner: { pointsPerModel: 12 }
  Squad:  { models: 10, points: 90, toughness: 3, wounds: 1, save: 4+ }
  Walker: { points: 120, toughness: 9, wounds: 8, save: 3+, keywords: [Vehicle] }

attackers:
  - { unit: Gunner, eachWeapon: all } # One attacker for each weapon.
targets: [Squad, Walker]

situations: # "pointsmith systems wh40k-11e" lists every field.
  In the open: { distance: 12 }
  In cover:    { distance: 12, cover: true }
`;
