# Run "pointsmith battle" on this file. It has no armies, so each faction fields a new random list in every
# battle. Name two factions to see which of their units destroy, last and hold. Every profile is invented.
system: wh40k-10e
title: Are three factions even, whatever lists they bring?
armoury: true

units:
  Riflemen: { like: Line squad, faction: League, control: 2, moraleTest: 7+, limit: 6 }
  Mortars:  { like: Line squad, faction: League, models: 3, wounds: 2, moraleTest: 7+, weapons: [Mortar, Knife] }
  Knights:  { like: Armoured squad, faction: Order, moraleTest: 6+, limit: 6 }
  Strider:  { like: Walker, faction: Order, control: 3 }
  Rabble:   { like: Mob, faction: Swarm, moraleTest: 8+, limit: 6 }
  Brute:    { like: Beast, faction: Swarm, control: 3 }

battle: { budget: 600 }
