system: ./volley.mjs
title: A whole game in code
trials: 400
weapons:
  Musket: { dice: 2 }
units:
  Militia: { models: 4, points: 40, aim: 5+, weapons: [Musket] }
  Grenadiers: { models: 3, points: 60, aim: 4+, armour: 2, health: 2 }
attackers: [Militia]
targets: [Grenadiers]
