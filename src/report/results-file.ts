import { defineRowFormat } from "../analysis/run/rows.js";
import type { ResultsHeading } from "../matchup/results.js";
import { utf8 } from "./bytes.js";
import type { EncodedRows } from "./rows.js";

/** For a run that writes results.json and no report. */
export const JSON_ROWS = defineRowFormat("rows as JSON", (_, results) => ({
  json: utf8(JSON.stringify(results).slice(1, -1)),
}));

export interface ResultsFile {
  /** The next rows, in matchup order. */
  add(rows: Pick<EncodedRows, "json">): Promise<void>;
  /** Takes the assumptions' sentences. */
  finish(assumptions: readonly string[]): Promise<void>;
}

/**
 * Streams results.json: the very bytes of `JSON.stringify(results)`, and a newline. Nothing is written before
 * the first rows come. If `write` gives a promise it is awaited, so a slow reader holds the run back.
 */
export function openResultsFile(
  heading: ResultsHeading,
  write: (chunk: string | Uint8Array) => unknown,
): ResultsFile {
  let opening: string | undefined = `${JSON.stringify(heading).slice(0, -1)},"results":[`;
  return {
    async add({ json }) {
      if (json.length === 0) return;
      await write(opening ?? ",");
      opening = undefined;
      await write(json);
    },
    async finish(assumptions) {
      await write(`${opening ?? ""}],"assumptions":${JSON.stringify(assumptions)}}\n`);
    },
  };
}
