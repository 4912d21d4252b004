import { describe, expect, test } from "vitest";
import { readExperiment } from "../../src/experiment/read/experiment.js";
import { carried, expectProblems, names, RIFLE, sample, TROOPER, warningsOf } from "./support.js";

const read = (changes, options) => readExperiment(sample(changes), options);
const unitOf = (unit, changes) =>
  read({ ...changes, units: { ...changes?.units, It: unit } }).units.get("It");

describe("prices", () => {
  test.each([
    [{ like: "Squad" }, 10 * 9 + 10],
    [{ like: "Squad", points: 50 }, 50 + 10],
    [{ like: "Walker", pointsPerModel: 20, models: 3 }, 60],
    [{ like: "Trooper", models: 2, weapons: ["Fusion gun"] }, 2 * 9 + 2 * 10],
    [{ like: "Squad", points: 0 }, 10],
    [{ like: "Walker", points: 0 }, null],
    [{ like: "Squad", pointsPerModel: null }, null],
    [{ includes: ["Squad", "Walker"] }, 240],
    [{ includes: "3x Trooper, Walker" }, 3 * 9 + 140],
    [{ T: 3, W: 1, Cost: "12 pts" }, 12],
    [{ T: 3, W: 1, ppm: 4, Models: 3 }, 12],
  ])("%j costs %s", (unit, points) => expect(unitOf(unit).points).toBe(points));

  test("a unit has no price if a part has none", () => {
    const units = { Free: { toughness: 3, wounds: 1 } };
    expect(unitOf({ includes: ["Squad", "Free"] }, { units }).points).toBeNull();
  });

  test("gear is paid for by each model", () => {
    const units = {
      Scouts: { like: "Regular Trooper", models: 4, vision: "infrared", weapons: ["Invader"] },
    };
    const { attackers } = readExperiment({ system: "warzone-1", armoury: true, units });
    expect(attackers[0].points).toBe(4 * (11 + 3 + 8));
  });

  test("both kinds of price are refused", () =>
    expectProblems(() => unitOf({ ...TROOPER, points: 5 }), /It > pointsPerModel: .*not both/));

  test("a resized variant that keeps a whole unit's price is warned of", () =>
    expect(warningsOf(read({ units: { It: { like: "Walker", models: 2 } } }))).toMatch(
      /keeps its price of 140/,
    ));
});

describe("a unit's weapons", () => {
  const weapons = { "Sword, power": RIFLE, "2x4": RIFLE, 88: RIFLE, "2 x Lance": RIFLE };
  test.each([
    [
      ["Rifle", "fusion  GUN"],
      ["5 Rifle", "5 Fusion gun"],
    ],
    ["Rifle, Fusion gun", ["5 Rifle", "5 Fusion gun"]],
    ["9x Rifle, Fusion gun", ["9 Rifle", "1 Fusion gun"]],
    ["Rifle x4; 2 × Fusion gun", ["4 Rifle", "2 Fusion gun"]],
    [
      ["2x Fusion gun", "Rifle"],
      ["2 Fusion gun", "5 Rifle"],
    ],
    [
      ["Rifle", "Fusion gun", "Rifle"],
      ["10 Rifle", "5 Fusion gun"],
    ],
    [
      [{ Rifle: 2 }, { 88: 1 }],
      ["2 Rifle", "1 88"],
    ],
    [[88], ["5 88"]],
    ["3x Sword, power, Rifle", ["3 Sword, power", "1 Rifle"]],
    ["2x4, 2 x Lance", ["5 2x4", "5 2 x Lance"]],
    ["3x 2x4", ["3 2x4"]],
    [{ Rifle: 0 }, []],
    ["none", []],
  ])("%j", (typed, expected) =>
    expect(carried(unitOf({ ...TROOPER, models: 5, weapons: typed }, { weapons }))).toEqual(expected),
  );

  test("a name that fits two is refused, unless it is exact", () => {
    const two = { weapons: { RIFLE } };
    expect(carried(unitOf({ ...TROOPER, weapons: ["RIFLE"] }, two))).toEqual(["1 RIFLE"]);
    expectProblems(() => unitOf({ ...TROOPER, weapons: ["rifle"] }, two), /could be any of "Rifle", "RIFLE"/);
  });

  test("a mode overrides only the fields that it gives", () => {
    const { modes } = read({
      weapons: { Dual: { ...RIFLE, ap: -1, modes: { Low: {}, High: { ap: -3 } } } },
    }).weapons.get("Dual");
    const plain = (ap) => read({ weapons: { Plain: { ...RIFLE, ap } } }).weapons.get("Plain").profile;
    expect(modes).toEqual([
      { name: "Low", profile: plain(-1) },
      { name: "High", profile: plain(-3) },
    ]);
  });
});

describe("includes", () => {
  test("parts nest, in order, and are left out of the defaults", () => {
    const experiment = read({
      units: { Escort: { includes: ["Squad", "Walker"] }, Host: { includes: ["Trooper", "Escort"] } },
    });
    expect(names(experiment.units.get("Host").parts)).toEqual(["Trooper", "Squad", "Walker"]);
    expect([names(experiment.attackers), names(experiment.targets)]).toEqual([["Host"], ["Host"]]);
    expect(experiment.warnings).toEqual([]);
  });

  test("the whole's choice reaches every part, and its unmodelled rules are kept", () => {
    const { parts } = unitOf({ includes: ["Squad", "Walker"], choose: "best", unmodelled: ["Banner"] });
    expect(parts.map(({ chooseBest, unmodelled }) => [chooseBest, unmodelled])).toEqual([
      [true, ["Banner"]],
      [true, []],
    ]);
  });

  test("a cycle, and a field of the whole's own, are refused", () => {
    expectProblems(
      () => read({ units: { A: { includes: ["B"] }, B: { includes: ["A"] } } }),
      /cycle: A > B > A/,
    );
    expectProblems(() => unitOf({ includes: ["Squad"], points: 5 }), /has no "points" of its own/);
  });
});

describe("like and the armoury", () => {
  const warpath = (rest, options) => readExperiment({ system: "warpath-2", armoury: true, ...rest }, options);

  test("chains are followed in any order, and a blank value resets a field", () => {
    const units = {
      C: { like: "B", invulnerable: "none" },
      B: { like: "A", wounds: 3 },
      A: { like: "Walker", invulnerable: 5 },
    };
    const profile = (name) => read({ units }).units.get(name).parts[0].profile;
    expect(profile("B")).toMatchObject({ toughness: 7, wounds: 3, invulnerable: 5 });
    expect(profile("C")).toMatchObject({ toughness: 7, wounds: 3, invulnerable: undefined });
  });

  test("a cycle is one problem", () =>
    expectProblems(() => read({ units: { A: { like: "B" }, B: { like: "A" } } }), /cycle: A > B > A/));

  test("the file's entries win, may start from the ones they replace, and alone are the defaults", () => {
    const experiment = warpath({
      weapons: { "Burst laser": { like: "Burst laser", points: 15 } },
      units: { Team: { like: "Marines Team", weapons: { "Laser rifle": 4, "Burst laser": 1 } } },
    });
    expect(experiment.weapons.get("Burst laser").profile.fire).toBe(5);
    expect(experiment.targets).toMatchObject([{ name: "Team", points: 50 + 15 }]);
    expect(Object.keys(experiment.data.weapons)).toEqual(["Burst laser", "Laser rifle"]);
    expect(Object.keys(experiment.data.units)).toEqual(["Team"]);
  });

  test("with no units of its own, a file gets the armoury's", () => {
    const { targets, system } = warpath({ situations: { Melee: { phase: "melee" } } });
    expect(names(targets)).toEqual(Object.keys(system.armoury.units));
  });

  test("a caller can ask for an armoury unit that the file does not use", () => {
    const units = { Team: { like: "Marines Team", weapons: ["Pistol"] } };
    expect(Object.keys(warpath({ units }, { units: ["warlord"] }).data.units)).toEqual(["Team", "Warlord"]);
  });

  test("a closed armoury is pointed to", () =>
    expectProblems(
      () => warpath({ armoury: false, units: { Team: { like: "Warlord" } } }),
      /add "armoury: true"/,
    ));
});

describe("attackers", () => {
  test("by default they are the units that can attack, and the rest are named", () => {
    const experiment = read();
    expect(names(experiment.attackers)).toEqual(["Squad"]);
    expect(warningsOf(experiment)).toMatch(/left out of the attackers.*"Trooper", "Walker"/);
  });

  test("bare hands count only for a unit that has the fields for them", () => {
    const units = { Squad: { ...TROOPER, ws: 4, strength: 3, attacks: 1 } };
    expect(names(read({ units, situations: { Brawl: { phase: "melee" } } }).attackers)).toEqual(["Squad"]);
  });

  test("eachWeapon names them after the weapon, or after both if there are several such lines", () => {
    const one = read({ attackers: [{ unit: "Squad", eachWeapon: "all" }] }).attackers;
    expect(
      one.map((each) => [each.name, each.points, carried(each), each.eachWeapon.carrier.points]),
    ).toEqual([
      ["Rifle", 90, ["10 Rifle"], 90],
      ["Fusion gun", 190, ["10 Fusion gun"], 90],
    ]);
    const attackers = ["Squad", "Trooper"].map((unit) => ({ unit, eachWeapon: ["Rifle"] }));
    expect(names(read({ attackers }).attackers)).toEqual(["Squad with Rifle", "Trooper with Rifle"]);
  });

  test("a hazard has no parts and no price", () =>
    expect(read({ attackers: [{ hazard: "Wall Breach" }] }).attackers).toEqual([
      { name: "wall-breach", hazard: "wall-breach", parts: [], points: null },
    ]));

  test.each([
    [["Squad", { unit: "Trooper", weapons: ["Rifle"], name: "Squad" }], /two attackers are named "Squad"/],
    [[{ unit: "Escort", weapons: ["Rifle"] }], /cannot be replaced/],
    [[{ unit: "Squad", weapons: ["Rifle"], eachWeapon: "all" }], /not both/],
    [[{ weapons: ["Rifle"] }], /needs a "unit" or a "hazard"/],
    [[{ hazard: "wall-braech" }], /Did you mean "wall-breach"/],
    [[], /empty list/],
  ])("%j is refused", (attackers, message) =>
    expectProblems(() => read({ attackers, units: { Escort: { includes: ["Squad"] } } }), message),
  );
});
