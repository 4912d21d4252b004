import type { Command } from "commander";
import { InputError } from "../../common/errors.js";
import type { ReportSummary } from "../../report/run-report.js";
import { addCommonFlags, addOnlyAndWatch, baseNameOf, type CommonFlags } from "./options.js";
import { fail } from "./status.js";
import { say, warn } from "./terminal.js";
import type { OnFile } from "./watch.js";

interface RunFlags extends CommonFlags {
  readonly only?: readonly string[];
  readonly watch?: boolean;
}

/** Letter case is ignored, as some file systems ignore it. */
function refuseSharedNames(files: readonly string[]): void {
  const first = new Map<string, string>();
  const problems = files.flatMap((file) => {
    const name = baseNameOf(file).normalize("NFC").toLowerCase();
    const earlier = first.get(name);
    first.set(name, earlier ?? file);
    const message = `it has the same base name as ${earlier}, so they would share a report. Rename one, or run them apart.`;
    return earlier === undefined ? [] : [{ file, message }];
  });
  if (problems.length > 0) throw new InputError(problems);
}

async function runOnce(files: readonly string[], flags: RunFlags, onFile?: OnFile): Promise<void> {
  const [{ loadExperiment }, { runFile }] = await Promise.all([
    import("../files/load-experiment.js"),
    import("./run-file.js"),
  ]);
  const summaries: ReportSummary[] = [];
  for (const [index, file] of files.entries()) {
    if (index > 0 && !flags.json) say();
    try {
      const summary = await runFile(file, await loadExperiment(file, { ...flags, onFile }), flags);
      if (summary) summaries.push(summary);
    } catch (error) {
      fail(error, file);
    }
  }
  if (files.length < 2 || summaries.length === 0) return;
  const { writeBatchIndex } = await import("../../report/batch-index.js");
  try {
    const page = await writeBatchIndex(flags.out ?? "reports", summaries);
    if (!flags.json) say(`\nAll reports: ${page}`);
  } catch (error) {
    // The reports are written by now, so the run has not failed.
    if (!(error instanceof InputError)) throw error;
    warn(error.problems);
  }
}

async function run(files: readonly string[], flags: RunFlags): Promise<void> {
  refuseSharedNames(files);
  if (!flags.watch) return runOnce(files, flags);
  const { watch } = await import("./watch.js");
  await watch((onFile) => runOnce(files, flags, onFile));
}

export function addRun(program: Command): void {
  const command = program
    .command("run")
    .description("run experiments, and write their reports")
    .argument("<file...>", "experiments, in YAML or JSON");
  addOnlyAndWatch(addCommonFlags(command)).action(run);
}
