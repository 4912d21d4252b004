import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { changesIn } from "../../../src/import/sheets/effects/change-cell.js";
import { importFiles, readExperiment, runExperiment } from "../../../src/index.js";
import { dateCell, folderOf, load, refusal, told, workbook } from "../support.js";

const SHEETS = {
  "weapons.csv": "Name,Range,A,BS,S,AP,D,pts\nRifle,24,1,4+,4,0,1,\nFusion gun,12,1,4+,8,-4,2,10\n",
  "units.csv": [
    "Name,Models,T,W,Sv,pts,Keywords,Weapons,Special Rules,Leads",
    'Squad,4,4,1,,40,,Rifle,"Tank hunters, Deep Strike",',
    'Surgeon,1,4,2,,30,,Rifle,"Medic, Feel No Pain 6+",Squad',
    "Tank,1,4,30,,100,Vehicle,,,",
  ].join("\n"),
  "effects.csv": [
    "Name,While,When,Reach,Set,Improve,Add",
    'Tank hunters,,"has(target, Vehicle)",,,,"weapon.hitModifier +1, weapon.woundModifier +1"',
    "Medic,attacked,,unit,,target.feelNoPain: 5+,",
    'Frenzy,,situation.charged,,,,"weapon.abilities: Lethal Hits, Twin-linked"',
    "Frenzy,attacked,,,situation.cover,,",
  ].join("\n"),
  "options.csv": [
    "Unit,Option,Replace,Take,Models,Points,Up to,Group,Set,Effects",
    "Squad,Fusion gun,Rifle,Fusion gun,,,2,Set 1,,",
    '"Squad, Surgeon",Carapace,,,,20,,,Sv 3+,',
    "Squad,Two more,,,2,20,,,,Frenzy",
  ].join("\n"),
};

const CARAPACE = { points: 20, set: { save: 3 } };
const TYPED = {
  system: "wh40k-10e",
  effects: {
    "Tank hunters": {
      when: "has(target, Vehicle)",
      add: { "weapon.hitModifier": 1, "weapon.woundModifier": 1 },
    },
    Medic: { while: "attacked", reach: "unit", improve: { "target.feelNoPain": 5 } },
    Frenzy: [
      { when: "situation.charged", add: { "weapon.abilities": ["Lethal Hits", "Twin-linked"] } },
      { while: "attacked", set: { "situation.cover": true } },
    ],
  },
  weapons: {
    Rifle: { range: 24, attacks: 1, skill: 4, strength: 4 },
    "Fusion gun": { range: 12, attacks: 1, skill: 4, strength: 8, ap: -4, damage: 2, points: 10 },
  },
  units: {
    Squad: {
      ...{ models: 4, toughness: 4, wounds: 1, points: 40, weapons: ["Rifle"] },
      effects: ["Tank hunters"],
      unmodelled: ["Deep Strike"],
      options: {
        "Fusion gun": { replace: "Rifle", take: "Fusion gun", upTo: 2, group: "Set 1" },
        Carapace: CARAPACE,
        "Two more": { models: 2, points: 20, effects: ["Frenzy"] },
      },
    },
    Surgeon: {
      ...{ toughness: 4, wounds: 2, feelNoPain: 6, points: 30, weapons: ["Rifle"] },
      effects: ["Medic"],
      leads: ["Squad"],
      options: { Carapace: CARAPACE },
    },
    Tank: { toughness: 4, wounds: 30, points: 100, keywords: ["Vehicle"] },
  },
};

const profilesIn = ({ data: { effects, weapons, units } }) => ({ effects, weapons, units });
const expected = profilesIn(readExperiment(TYPED));

const POINTERS = Object.fromEntries(Object.keys(SHEETS).map((file) => [file.slice(0, -4), file]));
const withSheets = (sheets = {}, more = {}) =>
  load({ system: "wh40k-10e", ...POINTERS, ...more }, { ...SHEETS, ...sheets });
const edited = (file, from, to) => ({ [file]: SHEETS[file].replace(from, to) });
const warningsOf = ({ warnings }) => told(warnings).filter((line) => /\.csv/.test(line));

describe("effects, options and leaders in sheets", () => {
  it("are what the same experiment says in its own file", async () => {
    const experiment = await withSheets({}, { engine: "exact", attackers: ["Squad"], targets: ["Tank"] });
    expect(profilesIn(experiment)).toEqual(expected);
    expect(experiment.warnings).toEqual([]);
    // Four shots hit on 3+ and wound on 3+.
    expect((await runExperiment(experiment)).results[0].damage.mean).toBeCloseTo(4 * (2 / 3) * (2 / 3), 12);
  });

  it("are found in a workbook by the names of its worksheets", async () => {
    const cells = (text) =>
      text
        .trim()
        .split("\n")
        .map((line) => line.split(/,(?! )/).map((cell) => cell.replaceAll('"', "") || null));
    const book = workbook(
      Object.fromEntries(Object.entries(POINTERS).map(([key, file]) => [key, cells(SHEETS[file])])),
    );
    const pointers = Object.fromEntries(Object.keys(POINTERS).map((key) => [key, "army.xlsx"]));
    expect(profilesIn(await withSheets({ "army.xlsx": book }, pointers))).toEqual(expected);
  });

  it("may have a column for each change, and headers of the user's own", async () => {
    const sheet =
      "Perk,Trigger,Add weapon.attacks,Notes\nVolley,situation.charged,1,fast\nLore,,,just a story";
    const { data, warnings } = await load(
      {
        ...TYPED,
        effects: [TYPED.effects, "more.csv"],
        attackers: ["Squad"],
        columns: { Notes: "ignore", effects: { Perk: "name", Trigger: "when" } },
      },
      { "more.csv": sheet },
    );
    expect(data.effects.Volley).toMatchObject({ when: "situation.charged", add: { "weapon.attacks": 1 } });
    expect(told(warnings)).toEqual(["more.csv: rows that change nothing, and are not read: 3 (Lore)."]);
  });

  it("give options to a unit that the file defines, beside its own", async () => {
    const sheet = "Unit,Name,Add\nsquad,Tough,T 1";
    const { data } = await load({ ...TYPED, options: "more.csv" }, { "more.csv": sheet });
    expect(Object.keys(data.units.Squad.options)).toEqual(["Fusion gun", "Carapace", "Two more", "Tough"]);
    expect(data.units.Squad.options.Tough.add).toEqual({ toughness: 1 });
  });

  it.each([
    [
      "effects.csv",
      "weapon.hitModifier",
      "weapon.hitModifer",
      /^effects.csv, row 2, column G \(Add\).*"hitModifier"\?/,
    ],
    [
      "effects.csv",
      "situation.charged",
      "charged",
      /^effects.csv, row 4, column C \(When\).*situation.charged/,
    ],
    ["effects.csv", "Frenzy,attacked", "Frenzy,asleep", /^effects.csv, row 5, column B \(While\)/],
    [
      "effects.csv",
      '"has(target, Vehicle)"',
      "target.invulnerable > 3",
      /^effects.csv, row 2, column C .*judged/,
    ],
    [
      "effects.csv",
      '"has(target, Vehicle)"',
      "has(target, Vehicle)",
      /^effects.csv, row 2, column H.*quotes/,
    ],
    ["effects.csv", "Frenzy,attacked", "Medic,attacked", /^effects.csv, row 5, column A .*used twice/],
    ["effects.csv", /(Medic.*\n)/, "$1$1", /^effects.csv, row 4, column A .*rows are the same/],
    ["effects.csv", "When", "Wehn", /^effects.csv, row 1, column C .*"when"\?/],
    ["effects.csv", "target.feelNoPain: 5+", "#NAME?", /^effects.csv, row 3, column F .*error value/],
    ["effects.csv", ": 5+", ":", /^effects.csv, row 3, column F .*has no value/],
    ["options.csv", "Squad,Two", "Sqad,Two", /^options.csv, row 4, column A \(Unit\).*"Squad"\?/],
    ["options.csv", "Squad,Two", ",Two", /^options.csv, row 4, column A .*no unit/],
    ["options.csv", "Rifle,Fusion gun", "Rifle,Fusion", /^options.csv, row 2, column D \(Take\)/],
    ["options.csv", "Rifle,Fusion gun", "Fusion gun,", /^options.csv, row 2, .*no "Fusion gun" to replace/],
    ["options.csv", "Two more", "Carapace", /^options.csv, row \d, column B .*used twice/],
    ["options.csv", "Sv 3+", "Sv 9+", /^options.csv, row 3, column I \(Set\)/],
    ["options.csv", "Frenzy", "Frenzi", /^options.csv, row 4, column J \(Effects\).*"Frenzy"\?/],
    ["options.csv", "Unit,", "Owner,", /^options.csv, row 1, column A .*Head one "unit"/],
    ["units.csv", ",Squad\n", ",Sqad\n", /^units.csv, row 3, column J \(Leads\).*"Squad"\?/],
  ])("%s with %s as %s is refused at its cell", async (file, from, to, message) => {
    expect((await refusal(withSheets(edited(file, from, to))))[0]).toMatch(message);
  });

  it("keep the order of their rows however a unit is spelt, and skip a row of totals", async () => {
    const sheet = `${SHEETS["options.csv"].replace("Squad,Two", "SQUAD,Two")}\nTotal,,,,2,40,2,,,`;
    const experiment = await withSheets({ "options.csv": sheet }, { options: ["options.csv"] });
    expect(Object.keys(experiment.data.units.Squad.options)).toEqual(["Fusion gun", "Carapace", "Two more"]);
    expect(warningsOf(experiment)).toEqual([
      "options.csv: rows that change nothing, and are not read: 5 (Total).",
    ]);
  });

  it("refuse a date in a column of numbers", async () => {
    const book = workbook({
      Options: [
        ["Unit", "Name", "Up to"],
        ["Squad", "Knives", dateCell(44119)],
      ],
    });
    const [first] = await refusal(withSheets({ "army.xlsx": book }, { options: "army.xlsx" }));
    expect(first).toMatch(/^army.xlsx#Options, row 2, column C \(Up to\): found the date/);
  });

  it("warn of an option that is named for a weapon and does not take it", async () => {
    const experiment = await withSheets({ "options.csv": "Unit,Name,Points\nSquad,Fusion gun,10" });
    expect(warningsOf(experiment)).toEqual([expect.stringMatching(/row 2.*changes only the price/)]);
  });
});

it.each([
  ["weapon.ap -1", [["weapon.ap", "-1"]]],
  [
    "weapon.attacks+1; weapon.ap = −1",
    [
      ["weapon.attacks", "+1"],
      ["weapon.ap", "-1"],
    ],
  ],
  ["{ target.feel no pain: 5+ }", [["target.feel no pain", "5+"]]],
  [
    "weapon.abilities: [Melta 2, Heavy]\nweapon.range 1,5",
    [
      ["weapon.abilities", "[Melta 2, Heavy]"],
      ["weapon.range", "1,5"],
    ],
  ],
  ["situation.cover,", [["situation.cover", true]]],
  ["attacks 1", [["attacks", "1"]]],
])("the cell %j holds its changes", (cell, changes) => {
  expect(changesIn(cell, () => false)).toEqual(changes);
});

describe("a column of special rules", () => {
  it("warns of a rule that is nearly an effect, where a column of effects refuses it", async () => {
    const misspelt = edited("units.csv", "Tank hunters", "Tank huntres");
    const experiment = await withSheets(misspelt);
    expect(experiment.data.units.Squad.unmodelled).toEqual(["Tank huntres", "Deep Strike"]);
    expect(warningsOf(experiment)).toEqual([
      expect.stringMatching(/^units.csv, row 2, column I .*"Tank hunters"\?/),
    ]);
    const [first] = await refusal(
      withSheets({ "units.csv": misspelt["units.csv"].replace("Special Rules", "Effects") }),
    );
    expect(first).toMatch(/^units.csv, row 2, column I \(Effects\).*"Tank hunters"\?/);
  });

  it("keeps the game's own abilities", async () => {
    const effects = { "Aim, then fire": { add: { "weapon.range": 6 } } };
    const sheet =
      'Name,Models,Hit,Att,Def,Nerve,Special Rules\nTeam,5,4+,5,4+,9/11,"Stealthy, aim, then fire, Pathfinder"';
    const { data } = await load(
      { system: "warpath-2", effects, attackers: ["Team"], units: "units.csv" },
      { "units.csv": sheet },
    );
    expect(data.units.Team).toMatchObject({
      abilities: ["Stealthy"],
      effects: ["Aim, then fire"],
      unmodelled: ["Pathfinder"],
    });
  });

  it("names effects in a custom game, whose conditions may read a column that its rules do not", async () => {
    const experiment = await load(
      {
        system: "custom",
        engine: "exact",
        rules: {
          health: "target.hp",
          steps: [{ name: "hit", roll: "D6", passes: "roll >= attacker.skill" }],
        },
        effects: "effects.csv",
        units: "units.csv",
        attackers: ["Hunter"],
        targets: ["Rat", "Giant"],
      },
      {
        "effects.csv": "Name,When,Add\nGiant slayer,target.size > 2,attacker.skill -2",
        "units.csv":
          "Name,Skill,HP,Size,Special Rules\nHunter,4,1,2,Giant slayer\nRat,6,1,1,\nGiant,5,9,,Size (3)",
      },
    );
    const [rat, giant] = (await runExperiment(experiment)).results;
    expect(rat.damage.mean).toBeCloseTo(3 / 6, 12);
    expect(giant.damage.mean).toBeCloseTo(5 / 6, 12);
    expect(experiment.data.units.Giant.size).toBe(3);
  });
});

describe("an import", () => {
  const imported = (sheets = {}) =>
    importFiles([folderOf({ ...SHEETS, ...sheets })], { system: "wh40k-10e" });

  it("writes the same effects, options and leaders", async () => {
    const { experiment, yaml, skipped } = await imported();
    expect(skipped).toEqual([]);
    expect(profilesIn(readExperiment(experiment))).toEqual(expected);
    expect(profilesIn(readExperiment(parse(yaml)))).toEqual(expected);
  });

  it.each([
    ["a misspelt field", "weapon.hitModifier", "weapon.hitModifer", /row 2, column G/],
    [
      "a condition that cannot be judged",
      '"has(target, Vehicle)"',
      "target.invulnerable > 3",
      /has no "invulnerable"/,
    ],
  ])("lists an effect with %s under unmodelled", async (_, from, to, detail) => {
    const { experiment, skipped } = await imported(edited("effects.csv", from, to));
    expect(skipped).toMatchObject([{ name: "Tank hunters", detail: expect.stringMatching(detail) }]);
    expect(experiment.units.Squad.unmodelled).toContain("Tank hunters");
    expect(Object.keys(experiment.effects)).toEqual(["Medic", "Frenzy"]);
  });

  it.each([
    ["Rifle,Fusion gun", "Rifle,Fusion", /row 2, column D/],
    ["Rifle,Fusion gun", "Fusion gun,", /no "Fusion gun" to replace/],
    ["Squad,Fusion", "Sqad,Fusion", /row 2, column A.*"Squad"\?/],
  ])("skips an option with %s as %s, and keeps its unit", async (from, to, detail) => {
    const { experiment, skipped } = await imported(edited("options.csv", from, to));
    expect(skipped).toMatchObject([{ name: "Fusion gun", detail: expect.stringMatching(detail) }]);
    expect(Object.keys(experiment.units.Squad.options)).toEqual(["Carapace", "Two more"]);
  });

  it("keeps a leader whose unit is not there", async () => {
    const { experiment, warnings } = await imported(edited("units.csv", ",Squad\n", ',"Squad, Guard"\n'));
    expect(experiment.units.Surgeon.leads).toEqual(["Squad"]);
    expect(told(warnings)).toContainEqual(expect.stringMatching(/row 3, column J .*no unit "Guard"/));
  });

  it("takes a sheet of units with a column of models for no sheet of options", async () => {
    const folder = folderOf({
      "units.csv": "Unit,Name,Models,Points,Effects,T,W\nFirst,Squad,4,40,Loud,4,1",
    });
    const { experiment } = await importFiles([join(folder, "units.csv")], { system: "wh40k-10e" });
    expect(experiment.units.Squad).toEqual({ models: 4, points: 40, toughness: 4, wounds: 1 });
  });
});
