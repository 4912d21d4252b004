import { defineRowFormat } from "../../analysis/run/rows.js";
import { mapped } from "../../common/arrays.js";
import { snakeCase } from "../../common/words.js";
import { EXTRA_GROUPS, type Extras, extrasIn } from "../../matchup/extras.js";
import type { Estimate, MatchupResult, Spread } from "../../matchup/results.js";
import type { System } from "../../systems/system.js";
import { ByteBuffer, Piece, utf8 } from "../bytes.js";
import { csvLines, csvText } from "../csv.js";
import { csvNameOf, extraHeaders } from "./extra-columns.js";
import { type PackedRows, packRows } from "./figures.js";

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

export function summaryHeader({ levels, events }: System, extraKeys: readonly string[] = []): string {
  const estimate = (name: string): string[] => ["mean", "low", "high"].map((part) => `${name}_${part}`);
  return csvLines([
    [
      ...["attacker", "target", "situation", "engine", "trials", "attacker_points", "target_points"],
      ...["kills", "damage"].flatMap((name) => [...estimate(name), `${name}_sd`]),
      ...["wipe", "points_damaged", "efficiency"].flatMap(estimate),
      ...inKeyOrder(levels).map((level) => `wound_levels_${snakeCase(level)}`),
      ...Object.keys(events).flatMap((event) => estimate(`events_${snakeCase(event)}`)),
      "notes",
      ...extraHeaders(extraKeys),
    ],
  ]);
}

export const DISTRIBUTIONS_HEADER = "attacker,target,situation,measure,value,probability\n";

interface Quoted {
  readonly json: Piece;
  readonly csv: Piece;
}

const MOST_QUOTED = 20_000;
const quotations = new Map<string, Quoted>();

function quoted(text: string): Quoted {
  let both = quotations.get(text);
  if (!both) {
    if (quotations.size >= MOST_QUOTED) quotations.clear();
    both = { json: new Piece(JSON.stringify(text)), csv: new Piece(csvText(text)) };
    quotations.set(text, both);
  }
  return both;
}

const piecesOf = <K extends string>(texts: Record<K, string>) =>
  Object.fromEntries(Object.entries<string>(texts).map(([key, text]) => [key, new Piece(text)])) as Record<
    K,
    Piece
  >;

const SIGN = piecesOf({
  comma: ",",
  newline: "\n",
  null: "null",
  endList: "]",
  endMap: "}",
  noEstimate: ",,,",
});

/** What comes before each value in a row's JSON. */
const BEFORE = piecesOf({
  attacker: '{"attacker":',
  target: ',"target":',
  situation: ',"situation":',
  engine: ',"engine":',
  trials: ',"trials":',
  attackerPoints: ',"attackerPoints":',
  targetPoints: ',"targetPoints":',
  kills: ',"kills":',
  damage: ',"damage":',
  wipe: ',"wipe":',
  pointsDamaged: ',"pointsDamaged":',
  efficiency: ',"efficiency":',
  woundLevels: ',"woundLevels":{',
  events: '},"events":{',
  notes: '},"notes":[',
  mean: '{"mean":',
  low: ',"low":',
  high: ',"high":',
  sd: ',"sd":',
  distribution: ',"distribution":[',
});

const MEASURE_CELL = piecesOf({ kills: "kills,", damage: "damage," });

/** Writes each number to every file at once, because turning it into text is most of the work. */
class RowWriter {
  readonly json = new ByteBuffer();
  readonly summary = new ByteBuffer();
  readonly distributions = new ByteBuffer();

  text(key: Piece, text: string): void {
    const { json, csv } = quoted(text);
    this.json.piece(key).piece(json);
    this.summary.piece(csv).piece(SIGN.comma);
  }

  number(key: Piece, value: number | null): void {
    const { json, summary } = this;
    const start = json.piece(key).length;
    if (value === null) json.piece(SIGN.null);
    else summary.copy(json, start, json.number(value).length);
    summary.piece(SIGN.comma);
  }

  /** Leaves the JSON object open. */
  private interval({ mean, low, high }: Estimate): void {
    const { json, summary } = this;
    const start = summary.length;
    this.number(BEFORE.mean, mean);
    if (low === mean && high === mean) {
      const end = summary.length;
      json.piece(BEFORE.low).copy(summary, start, end - 1);
      json.piece(BEFORE.high).copy(summary, start, end - 1);
      summary.copy(summary, start, end).copy(summary, start, end);
    } else {
      this.number(BEFORE.low, low);
      this.number(BEFORE.high, high);
    }
  }

  estimate(key: Piece, estimate: Estimate | null): void {
    this.json.piece(key);
    if (estimate) this.interval(estimate);
    else this.summary.piece(SIGN.noEstimate);
    this.json.piece(estimate ? SIGN.endMap : SIGN.null);
  }

  /** The row's names lie in `summary`, from `namesFrom` up to `namesTo`. */
  spread(key: Piece, measure: Piece, spread: Spread, namesFrom: number, namesTo: number): void {
    const { json, summary, distributions } = this;
    const { distribution } = spread;
    json.piece(key);
    this.interval(spread);
    this.number(BEFORE.sd, spread.sd);
    for (let value = 0; value < distribution.length; value++) {
      const start = json.piece(value > 0 ? SIGN.comma : BEFORE.distribution).length;
      json.number(distribution[value] as number);
      distributions.copy(summary, namesFrom, namesTo).piece(measure).number(value).piece(SIGN.comma);
      distributions.copy(json, start, json.length).piece(SIGN.newline);
    }
    json.piece(SIGN.endList).piece(SIGN.endMap);
  }

  notes(notes: readonly string[]): void {
    const { json } = this;
    json.piece(BEFORE.notes);
    for (let place = 0; place < notes.length; place++) {
      if (place > 0) json.piece(SIGN.comma);
      json.piece(quoted(notes[place] as string).json);
    }
    json.piece(SIGN.endList);
    this.summary.piece(quoted(notes.join(" ")).csv).piece(SIGN.newline);
  }

  /** Their cells in summary.csv are added later, where it is known which columns the experiment has. */
  extras(result: MatchupResult, extras: Extras): void {
    for (const key of ["attackerDamage", ...EXTRA_GROUPS] as const)
      if (result[key]) this.json.add(utf8(`,"${key}":${JSON.stringify(result[key])}`));
    for (const [key, { distribution = [] }] of Object.entries(extras)) {
      const names = [result.attacker, result.target, result.situation, csvNameOf(key)].map(csvText).join(",");
      this.distributions.add(
        utf8(distribution.map((chance, value) => `${names},${value},${chance}\n`).join("")),
      );
    }
  }

  row(result: MatchupResult, levels: readonly Key[], events: readonly Key[]): void {
    const { json, summary } = this;
    if (json.length > 0) json.piece(SIGN.comma);
    const namesFrom = summary.length;
    this.text(BEFORE.attacker, result.attacker);
    this.text(BEFORE.target, result.target);
    this.text(BEFORE.situation, result.situation);
    const namesTo = summary.length;
    this.text(BEFORE.engine, result.engine);
    this.number(BEFORE.trials, result.trials);
    this.number(BEFORE.attackerPoints, result.attackerPoints);
    this.number(BEFORE.targetPoints, result.targetPoints);
    this.spread(BEFORE.kills, MEASURE_CELL.kills, result.kills, namesFrom, namesTo);
    this.spread(BEFORE.damage, MEASURE_CELL.damage, result.damage, namesFrom, namesTo);
    this.estimate(BEFORE.wipe, result.wipe);
    this.estimate(BEFORE.pointsDamaged, result.pointsDamaged);
    this.estimate(BEFORE.efficiency, result.efficiency);
    json.piece(BEFORE.woundLevels);
    for (const { name, key } of levels) this.number(key, result.woundLevels[name] ?? null);
    json.piece(BEFORE.events);
    for (const { name, key } of events) this.estimate(key, result.events[name] ?? null);
    this.notes(result.notes);
    const extras = extrasIn(result);
    if (extras) this.extras(result, extras);
    json.piece(SIGN.endMap);
  }
}

interface Key {
  readonly name: string;
  readonly key: Piece;
}

const keysOf = (names: readonly string[]): Key[] =>
  mapped(names, (name, index) => ({
    name,
    key: new Piece(`${index > 0 ? "," : ""}${JSON.stringify(name)}:`),
  }));

/** The last batch's writer, whose buffers have grown to a batch's size. One that failed midway is not kept. */
let spare: RowWriter | undefined;

/** The JSON is what `JSON.stringify` gives for each row. */
export function encodeRows(system: System, results: readonly MatchupResult[]): EncodedRows {
  const levels = keysOf(inKeyOrder(system.levels));
  const events = keysOf(Object.keys(system.events));
  const writer = spare ?? new RowWriter();
  spare = undefined;
  for (const result of results) writer.row(result, levels, events);
  const { json, summary, distributions } = writer;
  const texts = { json: json.take(), summary: summary.take(), distributions: distributions.take() };
  spare = writer;
  return { count: results.length, ...texts, ...packRows(system, results) };
}

export const REPORT_ROWS = defineRowFormat("rows for a report", encodeRows);
