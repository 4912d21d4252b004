import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { diffExperiments, loadExperiment, readExperiment, runExperiment } from "../../src/index.js";
import { inProject } from "../support/command.js";
import { skirmish, twiceTheShots } from "../support/skirmish.js";

const read = (edit, options) => readExperiment(skirmish(edit), options);
const run = (edit, options) => runExperiment(read(edit, options));
const diffBy = (edit) => diffExperiments(read(), read(edit));
const find = ({ changes }, measure) =>
  changes.find((change) => change.target === "Blues" && change.measure === measure);
const near = (value) => expect.closeTo(value, 9);
const sizeOf = ({ before, after }) => Math.abs(after - before);

describe("two experiments", () => {
  test("differ exactly, in only the matchups that the edit reaches, largest first", async () => {
    const diff = await diffBy(twiceTheShots);
    expect(diff.edits).toEqual([
      { kind: "weapon", name: "Rifle", field: "type", before: "Assault 1", after: "Assault 2" },
    ]);
    expect(diff.counts).toMatchObject({ matchups: 9, moved: 3, withinError: 0, changes: 12 });
    expect(new Set(diff.changes.map(({ attacker }) => attacker))).toEqual(new Set(["Reds"]));
    expect(find(diff, "kills")).toMatchObject({
      situation: "Open",
      before: near(0.5),
      after: near(1),
      margin: 0,
    });
    // A model is worth 10 points, and the Reds cost 100.
    expect(find(diff, "efficiency")).toMatchObject({ before: near(0.05), after: near(0.1) });
    const sizes = diff.changes.map(sizeOf);
    expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  });

  test("show a fair price's move beside the listed one's", async () => {
    const { prices } = await diffBy((file) => {
      twiceTheShots(file);
      file.units.Reds.points = 140;
    });
    // By the square law, twice the shots are worth the root of 2. The median of the ratios stays with the other two.
    expect(prices).toMatchObject([
      {
        name: "Reds",
        edited: true,
        points: { before: 100, after: 140 },
        fair: { before: near(100), after: near(100 * Math.SQRT2) },
      },
    ]);
  });

  test("move no kills when only a price changes", async () => {
    const { changes } = await diffBy(({ units }) => Object.assign(units.Reds, { points: 50 }));
    expect(new Set(changes.map(({ measure }) => measure))).toEqual(new Set(["pointsDamaged", "efficiency"]));
  });

  test("are the same whatever their order, spelling and dice", async () => {
    const diff = await diffBy((file) => {
      const { Reds, Blues, Greens } = file.units;
      Object.assign(file, {
        seed: 9,
        trials: 10,
        engine: "dice",
        units: { Greens, Blues, Reds: { ...Reds, bs: "4+" } },
      });
    });
    expect(diff).toMatchObject({
      edits: [],
      changes: [],
      added: [],
      removed: [],
      prices: [],
      counts: { matchups: 9 },
    });
  });

  test("do not differ by rounding", async () => {
    const armed = (weapons) =>
      read((file) => {
        file.weapons.Rifle = { range: 24, type: "Assault D3", strength: 5 };
        file.units.Reds = { ...file.units.Reds, bs: 3, weapons };
      });
    const diff = await diffExperiments(armed({ Rifle: 3, Carbine: 4 }), armed({ Carbine: 4, Rifle: 3 }));
    expect(diff.edits).toMatchObject([{ name: "Reds", field: "weapons" }]);
    expect(diff.changes).toEqual([]);
  });

  test("list the matchups that came and went, under any names", async () => {
    const diff = await diffBy((file) => {
      const { Reds, Blues, Greens } = file.units;
      file.units = new Map([
        ["Reds", Reds],
        ["__proto__", Blues],
        ["88", Greens],
      ]);
      file.attackers = ["Reds"];
    });
    expect(diff.added).toEqual(
      ["__proto__", "88"].map((target) => ({ attacker: "Reds", target, situation: "Open" })),
    );
    expect(diff.counts).toMatchObject({ matchups: 1, added: 2, removed: 8 });
    expect(diff.edits.filter(({ after }) => after === null).map(({ name }) => name)).toEqual([
      "Blues",
      "Greens",
    ]);
  });

  test("say so when the weights differ, which moves no matchup", async () => {
    const diff = await diffBy((file) => Object.assign(file, { weights: { targets: { Reds: 3 } } }));
    expect(diff.edits).toEqual([
      { kind: "weights", name: null, field: "targets > Reds", before: null, after: 3 },
    ]);
    expect(diff.changes).toEqual([]);
    expect(diff.notes.join()).toContain("weights differ");
  });

  test("of two games are paired by name, with a note", async () => {
    const tenth = read((file) => {
      const gun = { range: 24, attacks: 1, skill: 4, strength: 4 };
      Object.assign(file, { system: "wh40k-10e", weapons: { Rifle: { ...gun, attacks: 2 }, Carbine: gun } });
      for (const unit of Object.values(file.units)) delete unit.bs;
    });
    const diff = await diffExperiments(read(), tenth);
    expect(diff.counts.moved).toBe(3);
    expect(diff.notes[0]).toContain("two games, wh40k-9e and wh40k-10e");
  });

  test("of a custom game differ in the one step that was edited", async () => {
    const { data } = await loadExperiment(inProject("experiments/d20-criticals.yaml"));
    const edited = structuredClone(data);
    const [step] = edited.rules.steps;
    step.passes = step.passes.replace(">=", ">");
    const diff = await diffExperiments(readExperiment(data), readExperiment(edited), { prices: false });
    expect(diff.edits).toMatchObject([
      { kind: "rules", field: `steps > ${step.name} > passes`, after: step.passes },
    ]);
    expect(diff.changes.length).toBeGreaterThan(0);
    expect(diff.changes.filter(({ before, after }) => after > before)).toEqual([]);
  });

  test("give only numbers when a price appears", async () => {
    const diff = await diffExperiments(
      read(({ units }) => delete units.Reds.points),
      read(),
    );
    expect(diff.changes).toEqual([]);
    expect(diff.notes.join()).toContain("In 5 matchups, only one version has the prices");
  });

  test("when sampled, show a large change with its margin, and say what they leave open", async () => {
    const after = read((file) => {
      twiceTheShots(file);
      file.units.Blues.points = 101;
    });
    const diff = await diffExperiments(read(), after, { engine: "dice", prices: false });
    const { before, margin } = find(diff, "kills");
    expect(Math.abs(before - 0.5)).toBeLessThan(margin);
    // The Blues' price reaches four matchups that the rifle does not.
    expect(diff.counts).toMatchObject({ moved: 3, withinError: 4, undecided: 4 });
    expect(diff.undecided.every((difference) => sizeOf(difference) < difference.margin)).toBe(true);
  });
});

describe("saved results", () => {
  test("are settled exactly where they agree with their experiments", async () => {
    // Twenty trials could never show this change by themselves.
    const before = await run(undefined, { trials: 20 });
    for (const after of [await run(twiceTheShots, { trials: 20 }), read(twiceTheShots)]) {
      const diff = await diffExperiments(before, after);
      expect(find(diff, "kills")).toMatchObject({ before: near(0.5), after: near(1), margin: 0 });
      expect(diff.counts.moved).toBe(3);
    }
  });

  test("stand as saved where their experiment now gives other figures", async () => {
    const { experiment } = await run(({ weapons }) => Object.assign(weapons.Rifle, { range: 30 }));
    const stale = { ...(await run(twiceTheShots)), experiment };
    const diff = await diffExperiments(await run(), stale);
    expect(find(diff, "kills").after).toBe(stale.results[1].kills.mean);
    expect(diff.notes.join()).toContain("3 matchups are not what their experiment gives now");
  });

  test("show a change that no edit explains, even if their experiment cannot be run", async () => {
    const before = await run();
    const experiment = { ...before.experiment, system: "./house.mjs" };
    const after = await run(twiceTheShots, { seed: 2 });
    const diff = await diffExperiments(
      { ...before, experiment },
      { ...after, experiment, results: after.results.toReversed() },
    );
    expect(diff.counts).toMatchObject({ matchups: 9, moved: 3, added: 0, removed: 0, undecided: 0 });
    expect(diff.notes.join()).toMatch(/cannot be run here.*3 matchups moved with no edit/);
  });

  test("are priced over the game's mix if their file had no situations, as the file is", async () => {
    const bare = (edit) => (file) => {
      delete file.situations;
      edit?.(file);
    };
    const shorter = ({ weapons }) => Object.assign(weapons.Rifle, { range: 12 });
    const fromFiles = await diffExperiments(read(bare()), read(bare(shorter)));
    expect(fromFiles.changes).toEqual([]);
    expect(fromFiles.prices[0].fair.after).toBeLessThan(99);
    expect((await diffExperiments(await run(bare()), await run(bare(shorter)))).prices).toEqual(
      fromFiles.prices,
    );
  });

  test.each(readdirSync(inProject("experiments")).filter((name) => name.endsWith(".yaml")))(
    "of %s do not change with the seed or the trials",
    async (name) => {
      const load = (options) =>
        loadExperiment(inProject(`experiments/${name}`), { engine: "monte-carlo", ...options });
      const few = await runExperiment(await load({ trials: 30, seed: 2 }));
      const many = await runExperiment(await load({ trials: 20_000, seed: 3 }));
      for (const [before, after] of [
        [few, many],
        [many, await load()],
      ]) {
        const { changes, edits, counts, notes } = await diffExperiments(before, after);
        expect({ changes, edits }).toEqual({ changes: [], edits: [] });
        // A custom game is made afresh for each version, so its matchups are all run again.
        if (few.system === "custom") expect(notes.join()).toContain("agree with an exact run");
        else expect(counts.withinError).toBeGreaterThan(0);
      }
    },
  );
});
