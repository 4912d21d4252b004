import { DAMAGE_STAGES, defineSystem } from "../system.js";
import { armoury } from "./armoury.js";
import { assumptions } from "./assumptions.js";
import { attack } from "./attack.js";
import { battle } from "./battle.js";
import { checkUnit, checkWeapon, options, situation, unit, weapon } from "./fields.js";
import { sequence } from "./sequence.js";

const starter = `system: warpath-2
title: Is a burst laser worth 20 points to a team of Marines?

weapons:
  # "fire" is the dice that one copy rolls, and "piercing" is added to each damage die.
  Laser rifle: { range: 24 }
  Burst laser: { range: 36, fire: 5, piercing: 1, points: 20 }

units:
  Marines:
    { models: 5, points: 50, hit: 4+, defence: 4+, weapons: [Laser rifle] }
  Marines with a burst laser:
    { like: Marines, weapons: { Laser rifle: 4, Burst laser: 1 } }
  Steel Warriors:
    { models: 5, points: 75, hit: 4+, defence: 5+ }

# Every attacker meets every target in every situation.
attackers: [Marines, Marines with a burst laser]
targets: [Marines, Steel Warriors]
situations:
  In the open: { distance: 12 }
  In cover, far off: { distance: 20, cover: soft }
`;

export const warpath = defineSystem({
  id: "warpath-2",
  name: "Warpath 2.0",
  unit,
  weapon,
  situation,
  options,
  events: {
    nerveTest: "The target has survivors, and has lost half its models or taken damage on a tough one.",
  },
  stages: {
    attacks: { label: "dice to hit" },
    hits: { label: "hits" },
    damageRolls: { label: "dice to damage" },
    ...DAMAGE_STAGES,
  },
  assumptions,
  leftOut: [
    "What happens in a nerve test",
    "Activation",
    "Reinforcements, since a unit's arrival changes no attack roll",
    "Buildings",
    "Picking out leaders",
  ],
  armoury,
  mix: {
    "Long range": { weight: 2, situation: { distance: 30 } },
    "Medium range, soft cover": { weight: 3, situation: { distance: 18, cover: "soft" } },
    "Close range": { weight: 2, situation: { distance: 9 } },
    "Close range, on the move": { weight: 1, situation: { distance: 9, moved: true } },
    Melee: { weight: 2, situation: { phase: "melee" } },
  },
  starter,
  sequence,
  attack,
  battle,
  checkUnit,
  checkWeapon,
});
