import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { LIMITS } from "../../../src/common/limits.js";
import { createCheckpoint } from "../../../src/import/checkpoint.js";
import { unzip } from "../../../src/import/unzip.js";
import { dateCell, load, refusal, workbook, worksheet } from "../support.js";

const HEADER = ["Name", "Range", "Type", "S", "AP"];
const RIFLE = ["Rifle", 24, "Assault 1", 4, -1];
const UNITS = [["Our army"], [], ["Unit", "BS", "T", "W", "Weapons"], ["Scout", "3+", 3, 1, "Rifle"]];

const book = (sheets, weapons = "army.xlsx#Guns") =>
  load(
    { weapons, units: "army.xlsx#units" },
    { "army.xlsx": sheets instanceof Uint8Array ? sheets : workbook({ ...sheets, Units: UNITS }) },
  );
const withAp = (cell) => book({ Guns: [HEADER, RIFLE.with(4, cell)] });
const apOf = async (loading, name = "Rifle") => (await loading).weapons.get(name).profile.ap;

describe("a workbook", () => {
  it("gives each worksheet by its name", async () => {
    const { data, files } = await book({ Notes: [["Draft"]], Guns: [HEADER, RIFLE] });
    expect(data.weapons.Rifle).toMatchObject({ range: 24, type: "Assault 1", strength: 4, ap: -1 });
    expect(data.units.Scout).toMatchObject({ bs: 3, toughness: 3, weapons: { Rifle: 1 } });
    expect(files).toHaveLength(2);
  });

  it("needs no name for a worksheet that is called after its section", async () => {
    expect(
      await apOf(book({ Old: [HEADER, RIFLE.with(4, -3)], Weapons: [HEADER, RIFLE] }, "army.xlsx")),
    ).toBe(-1);
  });

  it("takes a formula's stored value, as the spreadsheet shows it", async () => {
    expect(await apOf(withAp({ xml: "<f>-(0.1+0.2)*10</f><v>-3.0000000000000004</v>" }))).toBe(-3);
    expect(await apOf(withAp({ attributes: 't="str"', xml: '<f>IF(1,"","")</f><v></v>' }))).toBe(0);
  });

  it("gives a merged cell's value to every row that it covers", async () => {
    const rows = [HEADER, RIFLE, ["Carbine", 18, "Assault 2", 3, null]];
    expect(
      await apOf(
        book({ Guns: worksheet(rows, '<mergeCells><mergeCell ref="E2:E3"/></mergeCells>') }),
        "Carbine",
      ),
    ).toBe(-1);
  });

  it("reads cells that have no address, and ignores far cells that are only formatted", async () => {
    const far = '<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>';
    const xml = worksheet([HEADER, RIFLE])
      .replace(/ r="\w+"/g, "")
      .replace("</sheetData>", far);
    expect(await apOf(book({ Guns: xml }))).toBe(-1);
  });

  it.each([
    ["a formula never worked out", { xml: "<f>D2-5</f><v/>" }, /the formula =D2-5 with no stored value/],
    ["an error value", { attributes: 't="e"', xml: "<f>1/0</f><v>#DIV/0!</v>" }, /error value #DIV\/0!/],
    // Day 25569 is 1 January 1970, and 18550 days after it is 15 October 2020.
    ["a date", dateCell(44119), /found the date 2020-10-15/],
  ])("refuses %s, which must not pass for an empty cell", async (_, cell, message) => {
    const [problem, ...others] = await refusal(withAp(cell));
    expect(problem).toMatch(/^army.xlsx#Guns, row 2, column E \(AP\): /);
    expect(problem).toMatch(message);
    expect(others).toEqual([]);
  });

  it.each([
    ["army.xlsx#Gnus", /no worksheet named "Gnus". Did you mean "Guns"/],
    ["army.xlsx#Artillery", /Its worksheets are: "Guns", "More", "Units"/],
    ["army.xlsx", /say which worksheet is meant/],
  ])("refuses %s", async (reference, message) => {
    expect(await refusal(book({ Guns: [HEADER, RIFLE], More: [HEADER] }, reference))).toEqual([
      expect.stringMatching(message),
    ]);
  });

  it("refuses a value so far out that the cells before it would fill the memory", async () => {
    const xml = worksheet([HEADER, RIFLE]).replace(
      "</sheetData>",
      '<row r="90000"><c r="ZZ90000"><v>1</v></c></row></sheetData>',
    );
    expect((await refusal(book({ Guns: xml })))[0]).toMatch(/The limit is 5000000 cells/);
  });

  it("refuses a list of worksheets with an unclosed quote, and loses none in silence", async () => {
    const parts = unzipSync(workbook({ Guns: [HEADER, RIFLE], Units: UNITS }));
    const list = "xl/_rels/workbook.xml.rels";
    parts[list] = strToU8(strFromU8(parts[list]).replace(" Type=", " 'ype="));
    expect((await refusal(book(zipSync(parts))))[0]).toMatch(
      /damaged \(a quote in <Relationship> is never closed/,
    );
  });

  it("refuses one that is cut short, or is some other archive", async () => {
    expect((await refusal(book(workbook({ Guns: [HEADER] }).slice(0, 300))))[0]).toMatch(
      /cannot be unzipped/,
    );
    expect((await refusal(book(zipSync({ "content.xml": new Uint8Array(1) }))))[0]).toMatch(
      /not an .xlsx workbook/,
    );
  });
});

describe("a zip bomb", () => {
  const unzipAll = (bytes) => unzip(bytes, "a.xlsx", () => true, createCheckpoint());

  /** An archive of 1 MB of zeros, whose directory states another size. */
  function stating(size) {
    const bytes = Buffer.from(zipSync({ "a.xml": new Uint8Array(2 ** 20) }));
    bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02") + 24);
    return bytes;
  }

  it("is refused by the size that it states", async () => {
    const names = Array.from({ length: LIMITS.unzippedBytes / 2 ** 20 + 1 }, (_, index) => `${index}.xml`);
    const megabyte = new Uint8Array(2 ** 20);
    const bytes = zipSync(Object.fromEntries(names.map((name) => [name, megabyte])), { level: 0 });
    await expect(unzipAll(bytes)).rejects.toThrow(/too large unzipped. The limit on unzipped size is 64 MB/);
  });

  it("is stopped if it states less than it holds", async () => {
    expect((await unzipAll(stating(2 ** 20))).get("a.xml")).toHaveLength(2 ** 20);
    await expect(unzipAll(stating(1000))).rejects.toThrow(/past its stated unzipped size/);
  });
});
