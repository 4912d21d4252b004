import { inspect } from "node:util";
import { describeProblem, InputError, RuleError } from "../../common/errors.js";
import { withRemedy } from "../../report/command-line.js";
import { locateGameError } from "../games/guard.js";
import { printNote } from "./terminal/output.js";

export const STATUS = { checkFailed: 1, badInput: 2, fault: 70 } as const;

/** Raises the exit status, and never lowers it. */
export function setStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

/** Says what went wrong, and sets the exit status. `file` is named where a problem names no file of its own. */
export function fail(thrown: unknown, file?: string): void {
  const error = locateGameError(thrown);
  if (error instanceof InputError || error instanceof RuleError) {
    const problems = error instanceof InputError ? error.problems : [{ message: error.message }];
    for (const problem of problems)
      printNote(`error: ${withRemedy(describeProblem({ file, ...problem }), problem.remedy)}`);
    if (problems.length > 1) printNote(`${problems.length} problems.`);
    setStatus(STATUS.badInput);
  } else {
    printNote(`error: Pointsmith itself failed${file ? ` on ${file}` : ""}. Please report this.`);
    printNote(inspect(error));
    setStatus(STATUS.fault);
  }
}
