import type { Command } from "commander";
import { addCommonFlags, type CommonFlags } from "./options.js";

export function addCheck(program: Command): void {
  const command = program
    .command("check")
    .description('hold an experiment to its "expect" list, and exit 1 if any fails')
    .argument("<file>", "an experiment, in YAML or JSON");
  addCommonFlags(command).action(async (file: string, flags: CommonFlags) =>
    (await import("./check-file.js")).checkFile(file, flags),
  );
}
