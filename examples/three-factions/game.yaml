# An invented game, with a first guess at its prices. docs/pricing.md takes it from here to a points table.
system: custom
title: Are the three factions of Ashfall fairly priced?

rules:
  health: target.hp
  attacks: weapon.shots * max(1, min(weapon.blast, target.models))
  steps:
    - name: hit
      when: not weapon.autohit
      roll: D6
      passes: roll + attacker.led >= if(situation.melee, attacker.fight, attacker.shoot) + situation.cover
      always: 6
      never: 1
    - { name: save, roll: D6, stops: roll >= target.armour + weapon.ap }
  damage: weapon.damage
  defaults: { weapon.autohit: false, weapon.blast: 0, attacker.led: 0 }

weapons: weapons.csv
units: units.csv
effects: effects.csv
options: options.csv
columns: { Role: ignore }

# For "battle", "price", "lists" and "formula".
battle: { objectives: 3, budget: 500 }
pin: [Riflemen]

# For "run", "duel" and the estimate.
situations:
  Long: { distance: 30 }
  Mid: { distance: 18, cover: 1 }
  Short: { distance: 8 }
  Melee: { phase: melee }
fight:
  situations: [Long, Mid, Short, Melee]
