import type { JsonObject } from "../../fields/data.js";

type Stats = [
  cc: number,
  mw: number,
  ld: number,
  actions: number,
  wounds: number,
  strength: number,
  armour: number,
  def: number,
];

function model(
  stats: Stats,
  pointsPerModel: number,
  abilities: string[] = [],
  unmodelled?: string[],
): JsonObject {
  const [cc, mw, ld, actions, wounds, strength, armour, def] = stats;
  const profile = { pointsPerModel, move: 3, cc, mw, ld, actions, wounds, strength, armour, def, abilities };
  return unmodelled ? { ...profile, unmodelled } : profile;
}

const gun = (
  closeRange: number,
  maxRange: number,
  rangeModifier: number,
  damage: number | string,
  points: number,
) => ({
  closeRange,
  maxRange,
  rangeModifier,
  damage,
  points,
});

const IMMUNE = "Immune to Panic";
const TRAINED = "Close Combat Training";
const BERET_RULES = ["Blessed", "Jungle Training"];
const RANGER_RULES = ["Crack Shot", "Panzerknacker double shot", "Jungle Training"];

/** The first nine units are the club's revisions. */
export const armoury = {
  units: {
    "Blood Beret": model([12, 15, 14, 3, 1, 0, 24, -2], 25, [IMMUNE], BERET_RULES),
    "Blood Beret Sergeant": model([14, 15, 16, 3, 1, 0, 26, -2], 32, [IMMUNE, "Sergeant"], BERET_RULES),
    "Blood Beret Captain": model([15, 16, 16, 4, 3, 1, 26, -2], 50, [IMMUNE], BERET_RULES),
    Hatamoto: { ...model([14, 13, 14, 3, 1, 1, 24, -2], 30, [TRAINED]), move: 4 },
    "Hatamoto Leader": { ...model([15, 14, 16, 3, 1, 1, 24, -2], 36, [TRAINED, "Sergeant"]), move: 4 },
    "Hatamoto Hero": { ...model([16, 16, 16, 4, 2, 1, 24, -2], 50, [TRAINED]), move: 4 },
    "Venusian Ranger": model([14, 15, 14, 3, 1, 0, 26, -1], 28, [], RANGER_RULES),
    "Venusian Ranger Sergeant": model([15, 15, 16, 3, 1, 1, 26, -1], 35, ["Sergeant"], RANGER_RULES),
    "Venusian Ranger Kapitan": model([16, 16, 16, 4, 2, 1, 26, -1], 50, [], RANGER_RULES),
    "Blood Beret, as first published": model([12, 14, 14, 3, 1, 0, 24, -2], 22, [IMMUNE]),
    "Regular Trooper": model([11, 11, 13, 3, 1, 0, 24, 0], 11),
  },
  weapons: {
    Aggressor: { kind: "sidearm", ...gun(3, 6, -2, 10, 1) },
    "Punisher handgun": { kind: "sidearm", ...gun(6, 12, -2, 14, 7) },
    Interceptor: gun(4, 8, -2, 13, 5),
    Invader: gun(12, 24, -4, 14, 8),
    Assailant: gun(30, 60, -3, 13, 14),
    Mandible: { kind: "shotgun", maxRange: 8, damage: 12, points: 9 },
    "Gehenna Puker": { kind: "flamer", maxRange: 8, damage: 18, points: 40 },
    Destroyer: gun(22, 45, -3, "15x2", 26),
    Charger: { heavy: true, ...gun(18, 35, -2, "16x3", 39) },
    Deathlockdrum: { heavy: true, ...gun(24, 48, -3, "16x3", 47) },
    Nimrod: { heavy: true, ...gun(24, 48, -3, "17x4", 64) },
    Southpaw: { heavy: true, ...gun(30, 60, -3, "12x4", 65) },
    Chainripper: { kind: "melee", damage: "12x2", points: 4 },
    Claymore: { kind: "melee", damage: 15, points: 4 },
    "Punisher sword": { kind: "melee", damage: 14, points: 3 },
  },
};
