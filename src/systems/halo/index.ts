import { DAMAGE_STAGES, defineSystem } from "../system.js";
import { armoury, starter } from "./armoury.js";
import { assumptions } from "./assumptions.js";
import { attack } from "./attack.js";
import { battle } from "./battle.js";
import { checkUnit, checkWeapon, options, situation, unit, weapon } from "./fields.js";
import { sequence } from "./sequence.js";

export const halo = defineSystem({
  id: "halo-tactics",
  name: "Halo Tactics",
  unit,
  weapon,
  situation,
  options,
  events: {
    overheated: "A weapon with Overheat rolled a double 1.",
    actionToken: "A Flash weapon hit, giving its target an action token.",
  },
  stages: {
    attacks: { label: "attacks" },
    hits: { label: "hits" },
    damagingHits: { label: "hits past shields and armour" },
    ...DAMAGE_STAGES,
  },
  assumptions,
  leftOut: [
    "Profiles that get weaker as a character takes damage",
    "Special powers",
    "The harm that a double 1 does to the attacker",
    "The floors of ruins",
    "Where a model ends up after Knock Back",
  ],
  armoury,
  mix: {
    'Advancing at 6"': { weight: 2, situation: { distance: 6, moved: 6 } },
    'Bunched at 12"': { weight: 2, situation: { distance: 12, nearby: 1 } },
    'In cover at 24"': { weight: 3, situation: { distance: 24, cover: true } },
    'Far off at 36"': { weight: 1, situation: { distance: 36 } },
    Melee: { weight: 2, situation: { phase: "melee" } },
  },
  starter,
  sequence,
  attack,
  battle,
  checkUnit,
  checkWeapon,
});
