import { expect, test } from "vitest";
import { chain, draw, named, repeat, select, step, until } from "../../src/dice/steps.js";
import { DrawTables, TabledDice } from "../../src/engines/dice/tabled-dice.js";
import { solve } from "../../src/engines/exact.js";
import { streamOf } from "../../src/engines/random/stream.js";
import { WordPool } from "../../src/engines/random/word-pool.js";
import { RuleStepper } from "../../src/engines/steppers/rule-stepper.js";
import { TableCache } from "../../src/engines/tables/cache.js";
import { Tables } from "../../src/engines/tables/tables.js";
import { Vocabulary } from "../../src/engines/vocabulary.js";
import { expectChances } from "../support/chances.js";

const TRIALS = 20_000;
const vocabulary = new Vocabulary([], []);
const pool = new WordPool();
const newDice = () => new TabledDice(pool, new DrawTables(new Tables(vocabulary)));
const newStepper = () => new RuleStepper(newDice(), new TableCache(vocabulary), pool);

function endsOf(stepper, played, start, trials) {
  pool.seed(streamOf(1), 0);
  stepper.dice = newDice();
  const [number, first] = [stepper.numberOfStep(played), stepper.numberOf(start)];
  return Array.from({ length: trials }, () => stepper.stateOf(stepper.repeat(number, 2, first)));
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

test.each(Object.entries(STEPS))("%s has the exact engine's chances", (_, [played, start]) => {
  const { states, weights } = solve({ start, steps: [played, played] }, new Tables(vocabulary));
  const ends = endsOf(newStepper(), played, start, TRIALS).map(String);
  const counts = states.map((state) => ends.filter((end) => end === String(state)).length);
  expect(counts.reduce((total, count) => total + count)).toBe(TRIALS);
  expectChances(
    counts.map((count) => count / TRIALS),
    weights,
    TRIALS,
  );
});

test("what a stepper has played before changes nothing", () => {
  const used = newStepper();
  for (const [played, start] of Object.values(STEPS).reverse()) endsOf(used, played, start, 50);
  for (const [played, start] of Object.values(STEPS))
    expect(endsOf(used, played, start, 200)).toEqual(endsOf(newStepper(), played, start, 200));
});
