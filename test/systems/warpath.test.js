import { describe, expect, test } from "vitest";
import { InputError } from "../../src/common/errors.js";
import { meanLost, oneMatchup } from "../support/one-matchup.js";

const near = (value) => expect.closeTo(value, 12);
const shooter = { hit: "4+", weapons: ["Gun"] };

const warpath = ({ gun, ...rest }) =>
  oneMatchup("warpath-2", {
    weapons: { Gun: { range: 24, ...gun } },
    attacker: shooter,
    target: { models: 20, defence: "4+" },
    ...rest,
  });

describe("shooting", () => {
  // Each is the chance that one die hits, for a unit that hits on 3+.
  test.each([
    ["at half range", {}, { distance: 12 }, [], 4 / 6],
    ["beyond half range", {}, { distance: 12.5 }, [], 3 / 6],
    ["suppressed, at Stealthy in soft cover", {}, { suppressed: true, cover: "soft" }, ["Stealthy"], 1 / 6],
    ["at an Armour Monster, which counts once", {}, { cover: "hard" }, ["Armour", "Monster"], 3 / 6],
    ["a halted sniper", { abilities: ["Sniper"] }, { cover: "hard" }, ["Stealthy"], 4 / 6],
    ["a sniper that moved", { abilities: ["Sniper"] }, { cover: "hard", moved: true }, ["Stealthy"], 1 / 6],
    ["a howitzer at 12, directly", { abilities: ["Howitzer"] }, { cover: "hard" }, [], 2 / 6],
    ["a howitzer at 20, indirectly", { abilities: ["Howitzer"] }, { cover: "hard", distance: 20 }, [], 4 / 6],
    [
      "unseen and Stealthy",
      { abilities: ["Indirect Fire"] },
      { unseen: true, distance: 20 },
      ["Stealthy"],
      2 / 6,
    ],
  ])("%s", (_, gun, situation, abilities, chance) => {
    const attacker = { ...shooter, hit: "3+" };
    expect(warpath({ gun, situation, attacker, target: { defence: 4, abilities } }).funnel().hits).toEqual(
      near(chance),
    );
  });

  test("a natural 1 misses, and Armour is not suppressed", () => {
    const { funnel, attack } = warpath({
      attacker: { ...shooter, hit: "2+", abilities: ["Armour"] },
      target: { defence: 4, abilities: ["Monster"] },
      situation: { suppressed: true },
    });
    expect(funnel().hits).toEqual(near(5 / 6));
    expect(attack.assumptions).toEqual(["naturalOneMisses"]);
  });

  test.each([
    [{}, { distance: 25 }, "Gun is out of range."],
    [{ abilities: ["Reload"] }, { moved: true }, "Gun must reload, so it cannot fire after a move."],
    [{ abilities: ["Indirect Fire"] }, { distance: 12 }, 'Gun cannot fire at 12" or less.'],
    [{ abilities: ["Howitzer"] }, { unseen: true }, "Gun cannot fire directly at an unseen target."],
    [{}, { cover: "hard", distance: 20 }, "Gun needs 7+ to hit, and half of its one die is none."],
  ])("a silent weapon says why: %j %j", (gun, situation, note) => {
    const { notes, funnel } = warpath({ gun, situation });
    expect(notes).toContain(note);
    expect(funnel().attacks).toBe(0);
  });

  test.each([
    ["half-dice", 2],
    ["sixes", 5],
    ["impossible", 0],
  ])("needing 7 under %s, five copies roll %i dice, each in a step of its own", (sevenPlus, dice) => {
    const { funnel, attack } = warpath({
      attacker: { ...shooter, models: 5 },
      situation: { cover: "hard", distance: 20 },
      rules: { sevenPlus },
    });
    expect(funnel()).toMatchObject({ attacks: near(dice), hits: near(dice / 6) });
    expect(attack.round(0)).toHaveLength(dice);
  });
});

describe("re-rolls", () => {
  test("Elite is renewed for each part and each round", () => {
    const elite = { ...shooter, models: 2, abilities: ["Elite"] };
    // Two dice make 1 hit; 3/4 of the time one missed, and its re-roll makes 1/2 more. Two parts, three rounds.
    const { funnel } = warpath({ attacker: [elite, elite], situation: { rounds: 3 } });
    expect(funnel().hits).toEqual(near(6 * (1 + 3 / 8)));
  });

  test("Vicious is lost on a die that cannot succeed", () => {
    const { funnel, notes } = warpath({
      weapons: { Gun: { range: 24 }, Cannon: { range: 24, piercing: 3 } },
      attacker: { hit: 4, abilities: ["Vicious"], weapons: ["Gun", "Cannon"] },
      target: { defence: 7 },
    });
    // The cannon hits 1/2, and damages 1/2, or 3/4 if the gun missed and so left it the re-roll.
    expect(funnel().damageDealt).toEqual(near((1 / 2) * (1 / 4 + 3 / 8)));
    expect(notes).toContain("Gun cannot damage this target: it would need more than 6.");
  });
});

test("in melee a pistol adds a die and lends its Piercing, to one model each", () => {
  const { funnel, explain } = warpath({
    gun: { piercing: 2, abilities: ["Pistol", "Blast (D6)"] },
    attacker: { models: 3, hit: 4, attacks: 2, abilities: ["Crushing Strength (1)"], weapons: { Gun: 1 } },
    target: { models: 20, defence: 5 },
    situation: { phase: "melee", defensivePosition: true, cover: "hard" },
  });
  // All hit on 5+. The bearer's 3 dice damage on 3+, and the other 4 on 4+.
  expect(funnel()).toMatchObject({ attacks: near(7), damageDealt: near((3 * (4 / 6) + 4 * (3 / 6)) / 3) });
  expect(explain()).toEqual([
    "rolls 3 dice",
    "hits on 5+: Hit 4+, defensive position -1",
    "damages on 3+: Defence 5+, Piercing +2",
    "rolls 4 dice",
    "hits on 5+: Hit 4+, defensive position -1",
    "damages on 4+: Defence 5+, Crushing Strength +1",
  ]);
});

test("the funnel counts Blast, and the damage that a dead target wastes", () => {
  // One hit in two becomes 3 dice at 4+. They do 3/2 damage, of which the lone model takes 7/8.
  expect(warpath({ gun: { abilities: ["Blast (3)"] }, target: { defence: 4 } }).funnel()).toEqual({
    attacks: near(1),
    hits: near(1 / 2),
    damageRolls: near(3 / 2),
    damageDealt: near(7 / 16),
    damageWasted: near(3 / 4 - 7 / 16),
  });
});

test("a mixed target is hit as its first model, damaged as its first living one, and tests for a dead tough one", async () => {
  const target = [
    { defence: 4, tough: 2, abilities: ["Stealthy"] },
    { models: 4, defence: 6 },
  ];
  const { turn, row } = warpath({ target });
  expect(meanLost(turn(0, { lost: [2, 0, 0, 0, 0] }), 1)).toEqual(near((2 / 6) * (1 / 6)));
  expect((await row()).events.nerveTest.mean).toEqual(near((2 / 6) * (1 / 2)));
  // Three dice each do damage 1/6 of the time against the leader, and any damage to it brings a test.
  const three = await warpath({ target, gun: { fire: 3 } }).row();
  expect(three.events.nerveTest.mean).toEqual(near(1 - (5 / 6) ** 3));
});

describe("fields", () => {
  test.each([
    [{}, 1],
    [{ abilities: ["Armour"] }, 3],
    [{ abilities: ["armor", "Tough (5)"] }, 5],
    [{ abilities: ["Armour"], tough: 1 }, 1],
  ])("%j takes %i damage", (fields, health) => {
    expect(warpath({ target: { defence: 4, ...fields } }).attack.health).toEqual([health]);
  });

  test("a field and an ability that disagree are refused", () => {
    expect(() => warpath({ gun: { piercing: 1, abilities: ["Piercing (2)"] } })).toThrow(
      /1 here, but 2 among/,
    );
  });

  test("only fields that are read are required", () => {
    expect(() => warpath({ attacker: { weapons: ["Gun"] } })).toThrow(InputError);
    const saturation = warpath({ attacker: { weapons: ["Gun"] }, gun: { abilities: ["Saturation"] } });
    expect(saturation.funnel().hits).toEqual(near(1 / 2));
  });
});
