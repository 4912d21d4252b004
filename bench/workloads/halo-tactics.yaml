system: halo-tactics
title: Five assault rifles against three shielded models
armoury: true
units:
  Team: { models: 5, attack: 8, damage: 2, weapons: [MA5C Assault Rifle] }
  Guards: { models: 3, defence: 15, health: 8, damageReduction: 1 }
attackers: [Team]
targets: [Guards]
