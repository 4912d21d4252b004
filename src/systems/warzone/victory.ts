import { InputError } from "../../common/errors.js";
import { describeData } from "../../fields/data.js";
import type { Standing } from "../system.js";
import { modelsIn } from "../unit.js";
import { isBroken } from "./morale.js";

/** A unit at the end of a game of Warzone. */
export interface ScoredUnit {
  /** Its full price. */
  readonly points: number;
  /** The models that it began with. */
  readonly models: number;
  readonly killed: number;
}

export interface ScoredSide {
  readonly units: readonly ScoredUnit[];
  /** What the scenario adds to this side's score. */
  readonly bonus?: number;
}

export interface VictoryPoints {
  /** Each side's score, with its bonus. */
  readonly a: number;
  readonly b: number;
  /** `a` less `b`. */
  readonly difference: number;
  /** The difference as a share of the price of every unit on the table; `null` if that is 0. */
  readonly margin: number | null;
}

function check(valid: boolean, field: string, found: number, expected: string): void {
  if (!valid)
    throw new InputError([{ field, message: `found ${describeData(found ?? null)}, expected ${expected}.` }]);
}

function totalsOf({ units, bonus = 0 }: ScoredSide, side: string) {
  check(Number.isFinite(bonus), `${side} > bonus`, bonus, "a number");
  let kept = 0;
  let broken = 0;
  for (const [index, { points, models, killed }] of units.entries()) {
    const unit = `${side} > units > ${index + 1}`;
    check(Number.isFinite(points) && points >= 0, `${unit} > points`, points, "a price of 0 or more");
    check(Number.isInteger(models) && models > 0, `${unit} > models`, models, "a whole number above 0");
    const possible = Number.isInteger(killed) && killed >= 0 && killed <= models;
    check(possible, `${unit} > killed`, killed, `a whole number from 0 to ${models}`);
    if (isBroken(models, killed)) broken += points;
    else kept += points;
  }
  return { kept, broken, bonus };
}

/**
 * Scores a game of Warzone. A unit at half its size or less is broken, and its whole price goes to the enemy;
 * the price of any other goes to its own side.
 *
 * @example
 * victoryPoints(
 *   { units: [{ points: 150, models: 5, killed: 2 }] },
 *   { units: [{ points: 100, models: 4, killed: 2 }], bonus: 50 },
 * ); // { a: 250, b: 50, difference: 200, margin: 0.8 }
 */
export function victoryPoints(sideA: ScoredSide, sideB: ScoredSide): VictoryPoints {
  const ofA = totalsOf(sideA, "side A");
  const ofB = totalsOf(sideB, "side B");
  const a = ofA.kept + ofB.broken + ofA.bonus;
  const b = ofB.kept + ofA.broken + ofB.bonus;
  const onTheTable = ofA.kept + ofA.broken + ofB.kept + ofB.broken;
  return { a, b, difference: a - b, margin: onTheTable > 0 ? (a - b) / onTheTable : null };
}

type Standings = readonly Standing<unknown, unknown>[];

export function victoryMargin(a: Standings, b: Standings): number | null {
  if ([...a, ...b].some(({ force: unit }) => unit.points === null)) return null;
  const sideOf = (standings: Standings): ScoredSide => ({
    units: standings
      .map(({ force: unit, killed }) => ({ points: unit.points ?? 0, models: modelsIn(unit), killed }))
      .filter(({ models }) => models > 0),
  });
  return victoryPoints(sideOf(a), sideOf(b)).margin;
}
