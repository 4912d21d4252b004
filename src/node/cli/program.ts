import { Command, CommanderError } from "commander";
import { VERSION } from "../../common/version.js";
import { addCheck } from "./check.js";
import { addDiff } from "./diff.js";
import { addDuel } from "./duel.js";
import { addExplain } from "./explain.js";
import { addImport } from "./import.js";
import { addInit } from "./init.js";
import { addOdds } from "./odds.js";
import { addPrice } from "./price.js";
import { addRun } from "./run.js";
import { fail, STATUS } from "./status.js";
import { addSystems } from "./systems.js";

// Each command's file declares its flags, and imports its work only when it is run, so that start-up stays short.
const COMMANDS: readonly ((program: Command) => void)[] = [
  addRun,
  addPrice,
  addDuel,
  addDiff,
  addCheck,
  addExplain,
  addOdds,
  addSystems,
  addImport,
  addInit,
];

export async function main(argv: readonly string[]): Promise<void> {
  const program = new Command("pointsmith")
    .description("Balance and probability analysis for tabletop wargames.")
    .version(VERSION)
    .showHelpAfterError('(Add "--help" for usage.)')
    .exitOverride();
  for (const add of COMMANDS) add(program);
  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (!(error instanceof CommanderError)) fail(error);
    else if (error.exitCode !== 0) process.exitCode = STATUS.badInput;
  }
}
