import { describe, expect, it } from "vitest";
import { fieldsOf } from "../../../src/experiment/model/profile-fields.js";
import { importFiles, wh40k9e } from "../../../src/index.js";
import { folderOf, load, refusal, told } from "../support.js";

const LINES = [
  "Name,Models,T,W,BS,Weapons,Includes,Like",
  "Squad,5,4,1,3+,Rifle,,",
  "Captain,1,4,3,2+,Rifle,,",
];
const WEAPONS = { Rifle: { range: 24, type: "Assault 1", strength: 4 } };

/** The sheet with one more column. Its first cell is the header. */
const plus = (cells, lines = LINES) => lines.map((line, row) => `${line},${cells[row] ?? ""}`).join("\n");
const withUnits = (sheet, more) =>
  load({ weapons: WEAPONS, units: "units.csv", ...more }, { "units.csv": sheet });
const plainUnits = async (lines = LINES) => (await withUnits(lines.join("\n"))).data.units;

// The unit fields of 9th edition in the first release.
const RELEASED =
  `like models points pointsPerModel weapons choose includes unmodelled toughness wounds save invulnerable
  feelNoPain feelNoPainMortal damageReduction halveDamage keywords bs ws strength attacks`.split(/\s+/);

const HEADERS = [
  ...Object.entries(fieldsOf(wh40k9e).unit)
    .filter(([name]) => !RELEASED.includes(name))
    .flatMap(([name, { aliases = [] }]) => [name, ...aliases.slice(0, 1)]),
  ...["Special Rules", "Effect 1"],
];

describe.each(HEADERS)("a column headed %s, which once meant nothing,", (header) => {
  // A faction may be called anything.
  const unreadable = [
    ...(/faction|army/i.test(header) ? [] : ['"see page 4, or ask"']),
    "#REF!",
    "15-Oct-20",
  ];
  it.each(unreadable)("is only warned of if it holds %s", async (cell) => {
    const { data, warnings } = await withUnits(plus([header, cell]));
    expect(data.units).toEqual(await plainUnits());
    expect(told(warnings).join()).toContain(header);
  });

  it("makes no profile of a heading", async () => {
    const lines = [LINES[0], "Infantry,,,,,,,", ...LINES.slice(1)];
    expect((await withUnits(plus([header, "1"], lines))).data.units).toEqual(await plainUnits());
  });

  it("may be there twice, with different cells", async () => {
    const { data } = await withUnits(plus([`${header},${header}`, "1,0"]));
    expect(Object.keys(data.units)).toEqual(["Squad", "Captain"]);
  });

  it.each(["Band,,,,,,Squad,", "Band,,,,,,Squad,\nCopy,,,,,,,Band"])(
    "stops no unit of parts: %j",
    async (more) => {
      const lines = [...LINES, ...more.split("\n")];
      const cells = lines.map((_, row) => (row === 0 ? header : row === lines.length - 1 ? "1" : ""));
      expect(Object.keys((await withUnits(plus(cells, lines))).data.units)).toContain("Band");
    },
  );

  it("keeps the meaning that columns gives it", async () => {
    const { data, warnings } = await withUnits(plus([header, "Loud"]), {
      columns: { [header]: "unmodelled" },
    });
    expect(data.units.Squad.unmodelled).toEqual(["Loud"]);
    expect(warnings).toEqual([]);
  });

  // An import has always read Special Rules, and skips a row with an error value there.
  it("costs an import no unit", async () => {
    const folder = folderOf({ "units.csv": plus([header, "see page 4", "#REF!"]).replaceAll("Rifle", "") });
    const { experiment } = await importFiles([folder], { system: "wh40k-9e" });
    expect(Object.keys(experiment.units)).toEqual(
      expect.arrayContaining(header === "Special Rules" ? ["Squad"] : ["Squad", "Captain"]),
    );
  });
});

describe("a column that would change results", () => {
  const LEADS = plus(["Leads", "", "Squad"]);

  it("is not read unless the experiment asks for it", async () => {
    const { data, warnings } = await withUnits(LEADS);
    expect(data.units).toEqual(await plainUnits());
    expect(told(warnings)).toEqual([expect.stringContaining('"Leads" (if it lists the units')]);
  });

  it.each([
    { columns: { Leads: "leads" } },
    { attackers: [{ unit: "Squad", ledBy: "Captain" }] },
    { effects: { Aim: { add: { "weapon.range": 1 } } } },
  ])("is asked for by %j", async (more) => {
    expect((await withUnits(LEADS, more)).data.units.Captain.leads).toEqual(["Squad"]);
  });

  it("is not asked for by a mapping that served the weapons", async () => {
    const more = { columns: { "Special Rules": "abilities" } };
    expect((await withUnits(plus(["Special Rules", "Feel No Pain 5+"]), more)).data.units).toEqual(
      await plainUnits(),
    );
  });
});

it("a later field's column is read if all its cells can be, and strictly if it is mapped", async () => {
  expect((await withUnits(plus(["Stealth", "yes", "no"]))).data.units.Squad.stealth).toBe(true);
  const mixed = plus(["Stealth", "yes", "at night"]);
  const { data, warnings } = await withUnits(mixed);
  expect(data.units).toEqual(await plainUnits());
  expect(told(warnings)).toEqual([
    expect.stringMatching(/^units.csv, row 3, column I \(Stealth\).*not read as stealth/),
  ]);
  expect(await refusal(withUnits(mixed, { columns: { Stealth: "stealth" } }))).toEqual([
    expect.stringMatching(/^units.csv, row 3, column I \(Stealth\)/),
  ]);
});

it("a custom game keeps its own fields of those names", async () => {
  const rules = { health: "target.options", attacks: "attacker.effects + attacker.leads", steps: [] };
  const { data } = await load(
    { system: "custom", rules, units: "units.csv" },
    { "units.csv": "Name,Options,Effects,Leads\nBot,3,2,1" },
  );
  expect(data.units.Bot).toMatchObject({ options: 3, effects: 2, leads: 1 });
});
