import type { Problem } from "../../common/errors.js";
import { type Source, UNREAD } from "../../experiment/source/source.js";
import type { Data } from "../../fields/data.js";
import type { Path } from "../../fields/field.js";
import type { Checkpoint } from "../checkpoint.js";
import { gather, OF_THE_WEAPON, wholeValues } from "./gather.js";
import type { Grid } from "./grid.js";
import { unusedWarning, type Vocabulary } from "./header.js";
import { type Row, readSheet } from "./rows.js";

const valuesOf = ({ values, spoiled }: Row): [string, Data][] => [
  ...values,
  ...spoiled.map((field): [string, Data] => [field, UNREAD]),
];

function profileOf(rows: readonly [Row, ...Row[]]): Data {
  if (rows[0].mode === undefined) return new Map(valuesOf(rows[0]));
  const modes = rows.map((row): [string, Data] => [
    row.mode ?? "",
    new Map(valuesOf(row).filter(([field]) => !OF_THE_WEAPON.includes(field))),
  ]);
  return new Map<string, Data>([...wholeValues(rows), ["modes", new Map(modes)]]);
}

/** A sheet of weapons or units as a piece of an experiment, in which every value knows its cell. */
export async function sheetSource(
  grid: Grid,
  vocabulary: Vocabulary,
  checkpoint: Checkpoint,
): Promise<Omit<Source, "files">> {
  const { file } = grid;
  const { header, rows, unused, warnings } = await readSheet(grid, vocabulary, checkpoint);
  const problems: Problem[] = [...header.problems, ...rows.flatMap((row) => row.problems)];
  const gathered = gather(rows, vocabulary.section === "weapons", (_, problem) => problems.push(problem));
  return {
    data: new Map([...gathered].map(([name, own]) => [name, profileOf(own)])),
    locate([name, field, mode, fieldOfMode]: Path) {
      const own = gathered.get(String(name));
      const isMode = field === "modes";
      const key = String(isMode ? fieldOfMode : field);
      const row = own?.find((each) => (isMode ? each.mode === mode : each.values.has(key))) ?? own?.[0];
      return row?.place(key) ?? { file };
    },
    problems,
    warnings: [
      ...warnings,
      ...(unused.length > 0 ? [unusedWarning(file, unused, header, vocabulary)] : []),
      ...(rows.length === 0 ? [{ file, message: "the sheet has no rows below its headers." }] : []),
    ],
  };
}
