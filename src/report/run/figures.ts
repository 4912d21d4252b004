import { doubles } from "../../common/arrays.js";
import { obtain } from "../../common/maps.js";
import { exactly, scaled } from "../../common/statistics.js";
import { type Extras, extrasIn } from "../../matchup/extras.js";
import type { Estimate, MatchupResult } from "../../matchup/results.js";
import type { System } from "../../systems/system.js";
import { worthSaying } from "../notes.js";

/** What the page knows of a matchup, or of a weighted mix of matchups. */
export interface Figures {
  readonly kills: Estimate;
  readonly damage: Estimate;
  /** The share of the target's health that it loses. */
  readonly share: Estimate;
  readonly wipe: Estimate;
  readonly pointsDamaged: Estimate | null;
  readonly efficiency: Estimate | null;
  /** The attacker's. A sweep may change it. */
  readonly price: Estimate | null;
  /** In the game's order. */
  readonly levels: readonly number[];
  readonly events: readonly Estimate[];
  /** Harm to the attacker, conditions, counters and stages, where there are any. A mix has no distributions. */
  readonly extras?: Extras;
}

export interface Row extends Figures, Pick<MatchupResult, "engine" | "trials"> {
  readonly notes: string;
  /** The chance of exactly k, as views into the whole batch's figures. */
  readonly distributions: { readonly kills: Float64Array; readonly damage: Float64Array };
}

/** Rows in a form that crosses threads cheaply. */
export interface PackedRows {
  readonly figures: Float64Array;
  /** Each distinct text once. The figures point into it. */
  readonly notes: readonly string[];
  /** For each row, if any has them. */
  readonly extras?: readonly (Extras | undefined)[];
}

const ENGINES = ["monte-carlo", "exact", "dice"] as const;
const NOTHING = exactly(Number.NaN);
const FIXED_FIGURES = 21;

/** Figures, written or read one after another. */
class Cursor {
  at = 0;

  constructor(readonly figures: Float64Array) {}

  put(value: number): void {
    this.figures[this.at++] = value;
  }

  putEstimate({ mean, low, high }: Estimate): void {
    this.put(mean);
    this.put(low);
    this.put(high);
  }

  putList(values: readonly number[]): void {
    this.put(values.length);
    for (let index = 0; index < values.length; index++) this.put(values[index] as number);
  }

  next(): number {
    return this.figures[this.at++] as number;
  }

  estimate(): Estimate {
    return { mean: this.next(), low: this.next(), high: this.next() };
  }

  list(): Float64Array {
    const length = this.next() | 0;
    this.at += length;
    return this.figures.subarray(this.at - length, this.at);
  }
}

function putFigures(
  cursor: Cursor,
  result: MatchupResult,
  levels: readonly string[],
  events: readonly string[],
): void {
  cursor.put(ENGINES.indexOf(result.engine));
  cursor.put(result.trials ?? 0);
  cursor.put(result.attackerPoints ?? 0);
  cursor.putList(result.kills.distribution);
  cursor.putList(result.damage.distribution);
  cursor.putEstimate(result.kills);
  cursor.putEstimate(result.damage);
  cursor.putEstimate(result.wipe);
  cursor.putEstimate(result.pointsDamaged ?? NOTHING);
  cursor.putEstimate(result.efficiency ?? NOTHING);
  for (const level of levels) cursor.put(result.woundLevels[level] ?? 0);
  for (const event of events) cursor.putEstimate(result.events[event] ?? NOTHING);
}

export function packRows(system: System, results: readonly MatchupResult[]): PackedRows {
  const events = Object.keys(system.events);
  let size = results.length * (FIXED_FIGURES + system.levels.length + 3 * events.length);
  for (const { kills, damage } of results) size += kills.distribution.length + damage.distribution.length;
  const cursor = new Cursor(new Float64Array(size));
  const places = new Map<string, number>();
  const notes: string[] = [];
  for (const result of results) {
    cursor.put(
      obtain(places, result.notes.join(" "), () => notes.push(worthSaying(result.notes).join(" ")) - 1),
    );
    putFigures(cursor, result, system.levels, events);
  }
  const { figures } = cursor;
  return results.some(extrasIn) ? { figures, notes, extras: results.map(extrasIn) } : { figures, notes };
}

const known = (value: Estimate): Estimate | null => (Number.isNaN(value.mean) ? null : value);

export function unpackRows(system: System, { figures, notes, extras }: PackedRows): Row[] {
  const eventCount = Object.keys(system.events).length;
  const cursor = new Cursor(figures);
  const rows: Row[] = [];
  while (cursor.at < figures.length)
    rows.push(nextRow(cursor, notes, system.levels.length, eventCount, extras?.[rows.length]));
  return rows;
}

function nextRow(
  cursor: Cursor,
  texts: readonly string[],
  levelCount: number,
  eventCount: number,
  extras: Extras | undefined,
): Row {
  const notes = texts[cursor.next()] ?? "";
  const engine = ENGINES[cursor.next()] ?? "exact";
  const trials = cursor.next() || null;
  const points = cursor.next();
  const distributions = { kills: cursor.list(), damage: cursor.list() };
  const kills = cursor.estimate();
  const damage = cursor.estimate();
  const wipe = cursor.estimate();
  const pointsDamaged = known(cursor.estimate());
  const efficiency = known(cursor.estimate());
  const levels = doubles(levelCount);
  for (let level = 0; level < levelCount; level++) levels[level] = cursor.next();
  const events = new Array<Estimate>(eventCount);
  for (let event = 0; event < eventCount; event++) events[event] = cursor.estimate();
  return {
    notes,
    engine,
    trials,
    price: points ? exactly(points) : null,
    kills,
    damage,
    share: scaled(damage, 1 / Math.max(1, distributions.damage.length - 1)),
    wipe,
    pointsDamaged,
    efficiency,
    levels,
    events,
    distributions,
    extras,
  };
}
