import { DAMAGE_STAGES, defineSystem } from "../system.js";
import { NINTH_ARMOURY, TENTH_ARMOURY } from "./armoury.js";
import { attackOf, roundAtUnit } from "./attack.js";
import { checkNinthWeapon } from "./checks.js";
import {
  NINTH_SITUATION,
  NINTH_UNIT,
  NINTH_WEAPON,
  TENTH_SITUATION,
  TENTH_UNIT,
  TENTH_WEAPON,
} from "./fields.js";
import { HAZARDS } from "./hazards.js";
import { SEQUENCE } from "./sequence.js";
import { NINTH_STARTER, TENTH_STARTER } from "./starters.js";
import { TENTH } from "./tenth.js";
import { ninthRound } from "./urban-assault.js";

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
  attack: (battle) => attackOf(battle, (ranks) => ninthRound(battle, ranks)),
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
  attack: (battle) => attackOf(battle, (ranks) => roundAtUnit(TENTH, battle, ranks)),
});
