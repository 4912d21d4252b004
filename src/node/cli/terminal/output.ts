import { describeProblem, type Problem } from "../../../common/errors.js";

/** Users' text with its control characters made visible, so that it cannot drive the terminal. */
export const printable = (text: string): string =>
  text.replace(/[^\P{Cc}\n]/gu, (letter) =>
    letter === "\t" ? " " : `\\x${letter.charCodeAt(0).toString(16)}`,
  );

/** A line for standard output. */
export function printLine(line = ""): void {
  process.stdout.write(`${printable(line)}\n`);
}

/** A value as one line of JSON on standard output. */
export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

/** A line for standard error, where progress, warnings and errors go. */
export function printNote(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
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
