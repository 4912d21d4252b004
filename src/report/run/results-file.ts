import { headingOf } from "../../analysis/heading.js";
import { defineRowFormat } from "../../analysis/run/rows.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { utf8 } from "../bytes.js";
import type { Chunk } from "../sink.js";
import type { EncodedRows } from "./rows.js";

/** For a run that writes results.json and no report. */
export const JSON_ROWS = defineRowFormat("rows as JSON", (_, results) => ({
  json: utf8(JSON.stringify(results).slice(1, -1)),
}));

export interface ResultsFile {
  /** The next rows, in matchup order. */
  add(rows: Pick<EncodedRows, "json">): void;
  /** Takes the assumptions' sentences. */
  finish(assumptions: readonly string[]): void;
}

/** Streams results.json: the very bytes of `JSON.stringify(results)`, and a newline. */
export function openResultsFile(experiment: Experiment, write: (chunk: Chunk) => void): ResultsFile {
  write(`${JSON.stringify(headingOf(experiment)).slice(0, -1)},"results":[`);
  let isFirst = true;
  return {
    add({ json }) {
      if (json.length === 0) return;
      if (!isFirst) write(",");
      isFirst = false;
      write(json);
    },
    finish: (assumptions) => write(`],"assumptions":${JSON.stringify(assumptions)}}\n`),
  };
}
