import { CommanderError, InvalidArgumentError, Command as Parser } from "commander";
import { VERSION } from "../../common/version.js";
import { Refusal } from "../../fields/field.js";
import { flagName } from "../../report/command-line.js";
import type { Command, Flag, OnFile } from "./command.js";
import { CHECK } from "./commands/check.js";
import { DIFF } from "./commands/diff.js";
import { DUEL } from "./commands/duel.js";
import { EXPLAIN } from "./commands/explain.js";
import { IMPORT } from "./commands/import.js";
import { INIT } from "./commands/init.js";
import { ODDS } from "./commands/odds.js";
import { PRICE } from "./commands/price.js";
import { RUN } from "./commands/run.js";
import { SYSTEMS } from "./commands/systems.js";
import { fail, STATUS, setStatus } from "./status.js";

type AnyCommand = Command<readonly unknown[], object>;

/** In the order in which help lists them. */
export const COMMANDS: readonly AnyCommand[] = [
  RUN,
  PRICE,
  DUEL,
  DIFF,
  CHECK,
  EXPLAIN,
  ODDS,
  SYSTEMS,
  IMPORT,
  INIT,
];

function readValue({ kind, collect }: Flag, typed: string, earlier: unknown): unknown {
  try {
    return collect?.(typed, earlier) ?? kind?.read(typed) ?? typed;
  } catch (error) {
    throw error instanceof Refusal ? new InvalidArgumentError(error.message.replace(/^f/, "F")) : error;
  }
}

function addFlag(parser: Parser, name: string, flag: Flag): void {
  const { value, help = "", helpForNo } = flag;
  if (value) parser.option(`--${name} <${value}>`, help, (typed, earlier) => readValue(flag, typed, earlier));
  else if (help) parser.option(`--${name}`, help);
  if (helpForNo) parser.option(`--no-${name}`, helpForNo);
}

async function perform(command: AnyCommand, parser: Parser): Promise<void> {
  const args = parser.processedArgs;
  const typed = Object.entries(parser.opts()).filter(([key]) => parser.getOptionValueSource(key) === "cli");
  const flags = Object.fromEntries(typed);
  command.checkArgs?.(args);
  const once = (onFile?: OnFile) => command.action(args, { ...flags, onFile });
  await (flags.watch ? (await import("./watch.js")).watch(once) : once());
}

function addCommand(program: Parser, command: AnyCommand): void {
  const parser = program.command(command.name).description(command.description);
  for (const [usage, help] of Object.entries(command.args)) parser.argument(usage, help);
  for (const [key, flag] of Object.entries(command.flags as Record<string, Flag>))
    addFlag(parser, flagName(key), flag);
  parser.allowUnknownOption(command.argsMayBeNegative ?? false).action(() => perform(command, parser));
}

export async function main(argv: readonly string[]): Promise<void> {
  const program = new Parser("pointsmith")
    .description("Balance and probability analysis for tabletop wargames.")
    .version(VERSION)
    .showHelpAfterError('(Add "--help" for usage.)')
    .exitOverride();
  for (const command of COMMANDS) addCommand(program, command);
  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (!(error instanceof CommanderError)) fail(error);
    else if (error.exitCode !== 0) setStatus(STATUS.badInput);
  }
}
