system: warzone-1
title: A squad with a heavy weapon, against ten troopers in cover
armoury: true
units:
  Berets: { like: Blood Beret, models: 5, weapons: { Invader: 4, Charger: 1 } }
  Troopers: { like: Regular Trooper, models: 10 }
attackers: [Berets]
targets: [Troopers]
situations:
  In cover: { distance: 15, cover: soft }
