system: halo-tactics
title: The armoury, and a swept situation
trials: 400
armoury: true
units:
  Trooper: { pointsPerModel: 20, attack: 8, defence: 14, damage: 2, health: 4 }
  Fireteam: { like: Trooper, models: 3, damageReduction: 1 }
attackers:
  - { unit: Trooper, weapons: [Frag grenade] }
targets: [Fireteam]
situations:
  Close: { distance: 8, nearby: [0, 2] }
