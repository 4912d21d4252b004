import type { Scenario } from "../../../experiment/model/experiment.js";
import { lengthOf } from "../kernel/distances.js";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const distanceBetween = (one: Point, other: Point): number =>
  lengthOf(one.x - other.x, one.y - other.y);

export const objectivesOf = ({ objectives, width }: Scenario): Point[] =>
  Array.from({ length: objectives }, (_, index) => ({ x: (width * (index + 0.5)) / objectives, y: 0 }));

export const objectiveShareOf = ({ objectives, objectiveShare }: Scenario): number =>
  objectives > 0 ? objectiveShare : 0;

/** What one objective scores in one round. */
export const prizeOf = (scenario: Scenario): number =>
  objectiveShareOf(scenario) / Math.max(1, scenario.objectives * scenario.rounds);
