import type { Command } from "commander";
import type { DiffFlags } from "./diff-files.js";
import { addCommonFlags } from "./options.js";

export function addDiff(program: Command): void {
  const command = program
    .command("diff")
    .description("show what changed between two versions")
    .argument("<old>", "an experiment, a saved results.json, or a report folder")
    .argument("<new>", "another, of any of those kinds");
  addCommonFlags(command)
    .option("--prices", "compare fair prices even for a very large roster")
    .option("--no-prices", "do not compare fair prices")
    .action(async (old: string, now: string, flags: DiffFlags) =>
      (await import("./diff-files.js")).diffFiles(old, now, flags),
    );
}
