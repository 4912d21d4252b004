import { basename, extname, join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { LIMITS } from "../../common/limits.js";
import { ENGINES, type Engine } from "../../experiment/model/experiment.js";
import { type Kind, Refusal } from "../../fields/field.js";
import { choice, wholeNumber } from "../../fields/kinds.js";
import { precision } from "../../fields/percentages.js";

const MOST_WORKERS = 256;

export const ALLOW_CODE = "let an experiment load a game written in JavaScript";

/** Reads a flag's value as the same kind of value is read in a file. */
export const parseAs =
  <T>(kind: Kind<T>) =>
  (typed: string): T => {
    try {
      return kind.read(typed);
    } catch (error) {
      throw error instanceof Refusal ? new InvalidArgumentError(error.message.replace(/^f/, "F")) : error;
    }
  };

/** The flags of every command that runs an experiment and writes a report. */
export interface CommonFlags {
  readonly out?: string;
  readonly engine?: Engine;
  readonly trials?: number;
  readonly seed?: number;
  readonly workers?: number;
  readonly precision?: number;
  readonly allowCode?: boolean;
  readonly png?: boolean;
  readonly json?: boolean;
}

export const addCommonFlags = (command: Command): Command =>
  command
    .option("--out <dir>", "the folder that holds reports (default: reports)")
    .option("--engine <engine>", ENGINES.join(", "), parseAs(choice(ENGINES)))
    .option("--trials <n>", "trials for each matchup", parseAs(wholeNumber({ min: 1, max: LIMITS.trials })))
    .option("--seed <n>", "the seed of the dice", parseAs(wholeNumber({ max: Number.MAX_SAFE_INTEGER })))
    .option(
      "--workers <n>",
      "worker threads (default: as the job needs)",
      parseAs(wholeNumber({ min: 1, max: MOST_WORKERS })),
    )
    .option(
      "--precision <share>",
      "stop a matchup once its mean damage is known this closely, as 0.5%",
      parseAs(precision),
    )
    .option("--allow-code", ALLOW_CODE)
    .option("--png", "draw each chart as PNG too")
    .option("--json", "print JSON, and write a report only if --out is given");

export const addOnlyAndWatch = (command: Command): Command =>
  command
    .option(
      "--only <name>",
      "keep only this attacker, target or situation; may be repeated",
      (name: string, earlier: string[] = []) => [...earlier, name],
    )
    .option("--watch", "run again whenever the experiment or one of its sheets is saved");

/** The name of a file's report folder. A name of dots alone would point outside the folder of reports. */
export const baseNameOf = (file: string): string =>
  basename(file, extname(file)).replace(/^\.*$/, (dots) => `${"_".repeat(dots.length)}report`);

/** Where a command's report goes, such as `reports/army-price`; `undefined` if none is wanted. */
export function reportFolder(
  file: string,
  { out, json }: Pick<CommonFlags, "out" | "json">,
  suffix = "",
): string | undefined {
  return json && out === undefined ? undefined : join(out ?? "reports", `${baseNameOf(file)}${suffix}`);
}

/** The flags that were given and could change a figure, as they would be typed again. */
export function typedFlags({ engine, trials, seed, precision: share, allowCode }: CommonFlags): string[] {
  const values = { engine, trials, seed, precision: share === undefined ? share : precision.write(share) };
  return [
    ...Object.entries(values).flatMap(([flag, value]) =>
      value === undefined ? [] : [`--${flag}`, `${value}`],
    ),
    ...(allowCode ? ["--allow-code"] : []),
  ];
}
