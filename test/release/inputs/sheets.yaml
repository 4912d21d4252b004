system: wh40k-9e
title: Profiles from sheets
trials: 400
weapons: weapons.csv
units: units.csv
attackers: [Walker]
targets: [Guard]
expect:
  - { attacker: Walker, target: Guard, kills: { min: 0.5 } }
