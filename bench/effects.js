import { readExperiment, runExperiment } from "../dist/index.js";
import { checkReports, ENGINES, listOf } from "./catalogue.js";
import { catalogueOf } from "./catalogue-list.js";
import { medians, show } from "./harness.js";

// Each effect has beside it the same change as plain code, from which the answers are checked.
const ATTACKING = {
  "Tank hunters": [
    { when: "has(target, Vehicle)", add: { "weapon.hitModifier": 1, "weapon.woundModifier": 1 } },
    (_, { target }) => target.keywords.includes("Vehicle") && { hitModifier: 1, woundModifier: 1 },
  ],
  Frenzy: [
    { when: "situation.charged", add: { "weapon.strength": 1 } },
    (weapon, { situation }) => situation.charged && { strength: weapon.strength + 1 },
  ],
  Drill: [{ improve: { "weapon.rerollHits": "ones" } }, () => ({ rerollHits: "ones" })],
  "Armour breakers": [
    { when: "weapon.strength > target.toughness", add: { "weapon.ap": -1 } },
    (weapon, { target }) => weapon.strength > target.toughness && { ap: weapon.ap - 1 },
  ],
  "Point blank": [
    { when: "not situation.melee and situation.distance <= 9", add: { "weapon.abilities": ["Lethal Hits"] } },
    (weapon, { situation }) =>
      situation.distance <= 9 && { abilities: [...(weapon.abilities ?? []), "Lethal Hits"] },
  ],
};

const ATTACKED = {
  Smoke: [{ set: { "situation.cover": true } }, ({ situation }) => Object.assign(situation, { cover: true })],
  Shield: [
    { when: "situation.melee", improve: { "target.invulnerable": 5 } },
    ({ target, situation }) =>
      situation.phase === "melee" &&
      Object.assign(target, { invulnerable: Math.min(5, target.invulnerable ?? 7) }),
  ],
  Resilient: [{ add: { "target.toughness": 1 } }, ({ target }) => target.toughness++],
};

/** Every unit has one effect in each role. */
function effectsOf(unit) {
  const number = Number(unit.split(" ")[1]);
  return [ATTACKING, ATTACKED].map((table) => Object.keys(table)[number % Object.keys(table).length]);
}

const defined = (table, role) =>
  Object.entries(table).map(([name, [effect]]) => [name, { while: role, ...effect }]);

const withEffects = (list) => ({
  ...list,
  effects: Object.fromEntries([...defined(ATTACKING, "attacking"), ...defined(ATTACKED, "attacked")]),
  units: Object.fromEntries(
    Object.entries(list.units).map(([name, unit]) => [name, { ...unit, effects: effectsOf(name) }]),
  ),
});

/** One matchup's mean damage, with its effects typed into the profiles. */
async function typedDamage(list, row) {
  const attacker = list.units[row.attacker];
  const matchup = structuredClone({
    target: list.units[row.target],
    situation: list.situations[row.situation],
  });
  const [, change] = ATTACKING[effectsOf(row.attacker)[0]];
  const weapons = Object.keys(attacker.weapons).map((name) => [
    name,
    { ...list.weapons[name], ...change(list.weapons[name], matchup) },
  ]);
  ATTACKED[effectsOf(row.target)[1]][1](matchup);
  const experiment = readExperiment({
    system: list.system,
    engine: "exact",
    weapons: Object.fromEntries(weapons),
    units: { A: attacker, B: { ...matchup.target, weapons: {} } },
    attackers: ["A"],
    targets: ["B"],
    situations: { Only: matchup.situation },
  });
  return (await runExperiment(experiment, { workers: 1 })).results[0].damage.mean;
}

/** A prime, so that the rows that are checked fall on every situation and every pair of effects. */
const ROWS_APART = 199;

async function checkAnswers(list, rows) {
  let count = 0;
  for await (const row of rows) {
    if (count++ % ROWS_APART !== 0) continue;
    const expected = await typedDamage(list, row);
    if (Math.abs(Number(row.damage_mean) - expected) <= 1e-5 * Math.max(1, expected)) continue;
    throw new Error(
      `${row.attacker} against ${row.target} gave ${row.damage_mean}, and should give ${expected}.`,
    );
  }
}

export async function effects() {
  const [plain, affected] = [listOf(200, 100), listOf(200, 100, "effects", withEffects)];
  for (const engine of Object.keys(ENGINES)) {
    const round = async () => {
      const [without, having] = [await plain.run(engine), await affected.run(engine)];
      return { time: having.seconds / without.seconds, cpu: having.cpuSeconds / without.cpuSeconds };
    };
    const { time, cpu } = await medians(round, { warm: false });
    const name = `60,000 matchups by ${engine}, effects on every unit`;
    show(name, time, "times the time without", { most: 1.3 });
    show(name, cpu, "times the processor time");
  }
  await checkReports(affected);
  await checkAnswers(catalogueOf(200, 100), affected.rows("exact"));
}
