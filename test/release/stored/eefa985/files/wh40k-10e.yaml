system: wh40k-10e
title: Each weapon in turn
trials: 400
weapons:
  Machine gun: { range: 36, attacks: 3, skill: 4+, strength: 5, ap: -1, damage: 2, abilities: [Heavy, Sustained Hits 1, Lethal Hits], points: 10 }
  Beam: { range: 24, attacks: D3, skill: 3+, strength: 9, ap: -3, damage: D3, abilities: [Melta 2, Devastating Wounds, Twin-linked], points: 20 }
units:
  Gunner: { pointsPerModel: 12 }
  Elites: { models: 3, points: 100, toughness: 5, wounds: 2, save: 3+, invulnerable: 5+, feelNoPain: 6+ }
attackers:
  - { unit: Gunner, eachWeapon: all }
targets: [Elites]
situations:
  Dug in: { distance: 12 }
  On the move: { distance: 24, movement: moved, cover: true }
