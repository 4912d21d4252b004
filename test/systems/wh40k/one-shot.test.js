import { describe, expect, test } from "vitest";
import { duel, readExperiment } from "../../../src/index.js";
import { attackIn, expectMeans, means } from "./support.js";

const abilities = ["One Shot"];

test.each([9, 10, 11])("in %ith edition three rounds do what one does", (edition) => {
  for (const rounds of [1, 3]) {
    const found = means(edition, { gun: { abilities }, bearer: { models: 2 }, situation: { rounds } });
    expectMeans(found, { attacks: 2, lost: 2 * (2 / 3) * (1 / 2) });
  }
});

test("other guns go on firing, and no pistol takes its place", () => {
  const weapons = {
    Rocket: { like: "Gun", abilities },
    Pistol: { like: "Gun", attacks: 10, abilities: ["Pistol"] },
  };
  const bearer = { models: 2, weapons: { Rocket: 1, Gun: 1, Pistol: 2 } };
  expectMeans(means(10, { weapons, bearer, situation: { rounds: 3 } }), { attacks: 1 + 3 });
});

test("a building keeps its damage beside a spent weapon", () => {
  const attack = attackIn(9, { gun: { abilities } });
  const memory = attack.memory(attack.start(undefined, 2));
  // A Cover Save of 5+ against the third of shots that wound.
  const later = means(9, { gun: { ap: -4 }, situation: { building: true } }, undefined, memory);
  expectMeans(later, { lost: (1 / 3) * (4 / 6) });
});

test("it stays spent through a turn in which its weapon is in another mode", () => {
  const gun = { modes: { Bayonet: { range: "melee" }, Rocket: { abilities } } };
  const [shooting, melee] = [{}, { phase: "melee" }].map((situation) => attackIn(10, { gun, situation }));
  const afterShooting = shooting.memory(shooting.start());
  const afterMelee = melee.memory(melee.start(undefined, afterShooting));
  expectMeans(means(10, { gun }), { attacks: 1 });
  expectMeans(means(10, { gun }, undefined, afterMelee), { attacks: 0 });
});

test("one round's figures say that they count it in full", () => {
  const assumed = (situation) => attackIn(10, { gun: { abilities }, situation }).assumptions;
  expect([{}, { rounds: 2 }, { distance: 30 }].map(assumed)).toEqual([["oneShot"], [], []]);
});

describe.each(["exact", "monte-carlo", "dice"])("in a duel on %s", (engine) => {
  const experiment = (more) =>
    readExperiment({
      system: "wh40k-11e",
      engine,
      trials: 20_000,
      weapons: { Rocket: { range: 12, attacks: 1, strength: 4, abilities: ["Torrent", "One Shot"] } },
      units: { Hero: { toughness: 4, wounds: 1, weapons: ["Rocket"] }, Post: { toughness: 4, wounds: 1 } },
      situations: { Far: { distance: 24 }, Near: { distance: 12 } },
      ...more,
    });
  // The one shot wounds on 4+. Six standard errors of 20,000 trials are 0.021.
  const expectHalf = ({ winA }) =>
    expect(Math.abs(winA.mean - 0.5)).toBeLessThan(engine === "exact" ? 1e-9 : 0.021);

  test("it fires once", async () => {
    expectHalf(await duel(experiment(), "Hero", "Post", { situation: "Near", rounds: 5 }));
  });

  test("it waits until it is in range, and stays spent after a round out of range", async () => {
    const fight = { situations: ["Far", "Near", "Far", "Near"] };
    expectHalf(await duel(experiment({ fight }), "Hero", "Post", { rounds: 5 }));
  });
});
