import { describe, expect, test } from "vitest";
import { chain, draw, named, repeat, select, step, until } from "../../src/dice/steps.js";
import { solve } from "../../src/engines/exact.js";
import { streamOf } from "../../src/engines/random/stream.js";
import { Tables } from "../../src/engines/tables/tables.js";
import { Vocabulary } from "../../src/engines/vocabulary.js";
import { readExperiment } from "../../src/index.js";
import { ROSTERS } from "../duel/rosters.js";
import { expectChances } from "../support/chances.js";
import { hostOf } from "./hosts.js";

const TRIALS = 20_000;
const vocabulary = new Vocabulary([], []);
const ANY_GAME = readExperiment(Object.values(ROSTERS)[0]);

function endsOf({ host, seed }, played, start, trials) {
  seed(streamOf(1));
  return Array.from({ length: trials }, () => host.playStep(played, 2, start));
}

const shot = step((lost, dice) => (dice.roll(3) === 3 ? lost + 1 : lost));
const healing = step((lost, dice) => Math.max(0, lost - dice.roll(2)));

const STEPS = {
  "a rule": [shot, 0],
  "a repeat inside a rolled repeat": [
    repeat(
      repeat(shot, 2),
      draw((dice) => dice.roll(4) - 2),
    ),
    0,
  ],
  "a repeat by a fraction": [
    repeat(
      shot,
      draw((dice) => dice.roll(3) / 2),
    ),
    0,
  ],
  "a chain that also moves back": [named("Volley", chain([shot, shot, healing, shot])), 3],
  "a choice by the state": [
    repeat(
      select((lost) => (lost % 2 ? healing : repeat(shot, 3))),
      3,
    ),
    0,
  ],
  "a loop": [until(shot, (lost) => lost % 3 === 2), 0],
  "states that outgrow the small numbers": [repeat(shot, 4), 1021],
  "states that are no numbers": [
    repeat(
      step(([lost], dice) => [dice.run(shot, lost)]),
      3,
    ),
    [0],
  ],
};

describe.each(["steps", "rules", "dice"])("played by %s", (by) => {
  test.each(Object.entries(STEPS))("%s has the exact engine's chances", (_, [played, start]) => {
    const { states, weights } = solve({ start, steps: [played, played] }, new Tables(vocabulary));
    const ends = endsOf(hostOf(ANY_GAME, by), played, start, TRIALS).map(String);
    const counts = states.map((state) => ends.filter((end) => end === String(state)).length);
    expect(counts.reduce((total, count) => total + count)).toBe(TRIALS);
    expectChances(
      counts.map((count) => count / TRIALS),
      weights,
      TRIALS,
    );
  });

  test("what a kernel has played before changes nothing", () => {
    const used = hostOf(ANY_GAME, by);
    for (const [played, start] of Object.values(STEPS).reverse()) endsOf(used, played, start, 50);
    for (const [played, start] of Object.values(STEPS))
      expect(endsOf(used, played, start, 200)).toEqual(endsOf(hostOf(ANY_GAME, by), played, start, 200));
  });

  test("JavaScript gives the same as WebAssembly", () => {
    for (const [played, start] of Object.values(STEPS))
      expect(endsOf(hostOf(ANY_GAME, by, false), played, start, 600)).toEqual(
        endsOf(hostOf(ANY_GAME, by), played, start, 600),
      );
  });
});
