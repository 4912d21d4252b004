import { describe, expect, test } from "vitest";
import { diffExperiments, readExperiment } from "../../src/index.js";
import { plainGame, RIFLE, troopers } from "../support/plain-game.js";
import { fairOf, price, rowOf } from "./rosters.js";

describe("a carrier's free weapon", () => {
  const gun = (shots, points) => ({ range: 24, shots, points });
  const armoury = (weapons, carried, more) =>
    plainGame(
      weapons,
      { Squad: troopers(carried), Wall: troopers([], { hp: 20 }) },
      { attackers: [{ unit: "Squad", eachWeapon: "all" }], targets: ["Wall"], ...more },
    );
  const GUNS = { Rifle: gun(1, 0), MG: gun(2, 10), HMG: gun(4, 20) };

  // With n times the shots, a model of 10 points is worth 10 × √n.
  test.each([[["Rifle"]], [[]]])(
    "is the zero of the others' prices (the squad carries %j)",
    async (carried) => {
      const results = await price(armoury(GUNS, carried));
      expect(rowOf(results, "Rifle")).toMatchObject({
        fair: { mean: 0, high: 0 },
        verdict: "fair",
        pinned: false,
      });
      expect(fairOf(results, "MG")).toBeCloseTo(10 * Math.SQRT2 - 10, 9);
      expect(fairOf(results, "HMG")).toBeCloseTo(10, 9);
      expect(results.notes.join()).toContain("Rifle for Squad");
    },
  );

  test("of several free ones, it is the best that the carrier has, or else the best basic one", async () => {
    const guns = { Pistol: gun(1, 0), Rifle: gun(4, 0), MG: gun(9, 5) };
    expect(fairOf(await price(armoury(guns, [])), "MG")).toBeCloseTo(10 * (3 / 2) - 10, 9);
    const withPistols = await price(armoury(guns, ["Pistol"]));
    expect(fairOf(withPistols, "MG")).toBeCloseTo(10 * 3 - 10, 9);
    expect(rowOf(withPistols, "Rifle")).toMatchObject({ suggested: 10, verdict: "under" });
  });

  test("a strong weapon that has no price yet is not taken for it", async () => {
    // Both listed prices agree that a model is worth 10 × √shots.
    const results = await price(armoury({ MG: gun(4, 10), HMG: gun(9, 20), New: gun(16, 0) }, []));
    expect(fairOf(results, "New")).toBeCloseTo(30, 9);
  });

  test("a pin on a weapon still sets the scale, and one on the carrier changes nothing", async () => {
    // The HMG and its model cost 30, and are worth twice the rifle and its model.
    expect(fairOf(await price(armoury(GUNS, ["Rifle"], { pin: ["HMG"] })), "Rifle")).toBeCloseTo(5, 9);
    const results = await price(armoury(GUNS, ["Rifle"], { pin: ["Squad"] }));
    expect(fairOf(results, "HMG")).toBeCloseTo(10, 9);
    expect(results.warnings).toEqual([]);
  });
});

describe("a pinned unit", () => {
  const army = (more, skill = 3) =>
    plainGame(
      { Rifle: RIFLE },
      {
        Squad: troopers(["Rifle"]),
        Captain: troopers(["Rifle"], { models: 1, points: 30 }),
        Other: troopers(["Rifle"], { skill }),
        "Led squad": { includes: "Squad, Captain" },
      },
      { pin: ["Squad"], ...more },
    );

  test.each([[{}], [{ attackers: ["Other"] }]])("is priced, though it is no attacker (%j)", async (more) => {
    const results = await price(army(more));
    expect(rowOf(results, "Squad")).toMatchObject({ pinned: true, fair: { mean: 100 } });
    // Hitting on 3+ in place of 4+ does 4/3 of the harm.
    expect(fairOf(results, "Other")).toBeCloseTo(100 * Math.sqrt(4 / 3), 9);
    expect(results.unpriced.map(({ name }) => name)).not.toContain("Squad");
    expect(results.warnings).toEqual([]);
  });

  test("does not become an attacker of run, nor count as edited in a diff", async () => {
    expect(readExperiment(army()).attackers.map(({ name }) => name)).toEqual(["Other", "Led squad"]);
    const { prices } = await diffExperiments(readExperiment(army()), readExperiment(army({}, 2)));
    expect(prices).toMatchObject([
      { name: "Other", fair: { after: expect.closeTo(100 * Math.sqrt(5 / 3), 9) } },
    ]);
  });

  test.each([
    ["Rifle", {}, 'no "eachWeapon"'],
    ["Squad", { points: undefined }, "no listed price"],
    ["Squad", { weapons: [] }, "attack"],
  ])("a pin on %s that does nothing says why (%j)", async (name, squad, reason) => {
    const json = army({ pin: [name] });
    Object.assign(json.units.Squad, squad);
    const { warnings } = await price(json);
    expect(warnings.find((warning) => warning.startsWith(`The pin on ${name} does nothing.`))).toContain(
      reason,
    );
  });
});
