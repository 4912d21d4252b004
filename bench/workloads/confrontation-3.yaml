system: confrontation-3
title: Five fighters in melee with three
units:
  Band: { models: 5, attack: 4, strength: 7 }
  Guards: { models: 3, defence: 4, resilience: 6 }
attackers: [Band]
targets: [Guards]
situations:
  Melee: { phase: melee }
