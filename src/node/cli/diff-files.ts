import { basename, dirname, join, resolve } from "node:path";
import type { DiffListeners } from "../../analysis/diff/compare.js";
import { diff as diffSides } from "../../analysis/diff/diff.js";
import { diffInputOf } from "../../analysis/diff/input.js";
import type { Diff } from "../../analysis/diff/types.js";
import { InputError } from "../../common/errors.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { RESULTS_FILE } from "../../import/results/read-results.js";
import type { SavedResults } from "../../matchup/results.js";
import { diffTables } from "../../report/diff/tables.js";
import { summaryOf } from "../../report/diff/words.js";
import { openExperimentOrResults } from "../files/read-results.js";
import { withScheduler } from "../workers/schedule.js";
import { type CommonFlags, reportFolder, typedFlags } from "./options.js";
import { withProgress } from "./progress.js";
import { say, sayJson, warn } from "./terminal.js";

export interface DiffFlags extends CommonFlags {
  readonly prices?: boolean;
}

type Opened = Experiment | SavedResults;

const MOST_ROWS = 8;
const MOST_MEASURES = 3;

/** The problems of both files are told together. */
async function openBoth(paths: readonly string[], flags: DiffFlags): Promise<[Opened, Opened]> {
  const opened: Opened[] = [];
  const failures: InputError[] = [];
  for (const path of paths) {
    try {
      opened.push(await openExperimentOrResults(path, flags));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      failures.push(error);
    }
  }
  if (failures.length > 0) throw new InputError(failures.flatMap(({ problems }) => problems));
  return opened as [Opened, Opened];
}

/** A report's results.json goes by the name of its folder, which is its experiment's. */
const namesake = (path: string, opened: Opened): string =>
  "file" in opened && basename(opened.file) === RESULTS_FILE
    ? `${basename(dirname(resolve(opened.file)))}.json`
    : path;

async function sayDiff(diff: Diff): Promise<void> {
  const { sayTable } = await import("./table.js");
  say(diff.after.title);
  for (const { title, note, columns, rows } of diffTables(diff, MOST_ROWS, MOST_MEASURES)) {
    say(`\n${title}`);
    sayTable(columns, rows);
    if (note) say(note);
  }
  say();
  for (const sentence of [...summaryOf(diff), ...diff.notes]) say(sentence);
}

export async function diffFiles(old: string, now: string, flags: DiffFlags): Promise<void> {
  const versions = await openBoth([old, now], flags);
  for (const version of versions) if ("warnings" in version) warn(version.warnings);
  const sides = [diffInputOf(versions[0]), diffInputOf(versions[1])] as const;
  const folder = reportFolder(namesake(now, versions[1]), flags, "-diff");
  const diff = await withProgress(versions[1].title, async (onProgress) => {
    const work = (listeners: DiffListeners) =>
      withScheduler({ workers: flags.workers, onProgress }, (scheduler) =>
        diffSides(sides, scheduler, { ...flags, ...listeners }),
      );
    if (folder === undefined) return work({});
    const prices = flags.prices === undefined ? [] : [flags.prices ? "--prices" : "--no-prices"];
    const command = ["diff", old, now, ...typedFlags(flags), ...prices];
    return (await import("../../report/diff/report.js")).reportDiff(
      folder,
      { sides, command, png: flags.png },
      work,
    );
  });
  if (flags.json || folder === undefined) return sayJson(diff);
  await sayDiff(diff);
  say(`Report: ${join(folder, "index.html")}`);
}
