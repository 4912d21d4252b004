import type { Estimate, MatchupResult, Spread } from "../analysis/results.js";
import type { System } from "../systems/system.js";
import { csvLines, csvText } from "./csv.js";
import { type PackedRows, packRows } from "./run/figures.js";
import { snakeCase } from "./words.js";

/** Consecutive rows of results, as UTF-8 for each file that holds them, and as figures for the page. */
export interface EncodedRows extends PackedRows {
  readonly count: number;
  /** The rows' JSON, joined by commas. */
  readonly json: Uint8Array;
  readonly summary: Uint8Array;
  readonly distributions: Uint8Array;
}

/** As an object would hold them: names such as `2` come first. */
const inKeyOrder = (names: readonly string[]): string[] =>
  Object.keys(Object.fromEntries(names.map((name) => [name, 0])));

export function summaryHeader({ levels, events }: System): string {
  const estimate = (name: string): string[] => ["mean", "low", "high"].map((part) => `${name}_${part}`);
  return csvLines([
    [
      ...["attacker", "target", "situation", "engine", "trials", "attacker_points", "target_points"],
      ...["kills", "damage"].flatMap((name) => [...estimate(name), `${name}_sd`]),
      ...["wipe", "points_damaged", "efficiency"].flatMap(estimate),
      ...inKeyOrder(levels).map((level) => `wound_levels_${snakeCase(level)}`),
      ...Object.keys(events).flatMap((event) => estimate(`events_${snakeCase(event)}`)),
      "notes",
    ],
  ]);
}

export const DISTRIBUTIONS_HEADER = "attacker,target,situation,measure,value,probability\n";

interface Quoted {
  readonly json: string;
  readonly csv: string;
}

const MOST_QUOTED = 20_000;
const quotations = new Map<string, Quoted>();

function quoted(text: string): Quoted {
  let both = quotations.get(text);
  if (!both) {
    if (quotations.size >= MOST_QUOTED) quotations.clear();
    both = { json: JSON.stringify(text), csv: csvText(text) };
    quotations.set(text, both);
  }
  return both;
}

/** Writes each number to every file at once, because turning it into text is most of the work. */
class RowWriter {
  json = "";
  summary = "";
  distributions = "";

  text(key: string, text: string): void {
    const { json, csv } = quoted(text);
    this.json += key + json;
    this.summary += `${csv},`;
  }

  number(key: string, value: number | null): void {
    const text = value === null ? "" : `${value}`;
    this.json += key + (text || "null");
    this.summary += `${text},`;
  }

  /** Leaves the JSON object open. */
  #interval(key: string, { mean, low, high }: Estimate): void {
    const middle = `${mean}`;
    const from = low === mean ? middle : `${low}`;
    const to = high === mean ? middle : `${high}`;
    this.json += `${key}{"mean":${middle},"low":${from},"high":${to}`;
    this.summary += `${middle},${from},${to},`;
  }

  estimate(key: string, estimate: Estimate | null): void {
    if (estimate) this.#interval(key, estimate);
    else this.summary += ",,,";
    this.json += estimate ? "}" : `${key}null`;
  }

  spread(key: string, spread: Spread, lineStart: string): void {
    this.#interval(key, spread);
    this.number(',"sd":', spread.sd);
    const { distribution } = spread;
    let [list, lines] = ["", ""];
    for (let value = 0; value < distribution.length; value++) {
      const chance = `${distribution[value]}`;
      list += value === 0 ? chance : `,${chance}`;
      lines += `${lineStart}${value},${chance}\n`;
    }
    this.json += `,"distribution":[${list}]}`;
    this.distributions += lines;
  }
}

const keysOf = (names: readonly string[]): (readonly [string, string])[] =>
  names.map((name, index) => [name, `${index > 0 ? "," : ""}${JSON.stringify(name)}:`]);

/** The JSON is what `JSON.stringify` gives for each row. */
export function encodeRows(system: System, results: readonly MatchupResult[]): EncodedRows {
  const levels = keysOf(inKeyOrder(system.levels));
  const events = keysOf(Object.keys(system.events));
  const writer = new RowWriter();
  for (const [index, result] of results.entries()) {
    const { attacker, target, situation, notes } = result;
    const names = [attacker, target, situation].map((name) => quoted(name).csv).join(",");
    writer.text(index > 0 ? ',{"attacker":' : '{"attacker":', attacker);
    writer.text(',"target":', target);
    writer.text(',"situation":', situation);
    writer.text(',"engine":', result.engine);
    writer.number(',"trials":', result.trials);
    writer.number(',"attackerPoints":', result.attackerPoints);
    writer.number(',"targetPoints":', result.targetPoints);
    writer.spread(',"kills":', result.kills, `${names},kills,`);
    writer.spread(',"damage":', result.damage, `${names},damage,`);
    writer.estimate(',"wipe":', result.wipe);
    writer.estimate(',"pointsDamaged":', result.pointsDamaged);
    writer.estimate(',"efficiency":', result.efficiency);
    writer.json += ',"woundLevels":{';
    for (const [level, key] of levels) writer.number(key, result.woundLevels[level] ?? null);
    writer.json += '},"events":{';
    for (const [event, key] of events) writer.estimate(key, result.events[event] ?? null);
    writer.json += `},"notes":${JSON.stringify(notes)}}`;
    writer.summary += `${quoted(notes.join(" ")).csv}\n`;
  }
  const encoder = new TextEncoder();
  return {
    count: results.length,
    json: encoder.encode(writer.json),
    summary: encoder.encode(writer.summary),
    distributions: encoder.encode(writer.distributions),
    ...packRows(system, results),
  };
}
