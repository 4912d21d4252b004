/*
 * Warhammer 40,000. To read it beside the rulebook:
 *
 *   profiles/        the fields of units, weapons and situations, and the weapon abilities
 *   steps/           one file for each step of an attack, in order, with every edition's version of it
 *   attack.ts        joins the steps into one attack
 *   round.ts         joins the attacks into a round
 *   urban-assault/   buildings and hazards, for 9th edition
 *
 * Morale is not modelled, so it has no step.
 */

import { DAMAGE_STAGES, defineSystem } from "../system.js";
import { NINTH_ARMOURY, TENTH_ARMOURY } from "./profiles/armoury.js";
import {
  checkNinthWeapon,
  NINTH_SITUATION,
  NINTH_UNIT,
  NINTH_WEAPON,
  TENTH_SITUATION,
  TENTH_UNIT,
  TENTH_WEAPON,
} from "./profiles/fields.js";
import { NINTH_STARTER, TENTH_STARTER } from "./profiles/starters.js";
import { attackOf } from "./round.js";
import type { Sequence } from "./sequence.js";
import { hit, hitNeeded } from "./steps/3-hit-roll.js";
import { wound, woundNeeded } from "./steps/4-wound-roll.js";
import { save, saveNeeded } from "./steps/6-saving-throw.js";
import { damage } from "./steps/7-inflict-damage.js";
import { feelNoPain } from "./steps/8-feel-no-pain.js";
import { limitModifier } from "./steps/rolls.js";
import { HAZARDS } from "./urban-assault/hazards.js";
import { urbanAssaultRound } from "./urban-assault/round.js";

const SEQUENCE: Sequence = {
  hitNeeded,
  hit,
  woundNeeded,
  wound,
  limitModifier,
  saveNeeded,
  save,
  damage,
  feelNoPain,
};

const BOTH_EDITIONS = {
  sequence: SEQUENCE,
  stages: {
    attacks: { label: "attacks" },
    hits: { label: "hits" },
    wounds: { label: "wounds" },
    failedSaves: { label: "failed saves" },
    ...DAMAGE_STAGES,
  },
  mix: {
    "Long range": { weight: 2, situation: { distance: 30 } },
    "Medium range, in cover": { weight: 3, situation: { distance: 18, cover: true } },
    "Close range, moving": { weight: 3, situation: { distance: 9, movement: "moved" } },
    Melee: { weight: 2, situation: { phase: "melee", charged: true } },
  },
};

const LEFT_OUT = [
  "Morale and stratagems.",
  "Profiles that degrade as a model loses wounds.",
  "Line of sight.",
  "The defender's free choice of casualties: models fall in the order listed.",
];

export const wh40k9e = defineSystem({
  ...BOTH_EDITIONS,
  id: "wh40k-9e",
  name: "Warhammer 40,000, 9th edition, with Urban Assault",
  unit: NINTH_UNIT,
  weapon: NINTH_WEAPON,
  situation: NINTH_SITUATION,
  events: {
    buildingDamaged: "An attack on the building gave it at least one new point of damage.",
    buildingDestroyed: "The building collapsed.",
    mishap: "A hazard's roll went badly.",
  },
  hazards: Object.fromEntries(Object.entries(HAZARDS).map(([name, { about }]) => [name, about])),
  assumptions: {
    ignoresCover: {
      text: "A building gives neither cover nor a Cover Save against a weapon that Ignores Cover.",
    },
  },
  leftOut: [
    ...LEFT_OUT,
    "The limit of one grenade to a unit.",
    "The point of damage that a wall breach does to the building, which has no bearing on the moving unit.",
  ],
  armoury: NINTH_ARMOURY,
  starter: NINTH_STARTER,
  checkWeapon: checkNinthWeapon,
  attack(engagement) {
    const context = { edition: 9, ...engagement } as const;
    return attackOf(context, (ranks) => urbanAssaultRound(context, ranks));
  },
});

export const wh40k10e = defineSystem({
  ...BOTH_EDITIONS,
  id: "wh40k-10e",
  name: "Warhammer 40,000, 10th edition",
  unit: TENTH_UNIT,
  weapon: TENTH_WEAPON,
  situation: TENTH_SITUATION,
  leftOut: [
    ...LEFT_OUT,
    "Hazardous and Precision.",
    "Holding devastating wounds back until a unit's other attacks are done: here they are resolved at once.",
  ],
  armoury: TENTH_ARMOURY,
  starter: TENTH_STARTER,
  attack: (engagement) => attackOf({ edition: 10, ...engagement }),
});
