import { basename } from "node:path";
import { describe, expect, it } from "vitest";
import { readExperiment } from "../../../src/experiment/read/experiment.js";
import { load, refusal, told } from "../support.js";

const WEAPONS = {
  Rifle: { range: 24, type: "Rapid Fire 1", strength: 4 },
  "Épée gun": {
    range: 12,
    type: "Assault D6",
    strength: 8,
    ap: -4,
    damage: "D3+1",
    abilities: ["Blast", "Twin-linked"],
    points: 10.5,
  },
};
const UNITS = {
  Squad: {
    models: 10,
    bs: 3,
    toughness: 3,
    wounds: 1,
    save: 4,
    points: 90,
    weapons: { Rifle: 9, "Épée gun": 1 },
  },
};
const expected = readExperiment({ system: "wh40k-9e", weapons: WEAPONS, units: UNITS }).data;

const HEADER = "Name,Range,Type,S,AP,D,Abilities,pts";
const RIFLE = "Rifle,24,Rapid Fire 1,4,0,1,,";
const GUN = 'Épée gun,12,Assault D6,8,-4,D3+1,"Blast, Twin-linked",10.5';
const CLEAN = `${HEADER}\n${RIFLE}\n${GUN}\n`;
const separatedBy = (mark) => CLEAN.replace(/,(?! )/g, mark).replaceAll('"', "");

const withWeapons = (sheet, more = {}) =>
  load({ weapons: "weapons.csv", units: UNITS, ...more }, { "weapons.csv": sheet });

describe("a sheet as people save it", () => {
  it.each(
    Object.entries({
      clean: CLEAN,
      "semicolons and decimal commas": separatedBy(";").replace("10.5", "10,5"),
      tabs: separatedBy("\t"),
      "pipes, also at each line's end": separatedBy("|").replaceAll("\n", "|\n"),
      "a stated separator": `sep=~\r\n${separatedBy("~")}`,
      "a byte-order mark": `\ufeff${CLEAN}`,
      "UTF-16": Buffer.from(`\ufeff${separatedBy("\t")}`, "utf16le"),
      "Windows-1252": Buffer.from(CLEAN, "latin1"),
      "mixed line endings": `${HEADER}\r${RIFLE}\r\n${GUN}`,
      "a title with the other separator": `Weapons, second draft, by the club\n\n${separatedBy(";")}`,
      "empty rows and columns": `,,\n,${HEADER},,\n\n,${RIFLE}\n,,,,\n,${GUN},,\n,,,\n`,
      "ragged rows": `${HEADER}\nRifle,24,Rapid Fire 1,4\n${GUN},,,`,
      "stray and no-break spaces": CLEAN.replace(/,(?! )/g, " , ")
        .replace("Rifle", "\u00a0Rifle")
        .replace("Rapid F", "Rapid\u00a0 F"),
      "other letter cases": `${HEADER.toUpperCase()}\n${RIFLE.replace("Rapid Fire", "rapid fire")}\n${GUN.replaceAll("D", "d")}`,
      "inch marks": CLEAN.replace(",24,", ',24",').replace(",12,", ",12”,"),
      "a typographic minus": CLEAN.replace("-4", "\u22124"),
      "words for nothing": `${HEADER}\nRifle,24,Rapid Fire 1,4,--,N/A,none,-\n${GUN}`,
      "3.0 for 3": CLEAN.replace("4,0,1", "4.0,0.0,1.00"),
      "a price with its unit": CLEAN.replace("10.5", "10.50 pts"),
      "wide digits": CLEAN.replace("24", "２４"),
      "Twin Linked": CLEAN.replace("Twin-linked", "Twin Linked."),
      "cells kept as text": CLEAN.replace("-4", "'-4").replace("D3+1", '"=""D3+1"""'),
      "trimmed headers": CLEAN.replace("Name,Range", "Weapon,Range (in)").replace("pts", "Cost:"),
      "two columns that share a field": `${HEADER},Strength\n${RIFLE},-\n${GUN.replace(",8,", ",,")},8`,
      "two columns that agree": `${HEADER},Strength\n${RIFLE},4\n${HEADER},Strength\n${GUN},8`,
      "another word for the name": CLEAN.replace("Name", "Wargear"),
      "a repeated header": `${HEADER}\n${RIFLE}\n${HEADER}\n${GUN}`,
      "numbered columns": CLEAN.replace("Abilities", "Ability 1,Ability 2").replace(
        '"Blast, Twin-linked"',
        "Blast,Twin-linked",
      ),
    }),
  )("gives the clean result: %s", async (_, sheet) => {
    const { data, warnings } = await withWeapons(sheet);
    expect(data).toEqual(expected);
    expect(warnings).toEqual([]);
  });

  it("reads a unit's weapons cell, and lists the sheets among the files", async () => {
    const { data, files } = await load(
      { weapons: ["lists\\rifles.csv", { "Épée gun": WEAPONS["Épée gun"] }], units: "units.csv" },
      {
        "lists/rifles.csv": `${HEADER}\n${RIFLE}`,
        "units.csv": 'Unit,Models,BS,T,W,Sv,Cost,Weapons\nSquad,10,3+,3,1,4+,90,"9x Rifle, Épée gun"',
      },
    );
    expect(data).toEqual(expected);
    expect(files.map((file) => basename(file))).toEqual(["army.json", "rifles.csv", "units.csv"]);
  });

  it.each(["1200,5", "1.200,5", "1,200.5", "1 200,5", "1'200.5"])("reads the price %s", async (price) => {
    const { weapons } = await withWeapons(separatedBy(";").replace("10.5", price));
    expect(weapons.get("Épée gun").points).toBe(1200.5);
  });

  it("keeps any name, in the sheet's order", async () => {
    const names = ["__proto__", "88", "7", "=1+1", "none", "1-Mar"];
    const { weapons } = await withWeapons(
      CLEAN + names.map((name) => RIFLE.replace("Rifle", name)).join("\n"),
    );
    expect([...weapons.keys()].slice(2)).toEqual(names);
  });

  it("reads rows with a mode column as one weapon", async () => {
    const { weapons } = await withWeapons(
      `Mode,${HEADER}\n,${RIFLE}\nLow,${GUN}\nHigh,${GUN.replace(",8,", ",9,")}`,
    );
    const { modes, points } = weapons.get("Épée gun");
    expect([points, ...modes.map(({ name, profile }) => `${name} ${profile.strength}`)]).toEqual([
      10.5,
      "Low 8",
      "High 9",
    ]);
  });

  it("names unused columns in one warning, and headings and totals in another", async () => {
    const sheet = `${HEADER},Notes,Critcal hit,Empty\nSmall arms\n${RIFLE},old,\n${GUN},,5\nTotal,36,,12,-4,,,10.5`;
    const { data, warnings } = await withWeapons(sheet);
    expect(data).toEqual(expected);
    expect(told(warnings)).toEqual([
      "weapons.csv: rows taken for headings, notes or totals, and not read: 2 (Small arms), 5 (Total).",
      expect.stringMatching(
        /^weapons.csv: unused columns: "Notes", "Critcal hit" \(did you mean "criticalHit"\?\)\./,
      ),
    ]);
  });

  it("maps other headers under columns, for all sheets or for one kind", async () => {
    const sheet = CLEAN.replace(HEADER, "Gun,Reach,Type,Power,AP,D,Abilities,pts,R").replace(
      RIFLE,
      `${RIFLE},rare`,
    );
    const columns = { Gun: "name", power: "toughness", R: "ignore", weapons: { Reach: "range", Power: "S" } };
    const { data, warnings } = await withWeapons(sheet, { columns });
    expect(data).toEqual(expected);
    expect(warnings).toEqual([]);
  });
});

describe("a sheet that is wrong", () => {
  it.each([
    [
      "a misspelt type",
      CLEAN.replace("Assault", "Asssault"),
      /^weapons.csv, row 3, column C \(Type\):.*Did you mean "Assault D6"/,
    ],
    [
      "a name used twice",
      `${CLEAN}${RIFLE}`,
      /^weapons.csv, row 4, column A \(Name\): the name "Rifle" is used twice \(first in row 2\)/,
    ],
    [
      "two columns for one field",
      `${HEADER},Strength\n${RIFLE},4\n${GUN},9`,
      /row 1, column I \(Strength\): this column and column D \(S\) both give strength, and they differ in row 3/,
    ],
    [
      "a spread list",
      `Name,Range,Type,S,Ability 1,Ability 2\nRifle,24,Heavy 1,4,Blast,Blats\nÉpée gun,6,Heavy 1,4`,
      /row 2, column E \(Ability 1\) to F \(Ability 2\):.*"Blats"/,
    ],
    ["no header", `${RIFLE}\n${GUN}`, /weapons.csv: found no row of headers/],
    ["no names", CLEAN.replace("Name", "Gun"), /row 1, column A \(Gun\):.*columns: \{ "Gun": name \}/],
    [
      "a row with no name",
      `${CLEAN},6,Pistol 1,3`,
      /row 4, column A \(Name\): this row has values but no name/,
    ],
    ["an unquoted comma", CLEAN.replace("10.5", "10,5"), /row 3, column I: found "5" past the last header/],
    ["an open quote", CLEAN.replace('linked"', "linked"), /row 3, column G: a quote mark opens this cell/],
    ["a date", CLEAN.replace(",12,", ",12-Jun,"), /row 3, column B \(Range\): found the date 12-Jun/],
    ["a date's number", CLEAN.replace(",12,", ",45455,"), /row 3, column B \(Range\): found the date 45455/],
    [
      "an error value",
      CLEAN.replace("-4", "#NAME?"),
      /row 3, column E \(AP\): found the spreadsheet's error value #NAME\?/,
    ],
    ["a formula", CLEAN.replace("10.5", "=D3*2"), /row 3, column H \(pts\): found the formula =D3\*2/],
    ["1.200", CLEAN.replace("10.5", "1.200"), /row 3, column H \(pts\):.*write 1200 or 1.2\./],
    [
      "1.125 among semicolons",
      separatedBy(";").replace("10.5", "1.125"),
      /row 3, column H \(pts\):.*write 1125 or 1.125\./,
    ],
    ["nothing", "\n,,\n", /weapons.csv: the sheet is empty/],
    ["too many rows", CLEAN + "x\n".repeat(100_000), /The limit is 100000 rows/],
    ["too many columns", `${"x,".repeat(1001)}x`, /The limit is 1000 columns/],
    ["an old workbook", Buffer.from("d0cf11e0a1b11ae1", "hex"), /old .xls workbook.*Save it as .xlsx/],
  ])("gives one error with its place: %s", async (_, sheet, message) => {
    expect(await refusal(withWeapons(sheet))).toEqual([expect.stringMatching(message)]);
  });

  it("tells the problems of the experiment and of all its sheets at once", async () => {
    const experiment = {
      trials: "many",
      columns: { Power: "strenght" },
      weapons: ["lost.csv", "weapons.csv"],
      units: UNITS,
    };
    expect(await refusal(load(experiment, { "weapons.csv": CLEAN.replace("D3+1", "DD") }))).toEqual([
      expect.stringMatching(/columns > Power:.*Did you mean "strength"/),
      expect.stringMatching(/weapons > item 1: lost.csv: there is no such file/),
      expect.stringMatching(/trials: found "many"/),
      expect.stringMatching(/^weapons.csv, row 3, column F \(D\)/),
    ]);
  });

  it("points from a missing field to the column that was not recognised", async () => {
    const problems = await refusal(withWeapons(CLEAN.replace(",S,", ",Strenght,")));
    expect(problems.at(0)).toMatch(/row 2.*"strength" is missing/);
    expect(problems.at(-1)).toMatch(/unused column: "Strenght" \(did you mean "strength"\?\)/);
  });
});

describe("Confrontation", () => {
  const units = { Archer: { aim: 3, resilience: 4, weapons: ["Bow"] } };
  const bow = (range) =>
    load(
      { system: "confrontation-3", weapons: "w.csv", units },
      { "w.csv": `Name;STR;Range\nBow;3;${range}` },
    );

  it("takes 10/15/20 for three ranges", async () => {
    expect((await bow("10/15/20")).weapons.get("Bow").profile.range).toEqual([10, 15, 20]);
  });

  it.each(["10/15/2020", "2020-10-15", "15.10.2020", "15-Oct-20", "15. Okt 20", "10/15/2020 0:00", "44119"])(
    "knows %s for the date that a spreadsheet made of them",
    async (date) => {
      expect(await refusal(bow(date))).toEqual([
        expect.stringMatching(/row 2, column C \(Range\): found the date.*probably as 10\/15\/20/),
      ]);
    },
  );

  const TABLE =
    "Wound table\nFrom;Legs;Arms;Abdomen;Chest;Head\n\u22121;-;none;none;Stunned;light\n\n4;light;light;serious;critical;killed\n";
  const weapons = { Bow: { strength: 3, range: "10/15/20" } };
  const table = (text) =>
    load({ system: "confrontation-3", rules: { "wound table": "t.csv" }, weapons, units }, { "t.csv": text });

  it("reads the wound table from a sheet", async () => {
    expect((await table(TABLE)).data.rules.woundTable).toEqual([
      { from: -1, legs: "none", arms: "none", abdomen: "none", chest: "stunned", head: "light" },
      { from: 4, legs: "light", arms: "light", abdomen: "serious", chest: "critical", head: "killed" },
    ]);
  });

  it.each([
    ["seroius", /^t.csv, row 5, column D \(Abdomen\):.*Did you mean "serious"/],
    ["", /^t.csv, row 5,.*nothing for abdomen/],
    ["#REF!", /^t.csv, row 5, column D \(Abdomen\):.*#REF!/],
  ])("places a wrong cell of the wound table: %s", async (cell, message) => {
    expect(await refusal(table(TABLE.replace("serious", cell)))).toEqual([expect.stringMatching(message)]);
  });
});

it("takes a 10th-edition weapon's skill from whichever of BS and WS is filled", async () => {
  const { data } = await load(
    { system: "wh40k-10e", weapons: "weapons.csv", units: "units.csv" },
    {
      "weapons.csv": "Weapon,Range,A,BS,WS,S\nRifle,24,2,3+,-,4\nKnife,Melee,3,,5+,4",
      "units.csv": "Character,T,W,Weapons\nScout,3,1,Rifle",
    },
  );
  expect(data.weapons).toMatchObject({ Rifle: { skill: 3 }, Knife: { skill: 5 } });
  expect(Object.keys(data.units)).toEqual(["Scout"]);
});
