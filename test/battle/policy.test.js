// These battles have no luck in them but the order of play. Every attack hits, every enemy is seen, and the table
// has no width, so side A stands at y = -gap / 2 and side B at y = gap / 2, on one line.

import { describe, expect, test } from "vitest";
import { battle, readExperiment, replayBattle } from "../../src/index.js";

const WEAPONS = {
  Gun: { range: 24, damage: 2 },
  Cannon: { range: 24, damage: 10 },
  Pistol: { range: 12, damage: 2 },
  Sword: { range: "melee", damage: 2 },
  Maul: { range: "melee", damage: 5 },
};

const unit = (weapons, more) => ({ points: 100, hp: 100, weapons, ...more });
/** It neither moves, attacks nor holds. */
const post = (more) => unit([], { move: 0, control: 0, ...more });

const game = (a, b, table = {}, more = {}) =>
  readExperiment(
    {
      system: "custom",
      rules: { health: "target.hp", damage: "weapon.damage" },
      weapons: WEAPONS,
      units: { ...a, ...b },
      armies: { A: Object.keys(a), B: Object.keys(b) },
      battle: { width: 0, objectives: 0, sight: 1, cover: 0, ...table },
      ...more,
    },
    { defaultSituations: "mix" },
  );

/** A replay, with each unit's doings in each round as short lines. */
async function watch(experiment, seed = 1) {
  const replay = await replayBattle(experiment, "A", "B", { seed });
  const nameOf = (index) => replay.units[index].name;
  const lines = [];
  let round = 0;
  for (const event of replay.events) {
    round = event.round ?? round;
    const say = (text) => lines.push({ unit: nameOf(event.unit), text: `${round}: ${text}` });
    if (event.kind === "move") say(`${event.how} to ${Number(event.to.y.toFixed(6))}`);
    if (event.kind === "attack") say(`${event.how} ${nameOf(event.target)} for ${event.damage}`);
    if (event.kind === "morale") say(event.result);
    if (event.kind === "recover") say("recover");
  }
  return { ...replay, of: (name) => lines.filter((line) => line.unit === name).map(({ text }) => text) };
}

describe("stand and shoot", () => {
  test("takes the enemy whose health is worth most, and scores its share of the points", async () => {
    // 2 damage is worth 2 points on Cheap and 20 on Dear. Those are 20 of B's 50 points.
    const enemies = { Cheap: post({ hp: 10, points: 10 }), Dear: post({ hp: 4, points: 40 }) };
    const { of, margin } = await watch(game({ Gunner: unit(["Gun"]) }, enemies, { rounds: 1 }));
    expect(of("Gunner")).toEqual(["1: shoot Dear for 2"]);
    expect(margin).toBeCloseTo(0.4, 12);
  });

  test("counts no more damage than the enemy has health left", async () => {
    // Tough is worth 100 / 12 a point of health. With 2 left it is worth 16.7, and Other, whole, is worth 30.
    const enemies = { Tough: post({ hp: 12 }), Other: post({ hp: 10, points: 30 }) };
    const { of } = await watch(game({ Gunner: unit(["Cannon"]) }, enemies, { rounds: 3 }));
    expect(of("Gunner")).toEqual(["1: shoot Tough for 10", "2: shoot Other for 10", "3: shoot Tough for 2"]);
  });

  test("needs sight", async () => {
    const { of, winner } = await watch(game({ Gunner: unit(["Gun"]) }, { Post: post() }, { sight: 0 }));
    expect([of("Gunner"), winner]).toEqual([[], null]);
  });

  test("rounds a distance up", async () => {
    const shots = async (gap) =>
      (await watch(game({ Gunner: unit(["Gun"], { move: 0 }) }, { Post: post() }, { gap, rounds: 1 }))).of(
        "Gunner",
      );
    expect(await shots(24)).toEqual(["1: shoot Post for 2"]);
    expect(await shots(24.1)).toEqual([]);
  });
});

describe("hold an objective", () => {
  // The objective is at 0, and is held from 4 away. Its prize is 0.5 / 5 rounds.
  test.each([
    [8, ["1: move to -4"], 0.5],
    [6, ["1: run to -4"], 0.5],
    [2, ["1: run to -6.5", "2: run to -4"], 0.4],
    [0, [], 0],
  ])("a unit with no attack and a move of %s", async (move, moves, score) => {
    const experiment = game(
      { Runner: unit([], { move }) },
      { Post: post({ weapons: ["Sword"] }) },
      { objectives: 1 },
    );
    const { of, margin } = await watch(experiment);
    expect(of("Runner")).toEqual(moves);
    expect(margin).toBeCloseTo(score, 12);
  });

  test("goes to the side with more control, and its units share the prize by theirs", async () => {
    const holders = { Two: post({ models: 2, control: 1, weapons: ["Sword"] }), Three: post({ control: 3 }) };
    const table = { objectives: 1, gap: 8 };
    const won = await watch(game(holders, { Four: post({ control: 4 }) }, table));
    expect(won.units.map(({ held }) => Number(held.toFixed(9)))).toEqual([0.2, 0.3, 0]);
    expect((await watch(game(holders, { Five: post({ control: 5 }) }, table))).winner).toBeNull();
  });

  test("a unit goes only if it changes who holds it", async () => {
    // The crowd has gone there by the second round. A runner with a move of 1 would need two rounds more.
    const goesOn = async (control) => {
      const crowd = post({ control: 2, move: 20 });
      const a = { Runner: unit([], { move: 1, control }), Far: post({ weapons: ["Sword"] }) };
      const { of } = await watch(game(a, { Crowd: crowd }, { objectives: 1 }));
      return of("Runner").some((line) => line.startsWith("2:"));
    };
    expect([await goesOn(1), await goesOn(2)]).toEqual([false, true]);
  });

  test("a unit shoots on its way only if it need not run, and else weighs the prize against its shot", async () => {
    // A shot gains 0.5 × 2 / hp. That is 0.01 or 0.2, against a prize of 0.1 that is 8 away.
    const first = async (move, hp) =>
      (await watch(game({ Gunner: unit(["Gun"], { move }) }, { Post: post({ hp }) }, { objectives: 1 })))
        .of("Gunner")
        .filter((line) => line.startsWith("1:"));
    expect(await first(8, 100)).toEqual(["1: move to -4", "1: shoot Post for 2"]);
    expect(await first(6, 100)).toEqual(["1: run to -4"]);
    expect(await first(6, 5)).toEqual(["1: shoot Post for 2"]);
  });
});

describe("close to a range", () => {
  test("runs until a plain move is enough, and then stands", async () => {
    // It must cover 12 of the 24: a run of 9.5, and a move of 2.5.
    const { of } = await watch(game({ Gunner: unit(["Pistol"]) }, { Post: post() }, { rounds: 3 }));
    expect(of("Gunner")).toEqual([
      "1: run to -2.5",
      "2: move to 0",
      "2: shoot Post for 2",
      "3: shoot Post for 2",
    ]);
  });

  test("is dropped if the battle ends first", async () => {
    const { of } = await watch(game({ Gunner: unit(["Pistol"]) }, { Post: post() }, { rounds: 1 }));
    expect(of("Gunner")).toEqual([]);
  });

  test("is worth half for each activation of waiting", async () => {
    // Standing does 2. A wait of 1 halves what it does at 12 inches, so that must be more than 4.
    const first = async (damage) => {
      const weapons = { ...WEAPONS, Short: { range: 12, damage } };
      const experiment = game({ Gunner: unit(["Gun", "Short"]) }, { Post: post() }, {}, { weapons });
      return (await watch(experiment)).of("Gunner")[0];
    };
    expect(await first(2)).toBe("1: shoot Post for 2");
    expect(await first(3)).toBe("1: run to -2.5");
  });

  test("finds a range that a formula makes better", async () => {
    const rules = { health: "target.hp", damage: "weapon.damage * if(situation.distance <= 19, 2, 1)" };
    const { of } = await watch(game({ Gunner: unit(["Gun"]) }, { Post: post() }, { rounds: 1 }, { rules }));
    expect(of("Gunner")).toEqual(["1: move to -7", "1: shoot Post for 4"]);
  });
});

describe("charge", () => {
  const knight = { Knight: unit(["Sword"]) };

  test("reaches a move and the charge's distance, and the melee then goes on", async () => {
    const near = await watch(game(knight, { Post: post() }, { gap: 13, rounds: 2 }));
    expect(near.of("Knight")).toEqual([
      "1: move to -0.5",
      "1: charge to 6.5",
      "1: charge Post for 2",
      "2: melee Post for 2",
    ]);
    const far = await watch(game(knight, { Post: post() }, { gap: 14, rounds: 2 }));
    expect(far.of("Knight")).toEqual([
      "1: run to 2.5",
      "2: move to 6",
      "2: charge to 7",
      "2: charge Post for 2",
    ]);
  });

  test("is weighed against half of a strike back", async () => {
    // It gains 2 of 100, and a maul's answer costs 5 of 100: 2 - 2.5 is below 0. A sword's costs 2: 2 - 1 is above.
    const against = async (weapon, strikeBack) =>
      (await watch(game(knight, { Guard: post({ weapons: [weapon] }) }, { gap: 10, rounds: 1, strikeBack })))
        .of("Knight")
        .includes("1: charge Guard for 2");
    expect([await against("Maul", true), await against("Sword", true), await against("Maul", false)]).toEqual(
      [false, true, true],
    );
  });

  test("a unit strikes back once a round", async () => {
    const two = { One: unit(["Maul"]), Two: unit(["Maul"]) };
    const { of } = await watch(
      game(two, { Guard: post({ weapons: ["Sword"] }) }, { gap: 10, rounds: 3, strikeBack: true }),
    );
    expect(of("Guard").flatMap((line) => /^(\d): strike back/.exec(line)?.[1] ?? [])).toEqual([
      "1",
      "2",
      "3",
    ]);
  });

  test("follows a shot only where the table allows both", async () => {
    const lines = async (shootAndCharge) =>
      (
        await watch(
          game({ Knight: unit(["Gun", "Maul"]) }, { Post: post() }, { gap: 10, rounds: 1, shootAndCharge }),
        )
      ).of("Knight");
    expect(await lines(true)).toContain("1: shoot Post for 2");
    expect(await lines(false)).toEqual(["1: move to 1", "1: charge to 5", "1: charge Post for 5"]);
  });

  test("takes both units out of the line of fire", async () => {
    const experiment = game({ ...knight, Gunner: unit(["Gun"], { move: 0 }) }, { Post: post() }, { gap: 10 });
    for (const seed of [1, 2, 3, 4]) {
      const { of } = await watch(experiment, seed);
      expect(of("Gunner").filter((line) => !line.startsWith("1:"))).toEqual([]);
    }
  });
});

describe("morale", () => {
  const gunner = { Gunner: unit(["Gun"], { move: 0, control: 0 }) };

  test("is tested at half health or less, and a unit that flees counts as destroyed", async () => {
    const { of, margin } = await watch(
      game(gunner, { Coward: post({ hp: 8, moraleTest: 0 }) }, { morale: "flees" }),
    );
    expect(of("Gunner")).toEqual(["1: shoot Coward for 2", "2: shoot Coward for 2"]);
    expect([of("Coward"), margin]).toEqual([["2: flees"], 1]);
  });

  test("is not tested without a test, or where the table has none", async () => {
    expect((await watch(game(gunner, { Brave: post({ hp: 20 }) }, { morale: "flees" }))).margin).toBe(0.5);
    expect(
      (await watch(game(gunner, { Coward: post({ hp: 20, moraleTest: 0 }) }, { morale: "none" }))).margin,
    ).toBe(0.5);
  });

  test("a shaken unit has no control, and spends its next activation recovering", async () => {
    // One round. If the coward acts first, it shoots and ends the round shaken. If second, it recovers and holds.
    const coward = post({ hp: 4, moraleTest: 0, control: 1, weapons: ["Gun"] });
    const experiment = game(gunner, { Coward: coward }, { gap: 8, objectives: 1, rounds: 1 });
    const endings = new Set();
    for (let seed = 1; seed <= 12; seed++) {
      const { of, score } = await watch(experiment, seed);
      endings.add(`${of("Coward").join(", ")}; held ${score.b.fromObjectives}`);
    }
    expect([...endings].sort()).toEqual([
      "1: shaken, 1: recover; held 0.5",
      "1: shoot Gunner for 2, 1: shaken; held 0",
    ]);
  });

  test("a dice comparison gives its chance", async () => {
    // 2D6 >= 6 passes 26 times in 36. The one shot takes half, and fleeing gives the other half.
    const experiment = game(
      gunner,
      { Unit: post({ hp: 4, moraleTest: "2D6 >= 6" }) },
      { morale: "flees", rounds: 1 },
    );
    const { margin } = await battle(experiment, "A", "B", { trials: 10_000 });
    expect(Math.abs(margin.mean - (0.5 + (0.5 * 10) / 36))).toBeLessThan(0.01);
  });
});

describe("effects", () => {
  const effects = {
    Banner: { reach: 6, add: { "weapon.damage": 1 } },
    Ward: { while: "attacked", reach: 6, add: { "weapon.damage": -1 } },
    Drill: { reach: "unit", add: { "weapon.damage": 1 } },
  };

  test("an aura reaches friends that are near when they attack", async () => {
    // The gunner moves 6 to its range, where the banner still reaches it, or 7, where it does not.
    const shot = async (gap) => {
      const a = { Gunner: unit(["Pistol"], { move: 8 }), Bearer: post({ effects: ["Banner"] }) };
      return (await watch(game(a, { Post: post() }, { gap, rounds: 1 }, { effects }))).of("Gunner").at(-1);
    };
    expect([await shot(18), await shot(19)]).toEqual(["1: shoot Post for 3", "1: shoot Post for 2"]);
  });

  test("an aura counts once, does nothing for the enemy, and ends with its source", async () => {
    const warden = post({ hp: 1, points: 1000, effects: ["Ward"] });
    const b = { First: warden, Second: { ...warden, points: 900 }, Post: post() };
    const { of } = await watch(game({ Gunner: unit(["Gun"]) }, b, { rounds: 3 }, { effects }));
    expect(of("Gunner")).toEqual(["1: shoot First for 1", "2: shoot Second for 1", "3: shoot Post for 2"]);
    const covered = { Post: post({ points: 1000 }), Warden: post({ effects: ["Ward", "Banner"] }) };
    expect(
      (await watch(game({ Gunner: unit(["Gun"]) }, covered, { rounds: 1 }, { effects }))).of("Gunner"),
    ).toEqual(["1: shoot Post for 1"]);
  });

  test("a part's effect and its slow move end when it dies, and it is scored at its own price", async () => {
    const units = {
      Elder: unit([], { hp: 2, points: 60, move: 0, effects: ["Drill"] }),
      Youth: unit(["Gun"], { hp: 100, points: 40, move: 20 }),
      Pair: { includes: ["Elder", "Youth"] },
      Sniper: post({ weapons: { Shot: 1 } }),
    };
    const more = {
      effects,
      units,
      armies: { A: ["Pair"], B: ["Sniper"] },
      weapons: { ...WEAPONS, Shot: { range: 30, damage: 2 } },
    };
    const { of, units: ended } = await watch(game({}, {}, { gap: 30, rounds: 2 }, more));
    expect(of("Pair")).toEqual(
      expect.arrayContaining([expect.stringMatching(/move to -9$/), "2: shoot Sniper for 2"]),
    );
    // All of the elder's 60, and 2 in 100 of the youth's 40.
    expect(ended[0].lost).toBeCloseTo(60.8, 9);
  });
});

test("a battle in which no one can be hurt is a stalemate, though it has winners", async () => {
  const experiment = game(
    { One: unit([]) },
    { Two: unit([]), Far: post({ weapons: ["Sword"] }) },
    { objectives: 3, width: 60 },
  );
  const { isStalemate, bloodless, winA, notes } = await battle(experiment, "A", "B", { trials: 200 });
  expect([isStalemate, bloodless]).toEqual([true, 1]);
  expect(winA.mean).toBeGreaterThan(0);
  expect(notes.join(" ")).toMatch(/stalemate, which says nothing of balance.*One and Two cannot attack/);
});
