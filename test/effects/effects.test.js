import { describe, expect, test } from "vitest";
import { explainMatchup } from "../../src/analysis/explain/explain.js";
import { matchupAt } from "../../src/experiment/model/matchups.js";
import { checkExperiment, diffExperiments, readExperiment, runExperiment } from "../../src/index.js";
import { expectProblems, names, readYaml } from "../experiment/support.js";
import { affected, army, damageOf, LED, rowOf } from "./support.js";

const AIM = { add: { "weapon.hitModifier": 1 } };
const near = (value) => expect.closeTo(value, 10);
const withEffect = (effect, more = {}) =>
  army({ ...more, effects: { Rule: effect }, units: { Squad: { effects: ["Rule"] }, ...more.units } });
const rifleUnder = (effect, Rifle = {}) => {
  const weapons = { Rifle: { ...army().weapons.Rifle, ...Rifle } };
  return affected(withEffect(effect, { weapons })).attacker.parts[0].weapons[0].weapon.profile;
};

describe("changes", () => {
  test("sets come first, then improvements, then additions, whatever their order in the file", () => {
    const effect = [
      { add: { "weapon.strength": 1 } },
      { improve: { "weapon.strength": 6 } },
      { set: { weapon: { strength: 2 } } },
    ];
    expect(rifleUnder(effect).strength).toBe(7);
  });

  test.each([
    [{ improve: { "weapon.skill": "3+" } }, {}, "skill", 3],
    [{ improve: { "weapon.skill": "5+" } }, {}, "skill", 4],
    [{ improve: { "weapon.ap": -1 } }, { ap: -2 }, "ap", -2],
    [{ improve: { "weapon.rerollHits": "ones" } }, { rerollHits: "failed" }, "rerollHits", "failed"],
    // A D3 has a mean of 2, and a D6 of 3.5.
    [{ improve: { "weapon.damage": 3 } }, { damage: "D3" }, "damage", { terms: [], constant: 3 }],
    [
      { improve: { "weapon.damage": 3 } },
      { damage: "D6" },
      "damage",
      { terms: [{ count: 1, sides: 6, sign: 1 }], constant: 0 },
    ],
    [{ improve: { "weapon.range": 30 } }, { range: "melee" }, "range", "melee"],
    [{ add: { "weapon.range": 6 } }, { range: "melee" }, "range", "melee"],
    [{ add: { "weapon.ap": -1 } }, { ap: -1 }, "ap", -2],
    [{ add: { "weapon.ap": 3 } }, { ap: -1 }, "ap", 0],
    [{ add: { "weapon.strength": -9 } }, {}, "strength", 1],
    [{ add: { "weapon.range": -30 } }, { range: 7.5 }, "range", 0],
    [[{ add: { "weapon.ap": 2 } }, { add: { "weapon.ap": -2 } }], { ap: -1 }, "ap", -1],
    [
      { add: { "weapon.attacks": 2 } },
      { attacks: "D3" },
      "attacks",
      { terms: [{ count: 1, sides: 3, sign: 1 }], constant: 2 },
    ],
  ])("%j on %j", (effect, rifle, field, value) => {
    expect(rifleUnder(effect, rifle)[field]).toEqual(value);
  });

  test("an ability that a weapon has already counts once, at the greater value", () => {
    const added = { add: { "weapon.abilities": ["Sustained Hits 1", "Melta 4", "Lance", "Anti-Fly 2+"] } };
    const typed = ["Sustained Hits 2", "Melta 4", "Lance", "Anti-Vehicle 4+", "Anti-Fly 2+"];
    expect(
      rifleUnder(added, { abilities: ["Sustained Hits 2", "Melta 2", "Anti-Vehicle 4+"] }).abilities,
    ).toEqual(rifleUnder(AIM, { abilities: typed }).abilities);
  });

  test("adding to a field that a profile lacks changes nothing, and the row says so", async () => {
    const row = await rowOf(withEffect({ add: { "target.feelNoPain": -1 } }));
    expect(row).toMatchObject({
      damage: { mean: near(1) },
      notes: ['Rule adds nothing to Tank, which has no "feelNoPain".'],
    });
  });

  test("a mode is chosen with the effects in force", async () => {
    // Unaided, 3 shots that wound on 4+ beat 2 that wound on 2+ only once the effect adds 2 more shots to them.
    const modes = { Rapid: { attacks: 3 }, Heavy: { attacks: 2, strength: 8 } };
    const weapons = { Rifle: { ...army().weapons.Rifle, modes } };
    const effect = { when: "weapon.strength = 4", add: { "weapon.attacks": 2 } };
    expect(await damageOf(army({ weapons }))).toEqual(near(4 * 2 * (1 / 2) * (5 / 6)));
    expect(await damageOf(withEffect(effect, { weapons }))).toEqual(near(4 * 5 * (1 / 4)));
  });

  test("a change starts from the value that the game uses", () => {
    const changed = (system, weapon, unit, add) =>
      affected({
        system,
        effects: { Rule: { add } },
        weapons: { Arm: weapon },
        units: { A: { ...unit, weapons: ["Arm"], effects: ["Rule"] } },
        attackers: ["A"],
      }).attacker.parts[0].weapons[0].weapon.profile;
    const ninth = { bs: 3, strength: 4, toughness: 4, wounds: 1 };
    const fist = { range: 6, type: "Assault 1", strength: "x2" };
    expect(changed("wh40k-9e", fist, ninth, { "attacker.strength": 1, "weapon.strength": 1 }).strength).toBe(
      (4 + 1) * 2 + 1,
    );
    const gun = { range: 24, abilities: ["Piercing (2)"] };
    expect(changed("warpath-2", gun, { hit: 4, defence: 4 }, { "weapon.piercing": 1 }).piercing).toBe(3);
    const marine = { attack: 7, defence: 14, damage: 2, health: 4 };
    expect(changed("halo-tactics", { range: 24 }, marine, { "weapon.damage": 1 }).damage).toBe(3);
    const trooper = { mw: 12, ld: 12, armour: 22 };
    const rifle = { closeRange: 12, maxRange: 24, damage: "12x2" };
    expect(changed("warzone-1", rifle, trooper, { "weapon.damage": 2 }).damage).toEqual({
      value: 14,
      times: 2,
    });
    const archer = { aim: 3, resilience: 4 };
    expect(
      changed("confrontation-3", { strength: 3, range: "20/40/60" }, archer, { "weapon.range": 5 }).range,
    ).toEqual([25, 45, 65]);
  });

  test("a target improves a situation in its own favour", () => {
    const coverIn = (cover) =>
      affected({
        system: "warpath-2",
        effects: { Camouflage: { while: "attacked", improve: { "situation.cover": "soft" } } },
        units: { A: { hit: 4, defence: 4, effects: ["Camouflage"] } },
        attackers: ["A"],
        situations: { Field: { cover, phase: "melee" } },
      }).situation.profile.cover;
    expect(["none", "hard"].map(coverIn)).toEqual(["soft", "hard"]);
  });
});

describe("who has an effect", () => {
  const led = (effect, more) =>
    damageOf(
      army({
        effects: { Rule: effect },
        units: { Captain: { effects: ["Rule"] } },
        attackers: [LED],
        ...more,
      }),
    );

  test("its own part, or the whole unit", async () => {
    // A shot at +1 does 1/3.
    expect(await led(AIM)).toEqual(near(4 / 4 + 1 / 3));
    expect(await led({ ...AIM, reach: "unit" })).toEqual(near(5 / 3));
    expect(await led({ ...AIM, reach: '6"' })).toEqual(near(5 / 3));
  });

  test("the other side changes only if every part has it", async () => {
    const weaken = { set: { "target.toughness": 3 } };
    expect(await led(weaken)).toEqual(near(5 / 4));
    expect(await led({ ...weaken, reach: "unit" })).toEqual(near(5 / 3));
    expect(await led(weaken, { attackers: [{ ...LED, effects: ["Rule"] }] })).toEqual(near(5 / 3));
  });

  test("one name counts once, from a unit, an entry and a situation", async () => {
    const more = {
      attackers: [{ unit: "Squad", effects: "Rule" }],
      situations: { Ordered: { effects: ["Rule"] } },
    };
    expect(await damageOf(withEffect({ add: { "weapon.attacks": 1 } }, more))).toEqual(near(2));
  });

  test("an effect counts only in its role", async () => {
    expect(await damageOf(withEffect({ ...AIM, while: "attacked" }))).toEqual(near(1));
  });

  test.each([[[[], ["Aim"]]], [["none", "Aim"]]])("a situation's %j is swept off and on", async (effects) => {
    const { results, experiment } = await runExperiment(
      readExperiment(army({ effects: { Aim: AIM }, situations: { Open: { effects } } })),
    );
    expect(results.map(({ situation, damage }) => [situation, damage.mean])).toEqual([
      ["Open, effects none", near(1)],
      ["Open, effects Aim", near(4 / 3)],
    ]);
    expect((await runExperiment(readExperiment(experiment))).results).toEqual(results);
  });

  test("a unit's are swept like any field", async () => {
    const data = army({
      effects: { Aim: AIM },
      sweep: { unit: "Squad", field: "effects", values: ["none", "Aim"] },
    });
    expect([await damageOf(data, 0), await damageOf(data, 1)]).toEqual([near(1), near(4 / 3)]);
  });
});

describe("conditions", () => {
  const weapons = {
    Rifle: { ...army().weapons.Rifle, damage: "D3", abilities: ["Anti-Fly 4+", "Lethal Hits", "Melta 2"] },
  };
  const holds = (when, situation = {}) => {
    const data = withEffect(
      { when, add: { "weapon.strength": 1 } },
      { weapons, situations: { Here: situation } },
    );
    return affected(data).attacker.parts[0].weapons[0].weapon.profile.strength === 5;
  };

  test.each([
    ["has(target, vehicle)", true],
    ["has(attacker, Vehicle)", false],
    ['has(weapon, Lethal Hits) and has(weapon, "lethal hits")', true],
    ["has(weapon, Anti-Fly) and has(weapon, Anti) and has(weapon, Melta) and has(weapon, Melta 2)", true],
    ["has(weapon, Anti-Vehicle) or has(weapon, Melta 4) or has(weapon, Twin-linked)", false],
    ["weapon.S >= target.T and attacker.models = 4", true],
    ["average(weapon.damage) = 2", true],
    ["situation.movement = stationary and not situation.charged", true],
    ["situation.distance / 2 > 6", false],
    ["situation.melee and target.invulnerable < 5", false],
  ])("%s is %s", (when, answer) => {
    expect(holds(when)).toBe(answer);
  });

  test("in melee the distance is 0", () => {
    expect(holds("situation.melee and situation.distance = 0", { phase: "melee" })).toBe(true);
  });

  test("read values from before any effect", () => {
    const effect = [
      { add: { "weapon.strength": 1 } },
      { when: "weapon.strength > 4", add: { "weapon.ap": -1 } },
    ];
    expect(rifleUnder(effect)).toMatchObject({ strength: 5, ap: 0 });
  });

  test("read the part that would change, and otherwise the whole unit or its first part", () => {
    const changed = (when) => {
      const effects = {
        Rule: { reach: "unit", when, add: { "attacker.toughness": 1, "target.toughness": 1 } },
      };
      const { attacker, target } = affected(army({ effects, attackers: [{ ...LED, effects: ["Rule"] }] }));
      return [...attacker.parts, ...target.parts].map(({ profile }) => profile.toughness === 5);
    };
    expect(changed("has(attacker, Character)")).toEqual([false, true, true]);
    expect(changed("attacker.models = 5")).toEqual([false, false, true]);
    expect(changed("attacker.models = 4")).toEqual([true, false, false]);
  });
});

describe("a custom game", () => {
  const game = ({ rules, unit, ...rest }) => ({
    system: "custom",
    engine: "exact",
    rules: {
      health: "target.hp",
      steps: [
        { name: "hit", roll: "D6", passes: "roll >= attacker.skill + situation.cover" },
        { name: "save", roll: "D6", stops: "roll <= target.armour" },
      ],
      ...rules,
    },
    units: { A: { skill: 4, hp: 9, armour: 3, effects: ["Rule"], ...unit } },
    situations: { Open: { cover: 0 } },
    ...rest,
  });

  test.each([
    [{ improve: { "attacker.skill": 3 } }, (4 / 6) * (3 / 6)],
    [{ improve: { "attacker.skill": 5 } }, (3 / 6) * (3 / 6)],
    [{ while: "attacked", improve: { "target.armour": 4 } }, (3 / 6) * (2 / 6)],
    [{ while: "attacked", improve: { "target.armour": 2 } }, (3 / 6) * (3 / 6)],
    [{ while: "attacked", improve: { "situation.cover": 2 } }, (1 / 6) * (3 / 6)],
  ])("its formulas say which way is better: %j", async (Rule, damage) => {
    expect(await damageOf(game({ effects: { Rule } }))).toEqual(near(damage));
  });

  test("a field with no better way cannot be improved", () => {
    const rules = {
      steps: [{ name: "hit", roll: "D6", passes: "roll = attacker.skill + situation.cover + target.armour" }],
    };
    expectProblems(
      () => readExperiment(game({ rules, effects: { Rule: { improve: { "attacker.skill": 3 } } } })),
      /improve > attacker.skill: the game does not say which/,
    );
  });

  test("a field may be read by a condition alone, or set by an effect alone", async () => {
    const effects = { Rule: { when: "target.large and situation.night", set: { "situation.cover": 1 } } };
    const data = game({ effects, unit: { large: true }, situations: { Day: {}, Night: { night: true } } });
    expect([await damageOf(data, 0), await damageOf(data, 1)]).toEqual([near(1 / 4), near(1 / 6)]);
  });

  test("its own fields named effects, options and leads keep their meaning beside real effects", async () => {
    const data = game({
      rules: { attacks: "attacker.effects + attacker.options + attacker.leads + situation.effects" },
      unit: { effects: 1, options: 2, leads: 3 },
      situations: { Open: { cover: 0, effects: [4, 6] } },
      effects: { More: { add: { "attacker.effects": 10 } } },
      attackers: ["A", { unit: "A", effects: ["More"] }],
      targets: ["Wall"],
    });
    data.units.Wall = { hp: 99, armour: 3 };
    const { results } = await runExperiment(readExperiment(data));
    expect(results.map(({ damage }) => damage.mean * 4)).toEqual([10, 12, 20, 22].map(near));
  });
});

describe("bad input", () => {
  const read = (effect, unit = "effects: [Rule]") =>
    readYaml(`system: wh40k-10e
effects:
  Rule: ${effect}
weapons: { Rifle: { range: 24, attacks: 1, skill: 4, strength: 4, damage: D3 } }
units:
  Squad: { toughness: 4, wounds: 1, weapons: [Rifle], ${unit} }
`);
  const add = "add: { weapon.ap: -1 }";

  test.each([
    [
      "{ add: { weapon.strenght: 1 } }",
      /add > weapon.strenght: unknown field "strenght". Did you mean "strength"/,
    ],
    ["{ add: { strength: 1 } }", /Write "weapon.strength"/],
    ["{ add: { weapon.rerollHits: ones } }", /no number or list.*Use "set"/],
    ["{ add: { weapon.strength: 0.5 } }", /expected a whole number/],
    ["{ add: { weapon.abilities: [Lethal Hitz] } }", /Did you mean "Lethal Hits"/],
    ["{ add: { weapon.S: 1, weapon.strength: 1 } }", /given twice/],
    ["{ improve: { weapon.abilities: [Lance] } }", /is a list. Use "add"/],
    ["{ set: { target.save: 9+ } }", /set > target.save: found "9\+"/],
    ["{ set: { attacker.models: 9 } }", /cannot change "models"/],
    ["{ set: { situation.rounds: 2 } }", /cannot change "rounds"/],
    ["{ reach: unit }", /needs "set", "improve" or "add"/],
    [`{ reach: army, ${add} }`, /reach: found "army", expected own, unit or a distance/],
    [`{ while: hiding, ${add} }`, /while: found "hiding"/],
    [
      "{ when: weapon.strength > 4, set: { target.save: 6 } }",
      /reads the weapon, so the effect may change only the weapon/,
    ],
    [`{ when: D6 > 3, ${add} }`, /when: .*cannot roll any/],
    [`{ when: target.toughnes > 3, ${add} }`, /Did you mean "toughness"\?\n.*\n {4}\^/],
    [`{ when: Vehicle, ${add} }`, /write has\(target, Vehicle\)/],
    [`{ when: target.keywords, ${add} }`, /is no number. Ask with has/],
    [`{ when: "has(weapon, Torent)", ${add} }`, /Did you mean "Torrent"/],
    [`{ when: situation.movement = flying, ${add} }`, /expected one of stationary/],
    [
      `{ when: target.invulnerable < 5, ${add} }`,
      /when: the condition cannot be judged: Squad has no "invulnerable"/,
    ],
    [`{ when: weapon.damage = 1, ${add} }`, /Rifle is D3, which is rolled. Write average\(weapon.damage\)/],
    [`{ when: 1 / weapon.ap, ${add} }`, /divides by 0/],
  ])("%s", (effect, message) => {
    expectProblems(() => read(effect), new RegExp(`^army.yaml:3: effects > Rule.*${message.source}`));
  });

  test("an unknown effect is refused where it is listed, and one that nothing lists is allowed", () => {
    expectProblems(
      () => read(`{ ${add} }`, "effects: [Rool]"),
      /^army.yaml:6: units > Squad > effects.*"Rool"/,
    );
    expectProblems(
      () => readExperiment(army({ situations: { Open: { effects: ["Aim"] } } })),
      /situations > Open > effects.*Define it under "effects"/,
    );
    expect(names(read(`{ ${add} }`, "save: 4").attackers)).toEqual(["Squad"]);
  });
});

test("explain names each effect beside what it changed", async () => {
  const effects = {
    Aim: AIM,
    Smoke: { while: "attacked", set: { "situation.cover": true } },
    Idle: { set: { "weapon.ap": 0 } },
  };
  const experiment = readExperiment(
    army({ effects, situations: { Open: { effects: Object.keys(effects) } } }),
  );
  const [{ needs, changes }] = (await explainMatchup(matchupAt(experiment, 0), experiment)).weapons;
  expect(needs.slice(-2)).toEqual([
    "Aim: Rifle's hitModifier goes from 0 to 1",
    "Smoke: the situation's cover goes from false to true",
  ]);
  expect(changes[0]).toEqual({
    effects: ["Aim"],
    of: "weapon",
    name: "Rifle",
    field: "hitModifier",
    from: 0,
    to: 1,
  });
});

test("check and diff see an effect", async () => {
  const version = (attacks) =>
    readExperiment(
      army({
        effects: { Order: { add: { "weapon.attacks": attacks } } },
        situations: { Open: {}, Ordered: { effects: ["Order"] } },
        expect: [{ damage: { max: 2.5 } }],
      }),
    );
  expect([(await checkExperiment(version(1))).passed, (await checkExperiment(version(2))).passed]).toEqual([
    true,
    false,
  ]);
  const { edits, changes } = await diffExperiments(version(1), version(2), { prices: false });
  expect(edits).toEqual([
    { kind: "effect", name: "Order", field: "add > weapon.attacks", before: 1, after: 2 },
  ]);
  expect(changes.filter(({ measure }) => measure === "damage")).toMatchObject([
    { situation: "Ordered", before: near(2), after: near(3) },
  ]);
});
