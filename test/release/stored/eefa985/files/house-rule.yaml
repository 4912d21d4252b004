system: ./sliding-wounds.mjs
title: A house rule in code
trials: 400
weapons: weapons.csv
units: units.csv
attackers: [Guard]
targets: [Walker]
