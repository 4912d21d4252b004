// Least squares for a model that is not linear, by the method of Levenberg and Marquardt.

import { sum } from "../../../common/statistics.js";
import { invert } from "../../price/fights/invert.js";
import { at } from "../../price/group.js";
import { type Model, predictionOf } from "./model.js";
import type { Reading } from "./readings.js";

export interface Sample {
  readonly parts: readonly Reading[];
  /** The logarithm of its price by battles, and how far a good formula would usually be from that. */
  readonly logPrice: number;
  readonly spread: number;
}

export interface Solution {
  readonly model: Model;
  /** The standard error of each parameter. */
  readonly errors: readonly number[];
  readonly isSettled: boolean;
}

const MOST_STEPS = 100;
/** A step that lowers the loss by less than this ends the search. The loss is about 1 for each sample. */
const LEAST_GAIN = 0.01;
/** A miss of more than this many spreads counts by its size, not its square, so that one odd unit bends little. */
const OUTLIER = 1.5;
const MOST_DAMPING = 1e8;

export function solve(model: Model, samples: readonly Sample[]): Solution {
  const { parameters } = model;
  const predictions = samples.map(({ parts }) => predictionOf(model, parts));

  function stateAt(numbers: readonly number[]) {
    const pulls = parameters.map(({ prior, spread }, place) => (prior - at(numbers, place)) / spread);
    const gradient = pulls.map((pull, place) => pull / at(parameters, place).spread);
    const matrix = parameters.map(({ spread }, row) =>
      parameters.map((_, column) => (row === column ? spread ** -2 : 0)),
    );
    let loss = sum(pulls.map((pull) => pull * pull));
    for (const [index, { logPrice, spread }] of samples.entries()) {
      const { value, slopes } = at(predictions, index)(numbers);
      const size = Math.abs(logPrice - value) / spread;
      loss += size > OUTLIER ? OUTLIER * (2 * size - OUTLIER) : size * size;
      const weight = Math.min(1, OUTLIER / size) / spread ** 2;
      for (const [row, slope] of slopes.entries()) {
        if (slope === 0) continue;
        gradient[row] = at(gradient, row) + weight * slope * (logPrice - value);
        const cells = at(matrix, row);
        for (let column = 0; column < cells.length; column++)
          cells[column] = (cells[column] as number) + weight * slope * (slopes[column] as number);
      }
    }
    return { numbers, loss, gradient, matrix };
  }

  let state = stateAt(parameters.map(({ value }) => value));
  const inverse = (damping: number): number[][] =>
    invert(state.matrix.map((row, place) => row.with(place, at(row, place) * (1 + damping))));
  let isSettled = false;
  for (let [steps, damping] = [0, 1e-4]; steps < MOST_STEPS && !isSettled; steps++) {
    const { numbers, gradient, loss } = state;
    const moves = inverse(damping).map((row) => sum(row.map((cell, place) => cell * at(gradient, place))));
    const next = stateAt(numbers.map((number, place) => number + at(moves, place)));
    const isBetter = next.loss <= loss;
    if (isBetter) state = next;
    damping = isBetter ? damping / 5 : damping * 10;
    isSettled = Number.isFinite(loss) && (isBetter ? loss - next.loss < LEAST_GAIN : damping > MOST_DAMPING);
  }
  return {
    model: {
      ...model,
      parameters: parameters.map((each, place) => ({ ...each, value: at(state.numbers, place) })),
    },
    errors: inverse(0).map((row, place) => Math.sqrt(at(row, place))),
    isSettled,
  };
}
