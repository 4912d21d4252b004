import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { decodeText } from "../../src/common/encoding.js";
import { readExperiment } from "../../src/experiment/read/experiment.js";
import { loadExperiment } from "../../src/node/files/load-experiment.js";
import { carried, expectProblems, folderWith, names, RIFLE, readYaml, sample, TROOPER } from "./support.js";

const FILE = `system: wh40k-9e
title: Café “guns”
weapons:
  Rifle: { range: 24", type: Rapid Fire 1, strength: 4 }
units:
  Squad:
    bs: 3+
    toughness: 3
    wounds: 1
    weapons:
      - Rifle
`;

describe("however a file is saved", () => {
  const utf16 = (text) => Buffer.from(text, "utf16le");
  test.each([
    ["UTF-8 with a mark", `\ufeff${FILE}`],
    ["UTF-16", utf16(`\ufeff${FILE}`)],
    ["UTF-16 with no mark", utf16(FILE)],
    ["big-endian UTF-16", utf16(`\ufeff${FILE}`).swap16()],
    ["big-endian UTF-16 with no mark", utf16(FILE).swap16()],
    ["Windows-1252", Buffer.from(FILE.replace("“", "\x93").replace("”", "\x94"), "latin1")],
    ["CRLF", FILE.replaceAll("\n", "\r\n")],
    ["CR", FILE.replaceAll("\n", "\r")],
    ["tabs", FILE.replaceAll("  ", "\t")],
    ["no-break spaces", FILE.replaceAll("  ", "\u00a0\u00a0").replace(/^([^:]*): /gm, "$1:\u00a0")],
    ["a code fence", `\`\`\`yaml\n${FILE}\`\`\`\n`],
    ["document marks", `---\n${FILE}---\n`],
  ])("%s reads the same", async (_, content) => {
    const { data } = await loadExperiment(join(folderWith({ "saved.yaml": content }), "saved.yaml"));
    expect(data).toEqual(readYaml(FILE).data);
    expect(data.title).toBe("Café “guns”");
  });

  test("JSON with tabs and a comment line is read", async () => {
    const folder = folderWith({ "a.json": `// exported\n${JSON.stringify(sample(), null, "\t")}` });
    expect((await loadExperiment(join(folder, "a.json"))).data).toEqual(readExperiment(sample()).data);
  });

  test("Windows-1252 has its own signs", () =>
    expect(decodeText(Uint8Array.of(0x80, 0x96, 0xe9))).toBe("€–é"));
});

describe("YAML", () => {
  const weapon = (fields) =>
    readYaml(`${FILE}`.replace("units:", `  It: { ${fields} }\nunits:`)).data.weapons.It;

  test.each([
    "ap: -, damage: 2",
    "damage: 2, ap: -",
    "ap: - , damage: 2",
    "abilities: [-], damage: 2",
    "abilities: [-, -], damage: 2",
  ])("a lone dash between braces is nothing: %s", (fields) => {
    const start = "range: 6, type: Heavy 1, strength: 4";
    expect(weapon(`${start}, ${fields}`)).toEqual(weapon(`${start}, damage: 2`));
  });

  test("a lone dash after a key is nothing, and later lines keep their numbers", () => {
    const dashed = FILE.replace(
      "    wounds: 1\n",
      "    save: -\n    wounds: 1\n    invulnerable: - # none\n",
    );
    expect(readYaml(`${dashed}    feelNoPain: -`).data).toEqual(readYaml(FILE).data);
    expectProblems(() => readYaml(`${dashed}seed: x`), /^army.yaml:14: seed/);
  });

  test("a leading plus is kept", () => {
    expect(weapon("range: melee, strength: +1").strength).toBe("+1");
    expect(weapon("range: melee, strength: 5").strength).toBe(5);
  });

  test.each(["1e6", "1_000_000", "1,000,000", "1000000.0"])("%s trials are a million", (trials) =>
    expect(readYaml(`${FILE}trials: ${trials}`).trials).toBe(1e6),
  );

  test.each(["0x10", "0o17", ".inf", "1,000"])("%s trials are refused", (trials) =>
    expectProblems(() => readYaml(`${FILE}trials: ${trials}`), /^army.yaml:12: trials: found/),
  );

  test("names keep their text and their order", () => {
    const typed = ["Rifle", "88", "007", "1.50", "1e3", "True", "no", "__proto__"];
    const weapons = typed.map((name) => `  ${name}: ${JSON.stringify(RIFLE)}`).join("\n");
    const text = `system: wh40k-9e\nweapons:\n${weapons}\nunits:\n  1: { bs: 3, T: 3, W: 1, weapons: [${typed}] }`;
    const { data } = readYaml(text);
    const again = readExperiment(JSON.parse(JSON.stringify(data)));
    expect([...again.weapons.keys()]).toEqual(typed);
    expect(carried(again.attackers[0])).toEqual(typed.map((name) => `1 ${name}`));
  });

  test("anchors and merge keys work, and a map's own keys win", () => {
    const { targets, locate } = readYaml(`system: wh40k-9e
anchors:
  - &body { toughness: 3, wounds: 1 }
  - &armed { bs: 3+, wounds: 9, weapons: [Rifle] }
weapons: { Rifle: ${JSON.stringify(RIFLE)} }
units:
  A: &a { toughness: 5, <<: [*body, *armed] }
  B: *a`);
    expect(names(targets)).toEqual(["A", "B"]);
    expect(targets[1].parts[0].profile).toMatchObject({ toughness: 5, wounds: 1, bs: 3 });
    expect(locate(["units", "A", "bs"])).toEqual({ file: "army.yaml", line: 4, field: "units > A > bs" });
  });
});

describe("bad input", () => {
  test("every problem is reported at once, in order, and none follows from another", () =>
    expectProblems(
      () =>
        readYaml(`system: wh40k-9e
titel: Guns
weapons:
  Rifle: { range: 24, type: Assault 1, strenght: 4 }
  Gun: { range: meele, strength: 8, abilities: [Blsat] }
  Lance: { range: 24, type: Heavy 1 }
  Lance: {}
units:
  - Trooper: { bs: 3+, toughness: three, wounds: 1, weapons: [Lance] }
  - Squad: { bs: 3+, toughness: 3, wounds: 1, weapons: [Rifle, Gun, Lanse] }
    Walker:
      wounds: 8
    Variant: { like: Trooper }
attackers: [Trooper, Squad, Walkr]
weights: { targets: { Squad: lots } }`),
      /^army.yaml:2: titel: unknown field "titel". Did you mean "title"/,
      /^army.yaml:4: weapons > Rifle > strenght: .*Did you mean "strength"/,
      /^army.yaml:5: weapons > Gun > range: found "meele", expected/,
      /^army.yaml:5: weapons > Gun > abilities > item 1: .*Did you mean "Blast"/,
      /^army.yaml:6: weapons > Lance: "strength" is missing/,
      /^army.yaml:7: the key "Lance" is used twice \(first on line 6\)/,
      /^army.yaml:9: units > Trooper > toughness: found "three", expected a whole number/,
      /^army.yaml:10: units > Squad > weapons > item 3: .*Did you mean "Lance"/,
      /^army.yaml:11: units > Walker: "toughness" is missing/,
      /^army.yaml:14: attackers > item 3: .*Did you mean "Walker"/,
      /^army.yaml:15: weights > targets > Squad: found "lots"/,
    ));

  test.each([
    ["", /file is empty/],
    ["# only a comment\n", /file is empty/],
    ["- a\n- b", /found a list, expected an experiment/],
    ["title: x", /system: found nothing, expected a game/],
    ["system: warzone", /Did you mean "warzone-1"/],
    ["system: wh40k-9e", /there are no units/],
    [`${FILE}---\n${FILE}`, /^army.yaml:12: a second document/],
    [`${FILE}seed: { a: 1\ntrials: 2`, /^army.yaml:1[23]: this is not valid YAML/],
    [FILE.replace("    bs", "\tbs"), /^army.yaml:7: .*Indent with spaces/],
    [`${FILE}seed: *one`, /^army.yaml:12: the alias \*one has no anchor/],
    [`${FILE}anchors: &self [*self]`, /has no anchor that ends before it/],
    [`${FILE}seed: !!js/function x`, /the tag .* is not known/],
    [`${FILE}situations: { Near: { distance:6 } }`, /Write "distance: 6"/],
    [`${FILE}situations: { Far: { distance: 99 } }`, /no unit can attack/],
    [`${FILE}    T: 4`, /"T" and "toughness" are the same field/],
    ["PK\u0003\u0004\u0000", /not a text file/],
  ])("%j is refused", (text, message) => expectProblems(() => readYaml(text), message));

  test("a missing file and a folder are named", async () => {
    const folder = folderWith();
    await expect(loadExperiment(join(folder, "no.yaml"))).rejects.toThrow(/no\.yaml: there is no such file/);
    await expect(loadExperiment(folder)).rejects.toThrow(/is a folder/);
  });

  test("a name used in two maps of a list is refused", () =>
    expectProblems(
      () => readExperiment({ ...sample(), units: [{ A: TROOPER }, { A: TROOPER }] }),
      /"A" is used twice/,
    ));
});

describe("missing fields", () => {
  const read = (changes) => readExperiment(sample(changes));

  test("a mode that can be used needs its fields", () => {
    const modes = { Near: { strength: 4 }, Far: {} };
    const changes = { weapons: { Rifle: { range: 24, type: "Assault 1", modes } } };
    expectProblems(() => read(changes), /Rifle: "strength" is missing/);
  });

  test("a unit with a weapon and no skill is an error, and is not left out", () =>
    expectProblems(
      () => read({ units: { Gunner: { like: "Walker", weapons: ["Rifle"] } } }),
      /Gunner: "bs" is missing/,
    ));

  test("a large experiment is covered", () => {
    const units = Object.fromEntries(
      Array.from({ length: 80 }, (_, index) => [`U${index}`, { like: "Squad" }]),
    );
    units.U31.bs = null;
    units.U77.toughness = null;
    expectProblems(
      () => read({ units }),
      /U31: "bs" is missing|U77: "toughness"/,
      /U31: "bs"|U77: "toughness"/,
    );
  });
});
