import { streamOf } from "../build/engines/random/stream.js";
import { xoshiroWords } from "../build/engines/random/xoshiro.js";

// The spread of a 10th edition army book: many rifles and blades, fewer heavy guns, and the odd special rule.
const ABILITIES = [
  ...["Assault", "Heavy", "Rapid Fire 1", "Rapid Fire 2", "Blast", "Twin-linked", "Lethal Hits", "Torrent"],
  ...["Sustained Hits 1", "Sustained Hits D3", "Devastating Wounds", "Melta 2", "Ignores Cover"],
  ...["Anti-Vehicle 4+", "Anti-Infantry 3+"],
];
const GUNS = {
  light: { attacks: [1, 1, 2, 2, 3, "D6"], strength: [3, 4, 4, 5], ap: [0, 0, -1], damage: [1, 1, 1, 2] },
  medium: {
    attacks: [2, 3, 4, 6, "D3", "D6", "D6+1"],
    strength: [5, 6, 7, 8],
    ap: [0, -1, -2],
    damage: [1, 2, 2, "D3"],
  },
  heavy: {
    attacks: [1, 1, 2, "D3", "D6+3", "2D6"],
    strength: [9, 10, 12, 14],
    ap: [-2, -3, -4],
    damage: [3, 4, "D6", "D6+2"],
  },
};
const BODIES = [
  {
    models: [10, 10, 20],
    toughness: [3, 4, 5],
    wounds: [1],
    save: [4, 5, 6],
    kind: "Infantry",
    gun: "light",
  },
  {
    models: [5, 5, 10],
    toughness: [4, 5],
    wounds: [2, 2, 3],
    save: [2, 3, 3],
    kind: "Infantry",
    gun: "light",
  },
  { models: [3, 3, 6], toughness: [5, 6, 7], wounds: [3, 4], save: [3, 4], kind: "Infantry", gun: "medium" },
  { models: [1], toughness: [4, 5, 6], wounds: [4, 5, 6], save: [2, 3, 4], kind: "Infantry", gun: "medium" },
  {
    models: [1],
    toughness: [8, 9, 10, 12],
    wounds: [8, 10, 12, 14, 16, 22],
    save: [2, 3],
    kind: "Vehicle",
    gun: "heavy",
  },
];

/** An invented army list, the same every time, to be run in three situations. */
export function catalogueOf(attackers, targets) {
  const words = xoshiroWords(streamOf(1, "catalogue"), 0);
  const pick = (choices) => choices[Math.floor(((words() >>> 0) / 2 ** 32) * choices.length)];
  const pickEach = (table) =>
    Object.fromEntries(
      Object.entries(table).flatMap(([key, from]) => (Array.isArray(from) ? [[key, pick(from)]] : [])),
    );
  const weapons = {};
  const add = (kind, profile) => {
    const name = `${kind} ${Object.keys(weapons).length + 1}`;
    weapons[name] = { skill: pick([2, 3, 3, 4, 4]), ...profile };
    return name;
  };
  const gun = (weight) => {
    const abilities = Array.from({ length: pick([0, 1, 1, 2]) }, () => pick(ABILITIES));
    const distinct = new Map(abilities.map((ability) => [ability.split(" ")[0], ability]));
    return add("Gun", {
      range: pick([12, 18, 24, 24, 36, 48]),
      ...pickEach(GUNS[weight]),
      abilities: [...distinct.values()],
    });
  };
  const units = {};
  for (let number = 1; number <= Math.max(attackers, targets); number++) {
    const body = pick(BODIES);
    const profile = pickEach(body);
    const special = profile.models > 3 ? pick([0, 1, 2]) : 0;
    const carried = { [gun(body.gun)]: profile.models - special };
    if (special > 0) carried[gun(pick(["medium", "heavy"]))] = special;
    if (body.kind === "Vehicle") carried[gun("medium")] = pick([1, 2]);
    const blade = {
      ...pickEach(GUNS[body.gun === "light" ? "light" : "medium"]),
      attacks: pick([1, 2, 3, 4, 5]),
    };
    carried[add("Blade", { range: "melee", ...blade })] = profile.models;
    units[`Unit ${number}`] = {
      ...profile,
      ...pick([{}, {}, {}, { invulnerable: 4 }, { invulnerable: 5 }, { feelNoPain: 5 }, { feelNoPain: 6 }]),
      keywords: [body.kind],
      points: 5 * Math.round((profile.models * profile.wounds * profile.toughness) / pick([2, 3, 4]) + 4),
      weapons: carried,
    };
  }
  const names = Object.keys(units);
  return {
    system: "wh40k-10e",
    title: "Every unit against every unit",
    weapons,
    units,
    attackers: names.slice(0, attackers),
    targets: names.slice(0, targets),
    situations: {
      Close: { distance: 9, movement: "moved" },
      "Far, in cover": { distance: 18, cover: true },
      Melee: { phase: "melee", charged: true },
    },
  };
}
