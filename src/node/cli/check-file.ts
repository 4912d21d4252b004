import { join } from "node:path";
import { type CheckListeners, check as checkExperiment } from "../../analysis/check/check.js";
import type { Check } from "../../analysis/check/types.js";
import { describeProblem, InputError } from "../../common/errors.js";
import { formatNumber } from "../../common/numbers.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { findingsFor, OUTCOME_COLUMNS, outcomeCells, verdictOf } from "../../report/check/words.js";
import { fileNameOf } from "../../report/page/basis.js";
import { loadExperiment } from "../files/load-experiment.js";
import { withScheduler } from "../workers/schedule.js";
import { type CommonFlags, reportFolder, typedFlags } from "./options.js";
import { withProgress } from "./progress.js";
import { fail, STATUS, setStatus } from "./status.js";
import { say, sayJson, warn } from "./terminal.js";

const MOST_LINES = 50;

/** A file that only guards prices need not run in the default situation, as a roster of swordsmen cannot. */
async function load(file: string, flags: CommonFlags): Promise<Experiment> {
  try {
    return await loadExperiment(file, flags);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const mixed = await loadExperiment(file, { ...flags, defaultSituations: "mix" }).catch(() => undefined);
    if (mixed?.expect.every(({ kind }) => kind !== "bounds")) return mixed;
    throw error;
  }
}

/** Each finding after its file and line, as editors and CI logs expect. */
function linesOf(check: Check, list: "failures" | "doubts"): string[] {
  return check.expectations.flatMap(({ file, line, failed, doubtful }, at) => {
    const messages = findingsFor(check[list], at)
      .slice(0, MOST_LINES)
      .map(({ message }) => message);
    const unsaid = (list === "failures" ? failed : doubtful) - messages.length;
    if (unsaid > 0) messages.push(`and ${formatNumber(unsaid)} more like those.`);
    return messages.map((message) => describeProblem({ file, line, message }));
  });
}

async function sayCheck(check: Check): Promise<void> {
  const { sayTable } = await import("./table.js");
  say(`${check.title}\n`);
  sayTable(OUTCOME_COLUMNS, check.expectations.map(outcomeCells));
  say();
  for (const line of linesOf(check, "failures")) say(line);
  say(`${check.passed ? "" : "\n"}${verdictOf(check)}`);
}

export async function checkFile(file: string, flags: CommonFlags): Promise<void> {
  try {
    const experiment = await load(file, flags);
    warn(experiment.warnings);
    const folder = experiment.expect.length > 0 ? reportFolder(file, flags, "-check") : undefined;
    const check = await withProgress(experiment.title, async (onProgress) => {
      const work = (listeners: CheckListeners) =>
        withScheduler({ workers: flags.workers, onProgress }, (scheduler) =>
          checkExperiment(experiment, scheduler, { ...flags, ...listeners }),
        );
      if (folder === undefined) return work({});
      const command = ["check", fileNameOf(experiment), ...typedFlags(flags)];
      return (await import("../../report/check/report.js")).reportCheck(
        folder,
        { experiment, command, png: flags.png },
        work,
      );
    });
    warn(linesOf(check, "doubts"));
    if (!check.passed) setStatus(STATUS.checkFailed);
    if (flags.json || folder === undefined) return sayJson(check);
    await sayCheck(check);
    say(`Report: ${join(folder, "index.html")}`);
  } catch (error) {
    fail(error, file);
  }
}
