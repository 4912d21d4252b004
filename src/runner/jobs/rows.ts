import type { Experiment } from "../../experiment/model/experiment.js";
import { matchupAt } from "../../experiment/model/matchups.js";
import { measureBy } from "../../matchup/measure.js";
import { type MatchupNotes, methodFor } from "../../matchup/method.js";
import type { MatchupResult } from "../../matchup/results.js";
import { type EncodedRows, encodeRows } from "../../report/rows.js";
import type { System } from "../../systems/system.js";

/** The forms in which rows can be asked for. Encoding them where they are made spares the main thread. */
export interface RowForms {
  readonly objects: readonly MatchupResult[];
  readonly encoded: EncodedRows;
  readonly json: Pick<EncodedRows, "json">;
}

const FORMS: { [F in keyof RowForms]: (system: System, results: MatchupResult[]) => RowForms[F] } = {
  objects: (_, results) => results,
  encoded: encodeRows,
  json: (_, results) => ({ json: new TextEncoder().encode(JSON.stringify(results).slice(1, -1)) }),
};

/** Consecutive rows of results. */
export interface Batch<F extends keyof RowForms = keyof RowForms> extends Omit<MatchupNotes, "notes"> {
  readonly count: number;
  readonly rows: RowForms[F];
  /** Those of them that are among the experiment's first `PREVIEW_ROWS`, whatever the form. */
  readonly preview: readonly MatchupResult[];
}

export const PREVIEW_ROWS = 60;

export interface RowsOrder {
  readonly from: number;
  readonly to: number;
  readonly form: keyof RowForms;
  readonly simd: boolean;
}

export function batchOf(
  { system }: Experiment,
  form: keyof RowForms,
  from: number,
  results: MatchupResult[],
  briefings: readonly MatchupNotes[],
): Batch {
  return {
    count: results.length,
    rows: FORMS[form](system, results),
    preview: results.slice(0, Math.max(0, PREVIEW_ROWS - from)),
    assumptions: [...new Set(briefings.flatMap(({ assumptions }) => assumptions))],
    warnings: [...new Set(briefings.flatMap(({ warnings }) => warnings))],
  };
}

/** Runs some matchups, each whole. */
export async function rows(experiment: Experiment, { from, to, form, simd }: RowsOrder): Promise<Batch> {
  const settings = { ...experiment, simd };
  const results: MatchupResult[] = [];
  const briefings: MatchupNotes[] = [];
  for (let index = from; index < to; index++) {
    const matchup = matchupAt(experiment, index);
    const method = await methodFor(matchup, settings);
    results.push(await measureBy(method, matchup, settings));
    briefings.push({ notes: method.notes, warnings: method.warnings, assumptions: method.assumptions });
  }
  return batchOf(experiment, form, from, results, briefings);
}
