system: confrontation-3
title: Shooting, with a wound table of its own
trials: 400
rules: { woundTable: wound-table.csv, doubleSix: head }
weapons:
  Crossbow: { strength: 6, range: 15/30/45 }
units:
  Crossbowmen: { models: 2, points: 36, aim: 3, weapons: [Crossbow] }
  Swordsman: { points: 20, resilience: 6 }
attackers: [Crossbowmen]
targets: [Swordsman]
situations:
  Short range: { distance: 15, rounds: 2 }
  Long range: { distance: 40, cover: true, targetWound: light }
