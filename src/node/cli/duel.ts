import type { Command } from "commander";
import { type DuelOptions, OPTION_KINDS } from "../../analysis/duel/options.js";
import { addCommonFlags, type CommonFlags, parseAs } from "./options.js";
import { fail } from "./status.js";

export interface DuelFlags extends CommonFlags, DuelOptions {}

export function addDuel(program: Command): void {
  const command = program
    .command("duel")
    .description("have two units fight to the end, or every pair")
    .argument("<file>", "an experiment")
    .argument("[A]", "a unit or an attacker")
    .argument("[B]", "another, or the same; with neither, every pair fights")
    .option("--situation <name>", "one of the file's situations (default: its fight, or all by weight)")
    .option(
      "--first <side>",
      "who has the first turn: a, b or either (default: either; with --budget, a random order)",
      parseAs(OPTION_KINDS.first),
    )
    .option(
      "--rounds <n>",
      "the rounds after which a fight is a draw (default: 20)",
      parseAs(OPTION_KINDS.rounds),
    )
    .option(
      "--budget <points>",
      "give each side as many of its unit as this buys",
      parseAs(OPTION_KINDS.budget),
    );
  addCommonFlags(command).action(
    async (file: string, a: string | undefined, b: string | undefined, flags: DuelFlags) => {
      if (a !== undefined && b === undefined)
        command.error("error: name two units, or none to have every pair fight");
      try {
        const { runDuel } = await import("./duel-run.js");
        await runDuel(file, a === undefined || b === undefined ? undefined : [a, b], flags);
      } catch (error) {
        fail(error, file);
      }
    },
  );
}
