import { DAMAGE_STAGES, defineSystem } from "../system.js";
import type { Unit } from "../unit.js";
import { armoury, starter } from "./armoury.js";
import { assumptions } from "./assumptions.js";
import { attack } from "./attack.js";
import { battle } from "./battle.js";
import { options, situation, type UnitProfile, unit, type WeaponProfile, weapon } from "./fields.js";
import { sequence } from "./sequence.js";
import { LEVELS, recover } from "./wound-levels.js";

/** The highest initiative among a unit's survivors. If one has none it is NaN, so that neither side goes first. */
const initiativeOf = ({ parts }: Unit<UnitProfile, WeaponProfile>): number =>
  Math.max(
    ...parts.filter(({ models }) => models > 0).map(({ profile }) => profile.initiative ?? Number.NaN),
  );

export const confrontation = defineSystem({
  id: "confrontation-3",
  name: "Confrontation 3",
  distanceUnit: "centimetres",
  unit,
  weapon,
  situation,
  options,
  levels: LEVELS,
  stages: {
    attacks: { label: "attacks" },
    onTarget: { label: "on target" },
    hits: { label: "hits not defended" },
    wounds: { label: "wounds" },
    ...DAMAGE_STAGES,
  },
  assumptions,
  leftOut: [
    "Line of sight",
    "A player's choice of how to split combat dice",
    "Special abilities",
    "Magic",
    "Fear",
    "Healing",
  ],
  armoury,
  mix: {
    "Shooting at 10 cm": { weight: 1, situation: { distance: 10 } },
    "Shooting at 20 cm": { weight: 1, situation: { distance: 20 } },
    Melee: { weight: 3, situation: { phase: "melee" } },
  },
  starter,
  sequence,
  attack,
  battle,
  firstTurn(a, b, { phase }) {
    const lead = phase === "melee" ? initiativeOf(a) - initiativeOf(b) : 0;
    if (lead > 0) return "a";
    return lead < 0 ? "b" : undefined;
  },
  recover,
});
