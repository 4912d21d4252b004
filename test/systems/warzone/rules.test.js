import { describe, expect, test } from "vitest";
import { meanLost, oneMatchup } from "../../support/one-matchup.js";

const near = (value) => expect.closeTo(value, 12);

// Unless a test says otherwise, one attack hits half the time, and half the saves fail.
const trooper = { cc: 10, mw: 10, ld: 10, actions: 1, armour: 24 };
const armed = { ...trooper, weapons: ["Gun"] };
const sword = { kind: "melee" };

const warzone = ({ gun, attacker, target, ...rest }) =>
  oneMatchup("warzone-1", {
    weapons: { Gun: { closeRange: 12, maxRange: 24, rangeModifier: -4, damage: 14, ...gun } },
    attacker: Array.isArray(attacker) ? attacker : { ...armed, ...attacker },
    target: Array.isArray(target) ? target : { ...trooper, ...target },
    ...rest,
  });

describe("shooting", () => {
  test("a natural 1 always hits, and a natural 20 never does", () => {
    expect(warzone({ situation: { hitModifier: -30 } }).funnel().hits).toEqual(near(1 / 20));
    expect(warzone({ situation: { hitModifier: 30 } }).funnel().hits).toEqual(near(19 / 20));
  });

  test("only the first shot of a burst is aimed, and a parry does not end it", () => {
    const { funnel } = warzone({
      gun: { burst: 3 },
      attacker: { actions: 2 },
      target: { wounds: 5, parryRanged: 10 },
      situation: { aim: true },
    });
    // Hits: 0.7, 0.35 and 0.175, half of them parried. The first is saved on 6 or less, the others on 10.
    expect(funnel()).toMatchObject({
      attacks: near(1 + 0.7 + 0.35),
      hits: near(1.225),
      unparried: near(1.225 / 2),
      damageDealt: near((0.7 * 0.7 + 0.525 * 0.5) / 2),
    });
  });

  test("a perfect save ends an xN hit, and wounds past the last are wasted", () => {
    // The second save is rolled 19 times in 20. The model lives on a perfect save, or on 9/20 and then 1/2.
    const [failed, killed] = [0.5 + 0.95 * 0.5, 1 - 0.05 - 0.45 * 0.5];
    expect(warzone({ gun: { damage: "14x2" }, target: { models: 2 } }).funnel()).toMatchObject({
      failedSaves: near(failed / 2),
      damageDealt: near(killed / 2),
      damageWasted: near((failed - killed) / 2),
    });
  });

  test("a perfect hit can deny the first save only", () => {
    const rules = { perfectHitDeniesSave: true };
    const { funnel } = warzone({ gun: { damage: "14x2" }, target: { wounds: 2 }, rules });
    expect(funnel().damageDealt).toEqual(near(0.05 * 1.5 + 0.45 * 0.975));
  });

  test("a template meets each victim's own armour, and may kill out of order", async () => {
    const target = [23, 24, 28].map((armour) => ({ ...trooper, armour, parryRanged: 19 }));
    const { turn } = warzone({ gun: { kind: "shotgun" }, target, situation: { templateModels: 2 } });
    // Saves are on 23 - 14 - 2, 24 - 14, and 28 - 14 + 2.
    expect([0, 1, 2].map((model) => meanLost(turn(0), model))).toEqual([near(0.65), near(0.5), 0]);
    const later = turn(1, { lost: [0, 1, 0] });
    expect([0, 1, 2].map((model) => meanLost(later, model))).toEqual([near(0.65), near(1), near(0.2)]);
  });

  test("a flamer burns until a save is made, whatever its xN", async () => {
    const { damage } = await warzone({
      gun: { kind: "flamer", damage: "14x3" },
      target: { wounds: 3 },
    }).row();
    expect(damage.distribution).toEqual([1 / 2, 1 / 4, 1 / 8, 1 / 8].map(near));
  });
});

describe("melee", () => {
  test("a sidearm gains the charge, but neither strength nor training", () => {
    const attacker = { actions: 2, strength: 1, abilities: ["Close Combat Training"] };
    const wounds = (kind) =>
      warzone({
        gun: { kind, burst: 3 },
        attacker,
        target: { wounds: 9 },
        situation: { phase: "melee", charged: true, rounds: 2 },
      }).funnel().damageDealt;
    expect(wounds("sidearm")).toEqual(near(0.7 * 0.7 + 3 * 0.5 * 0.5));
    expect(wounds("melee")).toEqual(near(0.7 * 0.85 + 3 * 0.5 * 0.65));
  });

  test("once a model finds no room, no smaller one joins after it", () => {
    const attacker = [{ ...armed, models: 2, size: "giant" }, armed];
    const { funnel, notes } = warzone({ gun: sword, attacker, situation: { phase: "melee" } });
    expect(funnel().attacks).toEqual(near(1));
    expect(notes).toContain("2 armed models find no room to reach the target.");
  });
});

describe("Fear", () => {
  const fearsome = { wounds: 20, abilities: ["Fear"] };
  const attacker = { actions: 3, ld: 15 };

  test.each([
    [{ distance: 7 }, 3],
    [{ distance: 6 }, 3 - 0.25],
    [{ distance: 6, night: true }, 3 - 0.4],
    [{ distance: 6, actions: 2 }, 2],
  ])("in %j leaves %d attacks", (situation, attacks) => {
    expect(warzone({ attacker, target: fearsome, situation }).funnel().attacks).toEqual(near(attacks));
  });

  test("is checked once in a duel, and remembered at any range", () => {
    const at = (distance) => warzone({ attacker, target: fearsome, situation: { distance } });
    expect(
      at(10)
        .turn(0)
        .map(({ memory }) => memory),
    ).toEqual(Array(4).fill(undefined));
    const memories = [
      ...new Set(
        at(6)
          .turn(1)
          .map(({ memory }) => memory),
      ),
    ];
    for (const distance of [6, 10]) {
      const wounds = memories.map((memory) => meanLost(at(distance).turn(2, { lost: [0] }, memory), 0));
      expect(wounds.sort()).toEqual([near(2 / 4), near(3 / 4)]);
    }
  });
});

describe("night", () => {
  // MW 14, and a range modifier of -4 beyond 12".
  test.each([
    ["none", 12, "none", 10],
    ["none", 12, "xenon", 14],
    ["none", 13, "floodlight", 8],
    ["floodlight", 16, "none", 10],
    ["floodlight", 17, "none", 2],
    ["xenon", 18, "none", 10],
    ["xenon", 19, "infrared", 2],
    ["infrared", 24, "none", 10],
    ["amplification", 12, "none", 14],
  ])("%s at %i against %s hits on %i", (vision, distance, theirs, needed) => {
    const situation = { night: true, distance };
    const { funnel } = warzone({ attacker: { mw: 14, vision }, target: { vision: theirs }, situation });
    expect(funnel().hits).toEqual(near(needed / 20));
  });

  test("flares cost a point a model, and light two rounds", async () => {
    const attacker = { mw: 14, vision: "flares", models: 2, pointsPerModel: 10 };
    const { funnel, row, explain } = warzone({
      attacker,
      situation: { night: true, distance: 20, rounds: 4 },
    });
    expect(funnel().hits).toEqual(near(2 * (0.5 + 0.5 + 0.1 + 0.1)));
    expect((await row()).attackerPoints).toBe(22);
    expect(explain()).toContain(
      "after 2 rounds of flares, hits on 2 or less: MW 14, blind beyond close range -12",
    );
  });
});

describe("morale", () => {
  test("a dead Sergeant adds a check", async () => {
    const target = [
      { ...trooper, abilities: ["Sergeant"] },
      { ...trooper, ld: 12 },
    ];
    const { events } = await warzone({ target }).row();
    // The sergeant dies one time in four, which halves the unit: two checks against 12.
    expect(events).toMatchObject({
      broken: { mean: near(0.25) },
      panic: { mean: near(0.25 * (1 - 0.6 ** 2)) },
    });
  });

  test("a target with no ld makes no check, and a note says so", async () => {
    const { events, notes } = await warzone({ target: [{ armour: 24 }, { armour: 24 }] }).row();
    expect(events.panic.mean).toBe(0);
    expect(notes).toContain("Target 2 has no ld, so no panic checks are made.");
  });
});

describe("terrain and hazards", () => {
  test("a Gas Mask saves against gas, and the non-living ignore an alien atmosphere", async () => {
    const kills = async (abilities) =>
      (await warzone({ target: { abilities }, situation: { aimAt: "storage-tank" } }).row()).kills.mean;
    // The tank is hit on 12 and fails its save on 13 or more. Gas (1 in 5) wounds 2 in 5, and a mask saves on 14.
    const holed = 0.6 * 0.4;
    expect((await kills([])) - (await kills(["Gas Mask"]))).toEqual(near(holed * 0.2 * 0.4 * 0.7));
    // The atmosphere (3 in 20) is saved on 24 - 16.
    expect((await kills([])) - (await kills(["Non-living"]))).toEqual(near(holed * 0.15 * 0.6));
  });

  test("a wreck burns into the next round, and nobody shoots at a spent piece", async () => {
    const { row, funnel } = warzone({
      gun: { kind: "flamer", damage: 15 },
      situation: { aimAt: "softskin", rounds: 2 },
    });
    // A shot does nothing 27/40 of the time; a minor explosion, or a major one, 1/8; and a cook-off 3/40.
    const secondShot = 27 / 40 + (1 / 8) * 0.8;
    expect(funnel().attacks).toEqual(near(1 + secondShot));
    expect((await row()).events.majorExplosion.mean).toEqual(near(1 / 8 + (1 / 8) * 0.2 + secondShot / 8));
  });

  test("a mystery marker is decided once for all rounds", async () => {
    const { events } = await warzone({ hazard: "mystery-marker", situation: { rounds: 2 } }).row();
    expect(events.triggered.mean).toEqual(near((0.75 + (1 - 0.65 ** 2) + 1 + 0.75) / 16));
  });

  test("mines strike each model alone", async () => {
    const { woundLevels } = await warzone({ hazard: "minefield", target: { models: 6, wounds: 2 } }).row();
    // Half set one off. Each of its two saves fails 2 times in 5, and a perfect first save ends them.
    const unhurt = 0.05 + 0.55 * 0.6;
    expect(woundLevels).toMatchObject({ killed: near(0.16 / 2), unharmed: near(0.5 + unhurt / 2) });
  });

  test.each([
    [{ kind: "flamer" }, { distance: 6 }],
    [{ damage: "16x3" }, { aimAt: "storage-tank" }],
  ])(
    "ten models fire %j at ten for three rounds, within the exact engine's budget",
    async (gun, situation) => {
      const { row } = warzone({
        gun,
        attacker: { models: 10, actions: 3 },
        target: [
          { ...trooper, models: 9 },
          { ...trooper, wounds: 3, abilities: ["Sergeant", "Fear"] },
        ],
        situation: { ...situation, rounds: 3, templateModels: 3 },
      });
      const { engine, kills } = await row();
      expect(engine).toBe("exact");
      expect(kills.distribution.reduce((total, chance) => total + chance)).toEqual(near(1));
    },
  );
});

test("explain gives each number and where it came from", () => {
  const { explain, attack } = warzone({
    attacker: { mw: 15, actions: 3 },
    target: { size: 2, parryRanged: 8 },
    situation: { distance: 20, cover: "soft", aim: true },
  });
  expect(explain()).toEqual([
    "3 actions a model: 1 aimed attack and 1 attack",
    "aimed, hits on 14 or less: MW 15, beyond close range -4, soft cover -2, large target +1, aim +4",
    "aimed, the target parries on 8 or less",
    "aimed, damage 18: DAM 14, aim +4",
    "aimed, the target saves on 6 or less: armour 24, damage -18",
    "hits on 10 or less: MW 15, beyond close range -4, soft cover -2, large target +1",
    "the target parries on 8 or less",
    "the target saves on 10 or less: armour 24, damage -14",
  ]);
  expect(attack.assumptions).toEqual(["saveNumber", "perfectHit", "aimBonus", "cover"]);
});

test("a house rule replaces one check", async () => {
  const { matchup, row } = warzone({});
  const sequence = { ...matchup.system.sequence, save: () => "failure" };
  expect((await row({ ...matchup, system: { ...matchup.system, sequence } })).kills.mean).toEqual(near(0.5));
});

test("only fields that are read are required", () => {
  const attacker = [{ weapons: ["Gun"] }];
  expect(() => warzone({ attacker })).toThrow(/mw/);
  expect(warzone({ attacker, gun: { kind: "shotgun" } }).funnel().hits).toEqual(near(3));
  expect(() =>
    warzone({
      attacker,
      gun: { kind: "shotgun" },
      target: { abilities: ["Fear"] },
      situation: { distance: 6 },
    }),
  ).toThrow(/ld/);
});

test("the armoury's revised troops say which of their rules are missing", () => {
  const { matchup } = warzone({ armoury: true, target: [{ like: "Blood Beret" }, { like: "Hatamoto" }] });
  expect(matchup.target.parts.map(({ unmodelled }) => unmodelled)).toEqual([
    ["Blessed", "Jungle Training"],
    [],
  ]);
});
