system: wh40k-9e
title: What does a sliding wound table do to the balance?
weapons: weapons.csv
units: units.csv
situations:
  Firefight: { distance: 12 }
