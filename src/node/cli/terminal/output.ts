import { describeProblem, type Problem } from "../../../common/errors.js";
import type { Chunk } from "../../../report/sink.js";
import { type StreamName, supervisor } from "../../supervisor.js";

/** Users' text with its control characters made visible, so that it cannot drive the terminal. */
export const printable = (text: string): string =>
  text.replace(/[^\P{Cc}\n]/gu, (letter) =>
    letter === "\t" ? " " : `\\x${letter.charCodeAt(0).toString(16)}`,
  );

/** Writes text as it is. */
export function write(stream: StreamName, chunk: string): void {
  if (supervisor) supervisor.send({ kind: "write", stream, chunk });
  else process[stream].write(chunk);
}

/** A piece of a long output. It waits for a slow reader. */
export const printChunk = (chunk: Chunk): Promise<unknown> =>
  supervisor?.sendAndWait({ kind: "write", stream: "stdout", chunk }) ??
  new Promise((done) => process.stdout.write(chunk, done));

/** `undefined` if the stream is not a terminal. */
export const terminalWidth = (stream: StreamName): number | undefined =>
  supervisor ? supervisor.terminals[stream] : process[stream].columns;

/** A line for standard output. */
export function printLine(line = ""): void {
  write("stdout", `${printable(line)}\n`);
}

/** A value as one line of JSON on standard output. */
export function printJson(value: unknown): void {
  write("stdout", `${JSON.stringify(value)}\n`);
}

/** A line for standard error, where progress, warnings and errors go. */
export function printNote(line: string): void {
  write("stderr", `${printable(line)}\n`);
}

export function warn(warnings: readonly (Problem | string)[], file?: string): void {
  for (const warning of warnings) {
    printNote(
      `warning: ${describeProblem({ file, ...(typeof warning === "string" ? { message: warning } : warning) })}`,
    );
  }
}

const MOST_WARNINGS = 20;

/** As many of an analysis's warnings as are worth printing. */
export function firstWarnings(warnings: readonly string[]): string[] {
  const left = warnings.length - MOST_WARNINGS;
  return [...warnings.slice(0, MOST_WARNINGS), ...(left > 0 ? [`and ${left} more, in the results.`] : [])];
}

/** Work that is shorter than this shows no bar. */
const QUIET_MILLISECONDS = 700;

/** Does some work that reports the share of it done. On a terminal, long work shows a bar with the time left. */
export async function withProgress<T>(
  label: string,
  work: (onProgress: (share: number) => void) => Promise<T>,
): Promise<T> {
  if (terminalWidth("stderr") === undefined) return work(() => {});
  const began = performance.now();
  try {
    return await work((share) => {
      const progress = { label: printable(label), share, milliseconds: performance.now() - began };
      if (progress.milliseconds >= QUIET_MILLISECONDS) supervisor?.send({ kind: "progress", progress });
    });
  } finally {
    supervisor?.send({ kind: "progress" });
  }
}
