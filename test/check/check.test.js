import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { checkExperiment, priceExperiment, readExperiment } from "../../src/index.js";
import { folderWith, pointsmith } from "../support/command.js";
import { TOO_MANY_STATES } from "../support/experiments.js";
import { skirmish, twiceTheShots } from "../support/skirmish.js";

const expecting = (list, edit) => ({ ...skirmish(edit), expect: list });
const check = (list, edit, options) => checkExperiment(readExperiment(expecting(list, edit)), options);
const messages = (findings) => findings.map(({ message }) => message);

describe("bounds", () => {
  test("cover every matchup that is not ruled out, and give the figure", async () => {
    const { passed, expectations, failures } = await check(
      [{ kills: { max: 0.75 } }, { attacker: "Blues", target: ["Reds", "Greens"], kills: { max: 0.75 } }],
      twiceTheShots,
    );
    expect(passed).toBe(false);
    expect(expectations).toMatchObject([
      { holds: false, checked: 9, failed: 3 },
      { holds: true, checked: 2, failed: 0 },
    ]);
    expect(messages(failures)).toContain("Reds against Blues (Open): kills 1, expected at most 0.75.");
  });

  test("are exact, whatever the file's trials, and allow only for rounding", async () => {
    // Two shots that hit on 3+ and wound on 4+ kill 2/3.
    const sharp = (file) => Object.assign(file, { trials: 1 }) && Object.assign(file.units.Reds, { bs: 3 });
    const reds = (kills) => check([{ attacker: "Reds", target: "Blues", kills }], sharp);
    for (const limit of [2 / 3, 0.666666666666, 0.666666666667])
      expect(await reds({ min: limit, max: limit })).toMatchObject({ passed: true, doubts: [] });
    expect(messages((await reds({ min: 0.66667 })).failures)).toEqual([
      "Reds against Blues (Open): kills 0.666667, expected at least 0.66667.",
    ]);
  });

  test("say when a sampled interval takes in the bound", async () => {
    // Twenty trials give an interval some 0.5 wide about a mean of 0.5, and one of the two bounds must hold.
    const list = [{ kills: { max: 0.501 } }, { kills: { min: 0.501 } }, { kills: { max: 9 } }];
    const { failures, doubts } = await check(list, (file) => Object.assign(file, { trials: 20 }), {
      engine: "monte-carlo",
    });
    for (const findings of [failures, doubts])
      expect(messages(findings).join()).toContain("takes in the bound");
    expect(
      doubts.every(({ expectation, figure }) => expectation < 2 && figure.low < 0.501 && figure.high > 0.501),
    ).toBe(true);
  });

  test("are sampled where tables do not fit", async () => {
    const { failures } = await checkExperiment(
      readExperiment({ ...TOO_MANY_STATES, trials: 200, expect: [{ damage: { max: 1 } }] }),
    );
    expect(failures).toHaveLength(1);
    expect(failures[0].figure.low).toBeLessThan(failures[0].figure.high);
  });

  test("fail where a figure needs a missing price", async () => {
    const { failures } = await check(
      [{ target: "Blues", efficiency: { max: 9 } }],
      ({ units }) => delete units.Reds.points,
    );
    expect(failures).toMatchObject([
      { attacker: "Reds", figure: null, message: expect.stringContaining("no price") },
    ]);
  });

  test("fail where they cover nothing", async () => {
    const narrowed = (file) => Object.assign(file, { only: { attackers: ["Blues"] } });
    expect((await check([{ attacker: "Reds", kills: { max: 9 } }], narrowed)).failures).toMatchObject([
      { kind: "empty" },
    ]);
  });

  test("may be set on a game's event", async () => {
    const { expectations } = await check([{ buildingDestroyed: { min: "10%" } }]);
    expect(expectations).toMatchObject([{ checked: 9, failed: 9 }]);
  });
});

describe("prices and dominance", () => {
  const BOTH = [{ prices: "fair" }, { dominated: "none" }];

  test("hold for equals at one price", async () => {
    expect(await check(BOTH)).toMatchObject({
      passed: true,
      doubts: [],
      expectations: [{ checked: 3 }, { checked: 3 }],
    });
  });

  test("fail for twice the shots at the same price", async () => {
    expect((await check(BOTH, twiceTheShots)).failures).toMatchObject([
      { expectation: 0, name: "Reds", verdict: "under", fair: { mean: expect.closeTo(100 * Math.SQRT2, 9) } },
      { expectation: 1, name: "Blues", by: "Reds" },
      { expectation: 1, name: "Greens", by: "Reds" },
    ]);
  });

  test("name a unit with no price, and fail if none has one", async () => {
    const one = await check([BOTH[0]], ({ units }) => delete units.Reds.points);
    expect(one).toMatchObject({ passed: true, doubts: [{ name: "Reds" }] });
    const none = await check([BOTH[0]], ({ units }) =>
      Object.values(units).map((unit) => delete unit.points),
    );
    expect(none.passed).toBe(false);
  });

  test("are those of price, over the game's mix, while bounds keep the default situation", async () => {
    const file = expecting(
      [BOTH[0], { situation: "Default", attacker: "Blues", kills: { min: 0.5 } }],
      (experiment) => {
        delete experiment.situations;
        experiment.weapons.Rifle.range = 6;
      },
    );
    const { expectations } = await checkExperiment(readExperiment(file));
    const { prices } = await priceExperiment(
      readExperiment({ ...file, expect: [] }, { defaultSituations: "mix" }),
    );
    expect(prices).toHaveLength(3);
    expect(expectations[0].prices).toMatchObject(
      prices.map(({ name, fair, verdict }) => ({ name, fair, verdict })),
    );
    expect(expectations[1]).toMatchObject({ holds: true, checked: 3 });
  });
});

describe("the command", { timeout: 60_000 }, () => {
  test("prints each failure with its file and line, writes a report, and exits 1", async () => {
    const text = `expect:\n  - { wipe: { max: 0 } }\n  - { target: Blues, kills: { max: 0.75 } }\n${stringify(skirmish(twiceTheShots))}`;
    const folder = folderWith({ "book.yaml": text });
    const { status, stdout } = await pointsmith(folder, "check", "book.yaml");
    expect(status).toBe(1);
    expect(stdout.split("\n").filter((line) => line.startsWith("book.yaml"))).toEqual([
      "book.yaml:3: Reds against Blues (Open): kills 1, expected at most 0.75.",
    ]);
    const report = join(folder, "reports/book-check");
    // The header, 9 chances of a wipe, and 3 counts of kills.
    expect(readFileSync(join(report, "figures.csv"), "utf8").trimEnd().split("\n")).toHaveLength(13);
    expect(readdirSync(join(report, "charts"))).toContain("line-3-kills.svg");
  });

  test("exits 0 when all hold, even for a roster that can only fight in melee", async () => {
    const swordsmen = expecting([{ prices: "fair" }], (file) => {
      delete file.situations;
      for (const name of ["Rifle", "Carbine"]) file.weapons[name].range = 1;
      for (const unit of Object.values(file.units)) Object.assign(unit, { ws: 4, strength: 4, attacks: 1 });
    });
    const { status, stdout } = await pointsmith(
      folderWith({ "book.json": swordsmen }),
      "check",
      "book.json",
      "--json",
    );
    expect([status, JSON.parse(stdout).passed]).toEqual([0, true]);
  });

  test("exits 2, and writes nothing, when nothing is expected", async () => {
    const folder = folderWith({ "book.json": skirmish() });
    const { status, stderr } = await pointsmith(folder, "check", "book.json");
    expect([status, readdirSync(folder)]).toEqual([2, ["book.json"]]);
    expect(stderr).toContain("book.json: there is nothing to check");
  });
});
