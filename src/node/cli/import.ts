import { type Command, InvalidArgumentError } from "commander";
import type { ImportResult } from "../../import/imported.js";
import { say, sayJson, tell, warn } from "./terminal.js";

interface ImportFlags {
  readonly out?: string;
  readonly system?: string;
  readonly column?: readonly (readonly [string, string])[];
  readonly force?: boolean;
  readonly json?: boolean;
}

function addColumn(typed: string, earlier: ImportFlags["column"] = []): ImportFlags["column"] {
  const [, header, field] = /^(.+)=([^=]+)$/.exec(typed) ?? [];
  if (!header || !field)
    throw new InvalidArgumentError('Expected HEADER=FIELD, such as "Hit points=wounds".');
  return [...earlier, [header, field]];
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

function tellCounts({ counts, skipped }: ImportResult): void {
  const notes =
    counts.withUnmodelled === 0 ? "" : ` See "unmodelled" in ${counted(counts.withUnmodelled, "profile")}.`;
  tell(`Read ${counted(counts.units, "unit")} and ${counted(counts.weapons, "weapon")}.${notes}`);
  tell(`Skipped ${skipped.length}${skipped.length === 0 ? "." : ":"}`);
  for (const reason of new Set(skipped.map((each) => each.reason))) {
    const alike = skipped.filter((each) => each.reason === reason);
    const plain = alike.filter(({ detail }) => !detail).map(({ name }) => name);
    tell(`  ${alike.length} ${reason}${plain.length > 0 ? `: ${plain.join(", ")}` : ":"}`);
    for (const { name, detail } of alike) if (detail) tell(`    ${name}: ${detail}`);
  }
}

async function runImport(
  files: string[],
  { out, system, column = [], force = false, json }: ImportFlags,
): Promise<void> {
  const { importFiles } = await import("../files/import-files.js");
  const result = await importFiles(files, { system, columns: Object.fromEntries(column) });
  if (out !== undefined) {
    const { withChecksum, writeImport } = await import("../files/write-import.js");
    const isJson = json || /\.json$/i.test(out);
    writeImport(
      out,
      isJson ? `${JSON.stringify(result.experiment, null, 2)}\n` : withChecksum(result.yaml),
      files,
      force,
    );
  }
  if (json) sayJson(result.experiment);
  else if (out === undefined) say(result.yaml.trimEnd());
  warn(result.warnings);
  if (out !== undefined) tell(`Wrote ${out}`);
  tellCounts(result);
}

export function addImport(program: Command): void {
  program
    .command("import")
    .description("make an experiment from BattleScribe files, Wahapedia's export or sheets")
    .argument("<files...>", "rosters, catalogues, CSV or .xlsx sheets, or a folder of them")
    .option("--out <file>", "the file to write (default: standard output)")
    .option("--system <id>", "the game, where the files do not settle it")
    .option(
      "--column <header=field>",
      "the field that a sheet's header stands for; may be repeated",
      addColumn,
    )
    .option("--force", "replace the --out file even if it is not an unedited import")
    .option("--json", "write the experiment as JSON")
    .action(runImport);
}
