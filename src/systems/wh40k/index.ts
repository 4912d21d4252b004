import { defineSystem } from "../system.js";
import { checkNinthWeapon } from "./checks.js";
import {
  NINTH_SITUATION,
  NINTH_UNIT,
  NINTH_WEAPON,
  TENTH_SITUATION,
  TENTH_UNIT,
  TENTH_WEAPON,
} from "./fields.js";

function attack(): never {
  throw new Error("This game has its fields, but no rules yet.");
}

export const wh40k9e = defineSystem({
  id: "wh40k-9e",
  name: "Warhammer 40,000, 9th edition, with Urban Assault",
  unit: NINTH_UNIT,
  weapon: NINTH_WEAPON,
  situation: NINTH_SITUATION,
  checkWeapon: checkNinthWeapon,
  attack,
});

export const wh40k10e = defineSystem({
  id: "wh40k-10e",
  name: "Warhammer 40,000, 10th edition",
  unit: TENTH_UNIT,
  weapon: TENTH_WEAPON,
  situation: TENTH_SITUATION,
  attack,
});
