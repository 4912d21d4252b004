import { describe, expect, test } from "vitest";
import { matchupAt } from "../../src/experiment/model/matchups.js";
import { readExperiment } from "../../src/experiment/read/experiment.js";
import { carried, expectProblems, names, sample, warningsOf } from "./support.js";

const read = (changes, options) => readExperiment(sample(changes), options);
const weightsOf = (list) => list.map(({ weight }) => weight);
const situations = { Open: { distance: [6, 12] }, Ruin: { building: true } };

describe("settings", () => {
  test("have defaults, and a caller's override the file's", () => {
    expect(read()).toMatchObject({
      engine: "monte-carlo",
      trials: 1e6,
      seed: 1,
      precision: null,
      tolerance: 0.1,
    });
    const experiment = read(
      { engine: "dice", seed: 4, trials: 10 },
      { engine: "auto", seed: 0, precision: 0.5 },
    );
    expect(experiment.data).toMatchObject({ engine: "auto", seed: 0, trials: 10, precision: "50%" });
    expectProblems(() => read({}, { trials: 0 }), /trials: found 0/);
  });

  test.each([
    ["0.5%", 0.005],
    ["0,7 %", 0.007],
    [0.005, 0.005],
  ])("a precision of %s", (precision, share) => expect(read({ precision }).precision).toBe(share));

  test.each([
    [{ precision: 0.5 }, /0.5% or 50%/],
    [{ precision: "0%" }, /above 0%/],
    [{ tolerance: 10 }, /with its sign: 10%/],
  ])("%j is refused", (changes, message) => expectProblems(() => read(changes), message));
});

describe("sweeps", () => {
  test("lists in a situation give every combination", () => {
    const swept = read({ situations: { Open: { distance: [6, '12"'], cover: [false, true] } } }).situations;
    expect(names(swept)).toEqual([
      "Open, distance 6, cover false",
      "Open, distance 6, cover true",
      "Open, distance 12, cover false",
      "Open, distance 12, cover true",
    ]);
    expect(swept[3]).toMatchObject({ base: "Open", weight: 0.25, profile: { distance: 12, cover: true } });
  });

  test("a weapon's sweep changes its bearers, as attackers and as targets", () => {
    const experiment = read({
      targets: ["Squad"],
      sweep: { weapon: "fusion gun", field: "pts", values: [0, 25] },
    });
    expect(names(experiment.situations)).toEqual([
      "Default, Fusion gun points 0",
      "Default, Fusion gun points 25",
    ]);
    const prices = [0, 1]
      .map((index) => matchupAt(experiment, index))
      .map((m) => [m.attacker.points, m.target.points]);
    expect(prices).toEqual([
      [90, 90],
      [115, 115],
    ]);
  });

  test("a sweep of models scales what each model has, in a whole too", () => {
    const experiment = read({
      units: {
        Team: { like: "Trooper", weapons: ["Rifle", "1x Fusion gun"] },
        Host: { includes: ["Team", "Walker"] },
      },
      attackers: ["Host"],
      sweep: { unit: "Team", field: "models", values: [2, 4] },
    });
    const { attacker } = matchupAt(experiment, 1);
    expect([attacker.points, carried(attacker)]).toEqual([4 * 9 + 10 + 140, ["4 Rifle", "1 Fusion gun"]]);
  });

  test("a sweep of points replaces a price for each model", () => {
    const experiment = read({ sweep: { unit: "Squad", field: "points", values: [70] } });
    expect(matchupAt(experiment, 0).attacker.points).toBe(70 + 10);
  });

  test.each([
    [{ weapon: "Rifle", field: "strenght", values: [3] }, /Did you mean "strength"/],
    [{ weapon: "Rifle", field: "ap", values: [1, -1] }, /listed twice/],
    [{ unit: "Squad", field: "weapons", values: ["Rifle"] }, /cannot be swept/],
    [{ unit: "Squad", field: "toughness", values: [3, null] }, /"toughness" is missing/],
    [{ unit: "Squad", field: "models" }, /a list of "values"/],
  ])("%j is refused", (sweep, message) => expectProblems(() => read({ sweep }), message));
});

describe("weights", () => {
  test("sum to 1, and a swept situation's is shared by its values", () => {
    const experiment = read({
      situations,
      weights: { targets: { walker: 2 }, situations: { Open: "75%", Ruin: "25%" } },
    });
    expect(weightsOf(experiment.targets)).toEqual([0.25, 0.25, 0.5]);
    expect(weightsOf(experiment.situations)).toEqual([0.375, 0.375, 0.25]);
    expect(weightsOf(read({ situations }).situations)).toEqual([0.25, 0.25, 0.5]);
  });

  test("shares that leave something out are warned of, and all zeros refused", () => {
    expect(warningsOf(read({ weights: { targets: { Walker: 0.7, Squad: 0.3 } } }))).toMatch(
      /weight of 1.*"Trooper"/,
    );
    expectProblems(() => read({ weights: { situations: { Default: 0 } } }), /every weight is 0/);
  });

  test("a game's mix stands in for missing situations only, less those that nobody has the fields for", () => {
    const experiment = read({}, { defaultSituations: "mix" });
    const shooting = Object.entries(experiment.system.mix).filter(
      ([, { situation }]) => situation.phase !== "melee",
    );
    const total = shooting.reduce((sum, [, { weight }]) => sum + weight, 0);
    expect(experiment.situations).toMatchObject(
      shooting.map(([name, { weight }]) => ({ name, weight: weight / total })),
    );
    expect(warningsOf(experiment)).toMatch(/left out of the game's mix/);
    expect(read({ situations }, { defaultSituations: "mix" }).situations).toHaveLength(3);
  });
});

describe("only", () => {
  const attackers = ["Squad", { unit: "Trooper", eachWeapon: "all" }];
  const picked = (...only) => {
    const experiment = read({ attackers, situations }, { only });
    return [experiment.attackers, experiment.targets, experiment.situations].map((list) =>
      names(list).join("|"),
    );
  };

  test("narrows each kind that a name is of", () => {
    expect(picked("rifle", "Open")).toEqual([
      "Rifle",
      "Trooper|Squad|Walker",
      "Open, distance 6|Open, distance 12",
    ]);
    expect(picked("Squad", "Open, distance 6")).toEqual(["Squad", "Squad", "Open, distance 6"]);
    expect(picked("attacker=Squad", "Walker,Ruin")).toEqual(["Squad", "Walker", "Ruin"]);
  });

  test("refuses a name that it does not know", () => {
    expectProblems(() => picked("Walkr"), /Did you mean "Walker"/);
    expectProblems(() => picked("attacker=Walker"), /the name of an attacker/);
  });
});

describe("fight, pin and expect", () => {
  test("a fight names one situation for each round", () => {
    const { fight } = read({ situations, fight: { situations: ["Open, distance 12", "ruin"], b: ["Ruin"] } });
    expect([names(fight.a), names(fight.b)]).toEqual([["Open, distance 12", "Ruin"], ["Ruin"]]);
    expectProblems(() => read({ situations, fight: { situations: ["Open"] } }), /is swept; name one of/);
  });

  test("a pin is a unit or a weapon", () => {
    expect(read({ pin: ["squad", "Rifle"] }).pin).toEqual(["Squad", "Rifle"]);
    expectProblems(() => read({ pin: ["Sqad"] }), /Did you mean "Squad"/);
  });

  test("expectations are read", () => {
    const lines = [
      { target: "walker", situation: "Open", kills: { max: 0.05 }, "building damaged": { min: "5%" } },
      { prices: "fair" },
      { dominated: "none" },
    ];
    expect(read({ situations, expect: lines }).expect).toMatchObject([
      {
        attackers: null,
        targets: ["Walker"],
        situations: ["Open, distance 6", "Open, distance 12"],
        bounds: [
          { measure: "kills", min: null, max: 0.05 },
          { measure: "buildingDamaged", min: 0.05, max: null },
        ],
      },
      { kind: "prices" },
      { kind: "dominated" },
    ]);
  });

  test.each([
    [{ kills: {} }, /"min", a "max"/],
    [{ kills: { min: 2, max: 1 } }, /above "max"/],
    [{ wipe: { max: 5 } }, /is a chance/],
    [{ target: "Walker" }, /expect something/],
    [{ target: "Walker", prices: "fair" }, /whole file/],
    [{ prices: "cheap" }, /one of fair/],
  ])("%j is refused", (line, message) => expectProblems(() => read({ expect: [line] }), message));
});
