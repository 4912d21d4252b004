system: confrontation-3
title: Shooting that never reaches the lowest row of the built-in table
trials: 400
armoury: true
attackers: [Falconer of Alahan]
targets: [Akhamial]
situations:
  Short range: { distance: 10, rounds: 2 }
