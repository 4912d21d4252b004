# Run "pointsmith battle" on this file: every pair of the three armies fights. Name two to see what each unit
# did. The weapons are the published ones; the characters, their costs and their moves are invented.
system: halo-tactics
title: What are 400 points best spent on, marines, Spartans or brutes?
armoury: true

units:
  Marines: { like: Marine (invented), models: 2, weapons: [MA5C Assault Rifle] }
  Spartan: { like: Spartan (invented), weapons: [BR55 Battle Rifle] }
  Brute:   { like: Brute (invented), weapons: [Brute Shot] }

armies:
  Platoon:  { Marines: 5 }
  Fireteam: { Spartan: 4 }
  Pack:     { Brute: 5 }

battle: { objectives: 3 }
