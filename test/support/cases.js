import { readFileSync } from "node:fs";
import { expect } from "vitest";

export const casesIn = (name) =>
  readFileSync(new URL(`../cases/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** The cases give twelve decimal places, and the exact engine must be within 1e-9 of them. */
const EXACT = 1e-9;

/**
 * How far the mean of `trials` values, each within `range` of the true mean, may stray. By Bernstein's
 * inequality it strays further with a chance below 2 exp(-16), or 2e-7, even where the value is very rare.
 */
export function samplingMargin(variance, range, trials) {
  const tail = (16 * range) / (3 * trials);
  return tail + Math.sqrt(tail * tail + (32 * variance) / trials) + EXACT;
}

function expectWithin(found, wanted, margin, what) {
  if (!(Math.abs(found - wanted) <= margin))
    expect.fail(`${what}: found ${found}, expected ${wanted} ± ${margin}`);
}

/** Holds one row of results to a case's expected values: to 1e-9 if exact, or else within sampling error. */
export function expectRow(row, expected) {
  const { attacker, target, situation } = expected;
  expect(row).toMatchObject({ attacker, target, situation });
  const near = (found, wanted, what, range, variance = wanted * (range - wanted)) => {
    if (wanted === null) return expect(found, what).toBeNull();
    const margin = row.trials === null ? EXACT : samplingMargin(Math.max(0, variance), range, row.trials);
    expectWithin(found, wanted, margin, what);
  };
  near(row.attackerPoints, expected.attackerPoints, "attackerPoints", 0, 0);
  near(row.targetPoints, expected.targetPoints, "targetPoints", 0, 0);
  for (const measure of ["kills", "damage"]) {
    const chances = expected[measure];
    expect(row[measure].distribution, measure).toHaveLength(chances.length);
    for (const [k, chance] of chances.entries())
      near(row[measure].distribution[k], chance, `${measure}[${k}]`, 1);
    const mean = chances.reduce((sum, chance, k) => sum + k * chance, 0);
    const variance = chances.reduce((sum, chance, k) => sum + (k - mean) ** 2 * chance, 0);
    near(row[measure].mean, mean, `mean ${measure}`, chances.length - 1, variance);
  }
  near(row.wipe.mean, expected.kills.at(-1), "wipe", 1);
  near(row.pointsDamaged?.mean ?? null, expected.pointsDamaged, "pointsDamaged", expected.targetPoints);
  near(
    row.efficiency?.mean ?? null,
    expected.efficiency,
    "efficiency",
    expected.targetPoints / expected.attackerPoints,
  );
  expect(Object.keys(row.woundLevels)).toEqual(Object.keys(expected.woundLevels));
  for (const [level, share] of Object.entries(expected.woundLevels))
    near(row.woundLevels[level], share, level, 1);
  for (const event of new Set([...Object.keys(row.events), ...Object.keys(expected.events)])) {
    if (event in expected.events) near(row.events[event]?.mean, expected.events[event], event, 1);
    else expect(row.events[event].mean, event).toBe(0);
  }
}
