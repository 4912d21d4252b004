import { listed } from "../../../common/words.js";
import { Refusal } from "../../../fields/field.js";
import type { ImportResult } from "../../../import/imported.js";
import type { Command } from "../command.js";
import { printJson, printLine, printNote, warn } from "../terminal/output.js";

interface ImportFlags {
  readonly out?: string;
  readonly system?: string;
  readonly column?: readonly (readonly [string, string])[];
  readonly force?: boolean;
  readonly json?: boolean;
}

function addColumn(typed: string, earlier: ImportFlags["column"] = []): NonNullable<ImportFlags["column"]> {
  const [, header, field] = /^(.+)=([^=]+)$/.exec(typed) ?? [];
  if (!header || !field) throw new Refusal('Expected HEADER=FIELD, such as "Hit points=wounds".');
  return [...earlier, [header, field]];
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

function printCounts({ experiment, counts, skipped }: ImportResult): void {
  const notes =
    counts.withUnmodelled === 0 ? "" : ` See "unmodelled" in ${counted(counts.withUnmodelled, "profile")}.`;
  const effects = Object.keys(experiment.effects ?? {}).length;
  const options = Object.values(experiment.units ?? {}).flatMap((unit) =>
    Object.keys(unit.options ?? {}),
  ).length;
  const read = [
    counted(counts.units, "unit"),
    counted(counts.weapons, "weapon"),
    ...(effects > 0 ? [counted(effects, "effect")] : []),
    ...(options > 0 ? [counted(options, "option")] : []),
  ];
  printNote(`Read ${listed(read)}.${notes}`);
  printNote(`Skipped ${skipped.length}${skipped.length === 0 ? "." : ":"}`);
  for (const reason of new Set(skipped.map((each) => each.reason))) {
    const alike = skipped.filter((each) => each.reason === reason);
    const plain = alike.filter(({ detail }) => !detail).map(({ name }) => name);
    printNote(`  ${alike.length} ${reason}${plain.length > 0 ? `: ${plain.join(", ")}` : ":"}`);
    for (const { name, detail } of alike) if (detail) printNote(`    ${name}: ${detail}`);
  }
}

async function runImport(
  [files]: [string[]],
  { out, system, column = [], force = false, json }: ImportFlags,
): Promise<void> {
  const { importFiles } = await import("../../files/import-files.js");
  const result = await importFiles(files, { system, columns: Object.fromEntries(column) });
  if (out !== undefined) {
    const { withChecksum, writeImport } = await import("../../files/write-import.js");
    const isJson = json || /\.json$/i.test(out);
    writeImport(
      out,
      isJson ? `${JSON.stringify(result.experiment, null, 2)}\n` : withChecksum(result.yaml),
      files,
      force,
    );
  }
  if (json) printJson(result.experiment);
  else if (out === undefined) printLine(result.yaml.trimEnd());
  warn(result.warnings);
  if (out !== undefined) printNote(`Wrote ${out}`);
  printCounts(result);
}

export const IMPORT: Command<[files: string[]], ImportFlags> = {
  name: "import",
  description: "make an experiment from BattleScribe files, Wahapedia's export or sheets",
  args: { "<files...>": "rosters, catalogues, CSV or .xlsx sheets, or a folder of them" },
  flags: {
    out: { value: "file", help: "the file to write (default: standard output)" },
    system: { value: "id", help: "the game, where the files do not settle it" },
    column: {
      value: "header=field",
      help: "the field that a sheet's header stands for; may be repeated",
      collect: addColumn,
    },
    force: { help: "replace the --out file even if it is not an unedited import" },
    json: { help: "write the experiment as JSON" },
  },
  action: runImport,
};
