import { join } from "node:path";
import { readExperiment } from "../../src/experiment/read/experiment.js";
import { reportExperiment } from "../../src/index.js";

/** Runs an experiment on this thread, and gives its report's folder. */
export async function reportOn(data, parent, options = {}) {
  const folder = join(parent, "report");
  await reportExperiment(readExperiment(data), folder, { workers: 1, ...options });
  return folder;
}

const gun = (shots, strength, more = {}) => ({ range: 24, type: `Assault ${shots}`, strength, ...more });
const squad = (points, more = {}) => ({ models: 10, points, toughness: 4, wounds: 1, save: "7+", ...more });
const each = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, index) => entry(index)));

/**
 * A shot hits on 4+, wounds Mob on 4+ at strength 4 or on 2+ at strength 8, and is never saved.
 * Against Mob (6 points a model):    Rifle 2 × 1/2 × 1/2 = 0.5 kills, so 3 points for 10: efficiency 0.3.
 *                                    Cannon 3 × 1/2 × 5/6 = 1.25 kills, so 7.5 points for 50: 0.15.
 * Against Tank (20 points a wound):  Rifle 2 × 1/2 × 1/6 = 1/6 damage, so 3.33 points for 10: 0.333.
 *                                    Cannon 3 × 1/2 × 1/2 × 2 = 1.5 damage, so 30 points for 50: 0.6.
 */
export const plain = {
  system: "wh40k-9e",
  title: "Rifle or cannon?",
  engine: "exact",
  weapons: { Rifle: gun(2, 4), Cannon: gun(3, 8, { range: 36, damage: 2, points: 40 }) },
  units: {
    Trooper: { points: 10, bs: "4+" },
    Mob: squad(60),
    Tank: squad(200, { models: 1, toughness: 8, wounds: 10 }),
  },
  attackers: [{ unit: "Trooper", eachWeapon: "all" }],
  targets: ["Mob", "Tank"],
};

export const HOSTILE_NAMES = [
  "__proto__",
  "constructor",
  "88",
  "=1+1",
  "-2 to hit",
  "@cmd",
  "a.b[0]\\",
  "../../x",
  '</script><img src=x onerror="alert(1)">',
  "Tom & \"Jerry\", 'jr'",
  "Épée 大剣 🔥",
];

export const hostile = {
  ...plain,
  title: "</title><script>alert(1)</script>",
  weapons: Object.fromEntries(
    HOSTILE_NAMES.map((name, index) => [
      name,
      gun(index + 1, 4, { points: index, range: 6 + 3 * index, unmodelled: ["<i>Odd</i>"] }),
    ]),
  ),
  units: {
    Trooper: plain.units.Trooper,
    "../<b>": squad(60),
    "..\\<B>": squad(90, { wounds: 2 }),
    toString: squad(70),
  },
  targets: ["../<b>", "..\\<B>", "toString"],
  situations: { "+ <near>": { distance: 6 }, hasOwnProperty: { distance: 18 } },
};

const LONG = "Master-crafted twin-linked heavy plasma incinerator of the Ninth Reserve Company";
export const longNames = {
  ...plain,
  title: `Is the ${LONG} worth it?`,
  engine: "monte-carlo",
  trials: 300,
  weapons: {
    ...each(4, (index) => [
      `${LONG}, mark ${index + 1}`,
      gun(2 + index, 5, { points: 6 * index, range: 30 - 6 * index }),
    ]),
    ["W".repeat(70)]: gun(1, 4),
  },
  units: {
    Trooper: plain.units.Trooper,
    ...each(2, (index) => [
      `Veteran siege breachers with boarding shields and a standard bearer ${index + 1}`,
      squad(100, { wounds: 1 + index }),
    ]),
  },
  targets: [1, 2].map(
    (index) => `Veteran siege breachers with boarding shields and a standard bearer ${index}`,
  ),
  situations: {
    "Advancing over open ground in the teeth of a well prepared defence": { distance: [6, 12, 18, 24, 30] },
  },
};

export const catalogue = (attackers, targets, situations = 1) => ({
  ...plain,
  title: "A whole catalogue",
  weapons: each(attackers, (index) => [
    `Gun ${index + 1}`,
    gun(1 + (index % 4), 3 + (index % 7), {
      ap: -(index % 3),
      damage: 1 + (index % 5 > 2),
      range: 12 + 6 * (index % 5),
      points: (index * 7) % 41,
    }),
  ]),
  units: {
    Trooper: plain.units.Trooper,
    ...each(targets, (index) => [
      `Squad ${index + 1}`,
      squad(40 + ((index * 13) % 90), {
        models: 5,
        toughness: 3 + (index % 5),
        wounds: 1 + (index % 3),
        save: `${3 + (index % 4)}+`,
      }),
    ]),
  },
  targets: Array.from({ length: targets }, (_, index) => `Squad ${index + 1}`),
  situations: each(situations, (index) => [`At ${12 + 6 * index} inches`, { distance: 12 + 6 * index }]),
});

const fighter = (strength, resilience, points) => ({
  models: 3,
  points,
  initiative: 3,
  attack: 4,
  defence: 3,
  strength,
  resilience,
});

/** The shapes of experiment that a page must cope with. */
export const EXAMPLES = {
  plain,
  hostile,
  longNames,
  oneMatchup: { ...plain, weapons: { Rifle: gun(2, 4) }, targets: ["Mob"] },
  oneWeapon: {
    ...plain,
    weapons: { Rifle: gun(6, 4) },
    sweep: { weapon: "Rifle", field: "strength", values: [3, 4, 5, 8] },
  },
  manyWeapons: catalogue(200, 2),
  unpriced: { ...plain, units: { ...plain.units, Trooper: { bs: "4+" }, Mob: squad(undefined) } },
  hazard: { ...plain, attackers: [...plain.attackers, { hazard: "wall-breach" }] },
  allZero: { ...plain, engine: "monte-carlo", trials: 1000, situations: { "Far off": { distance: 99 } } },
  woundLevels: {
    system: "confrontation-3",
    title: "Who wounds whom?",
    engine: "exact",
    units: { Goblins: fighter(3, 3, 27), Guards: fighter(6, 7, 60), Ogres: fighter(11, 10, 140) },
    situations: { Melee: { phase: "melee" } },
  },
};
