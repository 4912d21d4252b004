system: ./volley.mjs
title: What should the three squads of Volley cost?

weapons:
  Musket: { dice: 1 }
  Blunderbuss: { dice: 3 }

units:
  Militia: { models: 8, points: 40, aim: 5+, weapons: [Musket] }
  Fusiliers: { models: 6, points: 50, aim: 4+, armour: 1, weapons: [Musket] }
  Grenadiers: { models: 3, points: 60, aim: 4+, armour: 2, health: 2, weapons: [Blunderbuss] }
