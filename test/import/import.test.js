import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readExperiment, readSource } from "../../src/experiment/read/experiment.js";
import { parseSource } from "../../src/experiment/source/parse.js";
import { merge } from "../../src/import/merge.js";
import { runExperiment } from "../../src/index.js";
import { importFiles } from "../../src/node/files/import-files.js";
import { withChecksum, writeImport } from "../../src/node/files/write-import.js";
import { folderOf, refusal, told, workbook } from "./support.js";

const importing = (files, options) => {
  const folder = folderOf(files);
  return importFiles(
    Object.keys(files).map((name) => join(folder, name)),
    options,
  );
};
const fromYaml = (yaml) => readSource(parseSource(yaml, "army.yaml"), { engine: "exact" });

const GUNS = "Weapon,Range,Type,S,AP,D,Abilities,pts\nRifle,24,Assault 2,4,0,1,,1\n";
const TROOPS = "Unit,Models,BS,T,W,Sv,Points per model,Weapons\nScouts,3,4+,4,1,4+,10,Rifle\n";

describe("importing sheets", () => {
  it("tells weapons from units and finds the game, and the result runs", async () => {
    const { yaml, experiment, counts, warnings } = await importing({ "b.csv": TROOPS, "a.csv": GUNS });
    expect(experiment.system).toBe("wh40k-9e");
    expect(experiment.units).toEqual({
      Scouts: { models: 3, points: 30, bs: 4, toughness: 4, wounds: 1, save: 4, weapons: { Rifle: 3 } },
    });
    expect(yaml).toContain(
      "Scouts: { models: 3, bs: 4+, toughness: 4, wounds: 1, save: 4+, pointsPerModel: 10, weapons: [Rifle] }",
    );
    expect([counts, warnings]).toEqual([{ units: 1, weapons: 1, withUnmodelled: 0 }, []]);
    for (const read of [fromYaml(yaml), readExperiment(experiment, { engine: "exact" })]) {
      const { results } = await runExperiment(read);
      expect(results.map(({ situation, attackerPoints }) => [situation, attackerPoints])).toEqual([
        ["Shooting", 33],
      ]);
      // Six shots each kill with chance 1/2 * 1/2 * 1/2, so none does with chance (7/8)^6.
      expect(results[0].kills.distribution[0]).toBeCloseTo((7 / 8) ** 6, 12);
    }
  });

  it("reads each worksheet of a workbook, and says which it skipped", async () => {
    const rowsOf = (csv) =>
      csv
        .trim()
        .split("\n")
        .map((line) => line.split(","));
    const { counts, skipped } = await importing({
      "army.xlsx": workbook({ Notes: [["To do"]], A: rowsOf(TROOPS), B: rowsOf(GUNS), Blank: [] }),
    });
    expect(counts).toMatchObject({ units: 1, weapons: 1 });
    expect(skipped).toEqual([
      {
        name: expect.stringMatching(/army.xlsx#Notes$/),
        reason: "with no headers of wh40k-9e's weapons or units",
      },
    ]);
  });

  it("keeps what it cannot read in sight, and still runs", async () => {
    const guns = `${GUNS}Flayer,12,assaul d6,6,-1,1,"blast,poison",5\nLance,36,Heavy 1,8,-4,lots\nRifle,30,Heavy 1,4\n`;
    const troops = `${TROOPS.replace("Rifle", '"3x Rifle, 2x Flayer, Rifel"')}Wall,1,,,5\n`;
    const { yaml, experiment, warnings, skipped } = await importing({
      "guns.csv": guns,
      "troops.csv": troops,
    });
    expect(experiment.weapons.Flayer).toMatchObject({
      abilities: ["Blast"],
      unmodelled: ["type: assaul d6", "poison", "no type"],
    });
    expect(experiment.units.Scouts.unmodelled).toEqual([
      'Rifel: no such weapon. Did you mean "Rifle"?',
      "Flayer: no type",
    ]);
    // Three models at 10, three rifles at 1, and the two flayers at 5 that were set aside.
    expect(fromYaml(yaml).units.get("Scouts").points).toBeCloseTo(43, 9);
    expect(told(warnings)).toEqual([
      expect.stringMatching(/^guns.csv, row 3, column C \(Type\):.*Did you mean "Assault d6"/),
      expect.stringMatching(/^troops.csv, row 2, column H \(Weapons\): there is no weapon "Rifel"/),
      "left out of their units' weapons (no type): Flayer.",
      "left out of attackers (nothing to attack with): Wall.",
      "left out of targets (no toughness): Wall.",
    ]);
    expect(skipped.map(({ name, detail }) => `${name}: ${detail}`)).toEqual([
      expect.stringMatching(/^Rifle:.*row 5.*used twice/),
      expect.stringMatching(/^Lance:.*row 4, column F \(D\): found "lots"/),
    ]);
  });

  const TARGETS = "name,toughness,armor,hp,unit_type,invun_save,zeal\nHauler, 7, 3, 11, vehicle,5,6\n";

  it("asks for the game when the headers fit several", async () => {
    expect(await refusal(importing({ "t.csv": TARGETS }))).toEqual([
      expect.stringMatching(/--system with one of: wh40k-9e, wh40k-10e, wh40k-11e\./),
    ]);
  });

  it("says how it took home-made headers, and takes the user's word first", async () => {
    const { experiment, warnings } = await importing(
      { "t.csv": TARGETS },
      { system: "wh40k-10e", columns: { Zeal: "FNP" } },
    );
    expect(experiment.units.Hauler).toEqual({
      models: 1,
      toughness: 7,
      save: 3,
      wounds: 11,
      keywords: ["vehicle"],
      invulnerable: 5,
      feelNoPain: 6,
    });
    expect(told(warnings)).toEqual([
      expect.stringMatching(/"unit_type" as keywords, "invun_save" as invulnerable/),
      expect.stringMatching(/nothing that was read can attack.*invented/),
    ]);
  });

  it.each([
    ["wh40k-9e", "Name,Range,Type,S\nGun,24,Heavy 1,5\nAxe,melee,Melee,+2", ["Gun", "Axe"]],
    ["wh40k-10e", "Name,Range,A,BS,S\nGun,24,2,3+,5", ["Gun"]],
    ["wh40k-11e", "Name,Range,A,BS,S,Abilities\nGun,24,2,3+,5,Blast 2", ["Gun"]],
    ["confrontation-3", "Name,STR,Range\nGun,6,10/20/30", ["Gun"]],
    ["warpath-2", "Name,Range,Fire,Piercing\nGun,24,2,1", ["Gun"]],
    ["warzone-1", "Name,CR,MX,RM,DAM\nGun,12,24,-4,14", ["Gun"]],
    ["halo-tactics", "Name,Range,Damage bonus\nGun,24,1", ["Gun"]],
  ])("compares %s weapons that no unit carries", async (system, sheet, names) => {
    const { yaml, warnings } = await importing({ "guns.csv": sheet }, { system });
    const { results } = await runExperiment(fromYaml(yaml));
    expect([
      ...new Set(results.filter(({ damage }) => damage.mean > 0).map(({ attacker }) => attacker)),
    ]).toEqual(names);
    expect(told(warnings).filter((warning) => warning.includes("invented"))).toHaveLength(2);
  });

  it("reads a sheet that fits 10th and 11th edition as 10th, and says so", async () => {
    const { yaml, warnings } = await importing({ "guns.csv": "Name,Range,A,BS,S,AP,D\nGun,24,2,3+,5,-1,1" });
    expect(fromYaml(yaml).system.id).toBe("wh40k-10e");
    expect(told(warnings)).toContainEqual(expect.stringContaining("add --system wh40k-11e"));
  });

  it("writes any name so that it reads back", async () => {
    const names = [
      "__proto__",
      "88",
      "true",
      "a: b",
      "#1 [x], {y}",
      "=1+1",
      "<<",
      "*x",
      "a\u007fb",
      "long".repeat(300),
      'The "Rock"',
    ];
    const rows = names.map((name) => `"${name.replaceAll('"', '""')}",1,4+,4,1,4+,10,Rifle`);
    const { yaml } = await importing({ "guns.csv": GUNS, "troops.csv": TROOPS + rows.join("\n") });
    expect(fromYaml(yaml).attackers.map(({ name }) => name)).toEqual(["Scouts", ...names]);
  });
});

describe("several imports", () => {
  const army = (title, strength, system = "wh40k-10e") => ({
    system,
    title,
    weapons: new Map(Object.entries({ Knife: { strength: 3 }, Gun: { strength } })),
    units: new Map(
      Object.entries({ Team: { includes: ["Chief"] }, Chief: { weapons: { Gun: 1, Knife: 1 } } }),
    ),
    warnings: [],
    skipped: [],
  });

  it("share what is equal, and keep apart what only has the same name", () => {
    const { weapons, units } = merge([army("Red", 4), army("Blue", 5)]);
    expect([...weapons.keys()]).toEqual(["Knife", "Gun", "Gun (Blue)"]);
    expect(units.get("Team (Blue)")).toEqual({ includes: ["Chief (Blue)"] });
    expect(units.get("Chief (Blue)")).toEqual({ weapons: { "Gun (Blue)": 1, Knife: 1 } });
  });

  it("must be of one game", () => {
    expect(() => merge([army("Red", 4), army("Blue", 4, "wh40k-9e")])).toThrow(/import them separately/);
  });
});

describe("the file that an import writes", () => {
  it("is replaced only while it is unedited, or by force", () => {
    const file = join(folderOf({}), "new", "army.yaml");
    writeImport(file, withChecksum("title: One\n"), [], false);
    writeImport(file, withChecksum("title: Two\n"), [], false);
    const edited = readFileSync(file, "utf8").replace("Two", "Mine");
    writeFileSync(file, edited);
    expect(() => writeImport(file, withChecksum("title: Three\n"), [], false)).toThrow(/--force/);
    expect(readFileSync(file, "utf8")).toBe(edited);
    writeImport(file, "title: Four\n", [], true);
    expect(readFileSync(file, "utf8")).toBe("title: Four\n");
  });

  it("is never one of its inputs", () => {
    const file = join(folderOf({ "guns.csv": GUNS }), "guns.csv");
    expect(() => writeImport(file, "", [file], true)).toThrow(/one of the files to import/);
  });
});
