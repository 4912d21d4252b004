system: warzone-1
title: Shooting, melee and a hazard
trials: 400
armoury: true
units:
  Berets: { like: Blood Beret, models: 2, weapons: [Invader, Punisher sword] }
  Troopers: { like: Regular Trooper, models: 4 }
attackers: [Berets, { hazard: minefield }]
targets: [Troopers]
situations:
  Hard cover: { distance: 20, cover: hard }
  Melee: { phase: melee }
