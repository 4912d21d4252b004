system: wh40k-9e
title: A short army list
trials: 400
weapons:
  Rifle: { range: 24, type: Rapid Fire 1, strength: 4, points: 1 }
  Cannon: { range: 36, type: Heavy 3, strength: 6, ap: -1, damage: 2, points: 10, unmodelled: [Smoke] }
units:
  Line: { models: 4, points: 28, bs: 3+, toughness: 3, wounds: 1, save: 4+, weapons: [Rifle] }
  Levy: { like: Line, bs: 4+ }
  Walker: { points: 50, bs: 4+, toughness: 5, wounds: 4, save: 4+, weapons: [Cannon] }
situations:
  Close: { distance: 12 }
  Far: { distance: 24, cover: true }
expect:
  - { attacker: Line, target: Walker, damage: { min: 0.1, max: 0.5 } }
  - { wipe: { max: 90% } }
  - { prices: fair }
  - { dominated: none }
