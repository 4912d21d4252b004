import { describe, expect, test } from "vitest";
import { diffExperiments, readExperiment, runExperiment } from "../../src/index.js";
import { carried, expectProblems, names, warningsOf } from "../experiment/support.js";
import { army, LED } from "./support.js";

const gun = (points) => ({ range: 12, attacks: 1, skill: 4, strength: 8, points });
const OPTIONS = {
  "Fusion gun": { replace: "Rifle", take: "Fusion gun", upTo: 2, group: "special" },
  "Flame gun": { replace: "Rifle", take: "Flame gun", upTo: 2, group: "Special" },
  Carapace: { points: 20, set: { save: "3+" } },
  "Two more": { models: 2, points: 1, upTo: 2 },
  Drill: { points: 5, effects: ["Aim"] },
};
const list = (more, units) =>
  army({
    effects: { Aim: { add: { "weapon.hitModifier": 1 } } },
    weapons: { "Fusion gun": gun(10), "Flame gun": gun(4), Knife: { ...gun(0), range: "melee" } },
    units: { Squad: { weapons: { Rifle: 4, Knife: 1 }, options: OPTIONS }, ...units },
    ...more,
  });
const fielded = (entry, units) => readExperiment(list({ attackers: [entry] }, units)).attackers;
const buying = (bought, units) => fielded({ unit: "Squad", with: bought }, units)[0];

test("a new weapon is listed last, and its points are added", () => {
  const unit = buying(["2x Fusion gun", "Carapace"]);
  expect(carried(unit)).toEqual(["2 Rifle", "1 Knife", "2 Fusion gun"]);
  expect(unit).toMatchObject({
    name: "Squad with 2x Fusion gun and Carapace",
    points: 40 + 20 + 20,
    parts: [{ profile: { save: 3 } }],
  });
});

test("more models come first, each with what every model had", () => {
  const unit = buying("Fusion gun, 2x Two more");
  expect(carried(unit)).toEqual(["7 Rifle", "1 Knife", "1 Fusion gun"]);
  expect([unit.parts[0].models, unit.points]).toEqual([8, 80 + 10 + 2]);
});

test("an option may replace what another gives, in either order", () => {
  const Squad = {
    options: { ...OPTIONS, Both: { replace: "Fusion gun", take: ["Flame gun", "2x Knife"], points: -3 } },
  };
  const unit = buying(["Both", "Fusion gun"], { Squad });
  expect([carried(unit), unit.points]).toEqual([["3 Rifle", "1 Flame gun", "2 Knife"], 40 + 4 - 3]);
  const experiment = readExperiment(list({ attackers: [{ unit: "Squad", eachOption: "all" }] }, { Squad }));
  expect(warningsOf(experiment)).toMatch(/leaves out .*"Both"/);
});

test("eachOption gives the plain unit, and one more for each option", () => {
  expect(fielded({ unit: "Squad", eachOption: "all" }).map(({ name, points }) => [name, points])).toEqual([
    ["Squad", 40],
    ["Squad with Fusion gun", 50],
    ["Squad with Flame gun", 44],
    ["Squad with Carapace", 60],
    ["Squad with Two more", 61],
    ["Squad with Drill", 45],
  ]);
  expect(names(fielded({ ...LED, name: "Guard", eachOption: ["Drill"] }))).toEqual([
    "Guard",
    "Guard with Drill",
  ]);
});

test("a unit of parts has its parts' options, and tells apart those of one name", () => {
  const units = {
    Captain: { options: { Carapace: { points: 7 }, Medal: { points: 1 } } },
    Platoon: { includes: ["2x Squad", "Captain"] },
  };
  const [unit] = fielded({ unit: "Platoon", with: ["3x Fusion gun", "Medal", "Captain's Carapace"] }, units);
  expect(unit.parts.map(({ points }) => points)).toEqual([60, 50, 38]);
  expectProblems(
    () => fielded({ unit: "Platoon", with: ["Carapace"] }, units),
    /write one of "Squad's Carapace", "Captain's Carapace"/,
  );
});

test("a led unit is the two as includes would make them, and both stay units", async () => {
  const rows = async (more, units) => (await runExperiment(readExperiment(list(more, units)))).results;
  const led = { ...LED, name: "Both" };
  expect(await rows({ attackers: [led], targets: [led] })).toEqual(
    await rows({ attackers: ["Both"], targets: ["Both"] }, { Both: { includes: ["Squad", "Captain"] } }),
  );
  expect(names(readExperiment(list({ attackers: null, targets: null })).targets)).toEqual([
    "Squad",
    "Captain",
    "Tank",
  ]);
  expect(names(fielded(LED))).toEqual(["Squad led by Captain"]);
});

test("options are bought on top of a swept value", async () => {
  const more = {
    attackers: [{ unit: "Squad", with: ["Two more"] }],
    sweep: { unit: "Squad", field: "models", values: [2, 4] },
  };
  const { results } = await runExperiment(readExperiment(list(more, { Squad: { options: OPTIONS } })));
  expect(results.map(({ attackerPoints, damage }) => [attackerPoints, damage.mean])).toEqual([
    [41, expect.closeTo(4 / 4, 10)],
    [61, expect.closeTo(6 / 4, 10)],
  ]);
});

test("results hold enough to run it again, on workers too, and with the armoury's profiles", async () => {
  const lines = [
    { ...LED, with: "2x Fusion gun, Drill" },
    { unit: "Squad", eachOption: "all" },
  ];
  const first = await runExperiment(readExperiment(list({ attackers: lines, targets: lines })));
  expect(await runExperiment(readExperiment(first.experiment), { workers: 2 })).toEqual(first);
  const { weapons, units } = readExperiment(first.experiment).system.armoury;
  const [[weapon], [unit]] = [Object.keys(weapons).slice(-1), Object.keys(units)];
  const { data } = readExperiment(
    army({ armoury: true, units: { Captain: { leads: [unit], options: { Gun: { take: weapon } } } } }),
  );
  expect(readExperiment(data).data).toEqual(data);
});

test("a diff names an edit to an option, and to what a target buys", async () => {
  const version = (points, bought) =>
    readExperiment(
      list(
        { targets: ["Squad", { unit: "Squad", name: "Elite", with: [bought] }] },
        { Squad: { options: { ...OPTIONS, Drill: { points } } } },
      ),
    );
  const { edits } = await diffExperiments(version(5, "Drill"), version(6, "Carapace"), { prices: false });
  expect(edits).toEqual([
    { kind: "unit", name: "Squad", field: "options > Drill > points", before: 5, after: 6 },
    { kind: "target", name: "Elite", field: "with", before: ["Drill"], after: ["Carapace"] },
  ]);
});

describe("bad input", () => {
  test.each([
    [{ with: ["Carapce"] }, /with > item 1: found "Carapce".*Did you mean "Carapace"/],
    [{ with: ["2x Carapace"] }, /"Carapace" may be bought only once/],
    [{ with: ["Carapace", "Carapace"] }, /only once/],
    [
      { with: ["2x Fusion gun", "Flame gun"] },
      /"Flame gun" is one too many: the group "special" allows 2 options/,
    ],
    [{ weapons: { Rifle: 1 }, with: ["2x Fusion gun"] }, /Squad has no more "Rifle" to replace/],
    [{ with: ["Carapace"], eachOption: ["Carapace"] }, /only once/],
    [{ with: ["Drill"], eachWeapon: "all" }, /give "with" or "eachWeapon"/],
    [{ ledBy: "Tank" }, /ledBy: "Tank" cannot lead "Squad". Give it "leads: \[Squad\]"/],
    [{ unit: "Tank", ledBy: "Captain" }, /ledBy: "Captain" cannot lead "Tank". It leads "Squad"/],
    [{ unit: "Tank", eachOption: "all" }, /"Tank" has no options/],
    [{ effects: ["Aym"] }, /effects > item 1: found "Aym"/],
  ])("an entry with %j", (entry, message) => {
    for (const axis of ["attackers", "targets"].slice(0, entry.eachWeapon ? 1 : 2)) {
      const read = () => readExperiment(list({ [axis]: [{ unit: "Squad", ...entry }] }));
      expectProblems(read, new RegExp(`^${axis} > item 1.*${message.source}`));
    }
  });

  test.each([
    [{ take: "Fusoin gun" }, /take: found "Fusoin gun"/],
    [{ replace: "Flame gun" }, /Squad has no "Flame gun" to replace/],
    [{ set: { sve: 3 } }, /Did you mean "save"/],
    [{ set: { "weapon.ap": -1 } }, /no prefix. For others, give it "effects"/],
    [{ add: { models: 2 } }, /Use the option's own "models"/],
    [{ points: -50 }, /below 0/],
    [{ upTo: 0 }, /upTo: found 0/],
    [{ models: 499 }, /too many models/],
  ])("an option of %j, though nothing buys it", (Odd, message) => {
    const read = () => readExperiment(list({}, { Squad: { options: { Odd } } }));
    expectProblems(read, new RegExp(`^units > Squad > options > Odd.*${message.source}`));
  });

  test("a leader of an unknown unit, and options on a unit of parts", () => {
    expectProblems(
      () => fielded(LED, { Captain: { leads: ["Squid"] } }),
      /units > Captain > leads.*Did you mean "Squad"/,
    );
    expectProblems(
      () => fielded("Squad", { Both: { includes: ["Squad"], options: { A: {} } } }),
      /has no "options" of its own/,
    );
  });
});
