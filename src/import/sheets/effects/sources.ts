import type { Problem } from "../../../common/errors.js";
import type { Source } from "../../../experiment/source/source.js";
import { type Data, isMap } from "../../../fields/data.js";
import { looseName } from "../../../fields/names.js";
import type { ChangeRow } from "./table.js";

type Piece = Omit<Source, "files">;

const asText = ({ data }: ChangeRow): string =>
  JSON.stringify([...data], (_, value: Data) => (isMap(value) ? [...value] : value));

const usedTwice = (row: ChangeRow, first: ChangeRow, advice: string): Problem => ({
  ...row.place(),
  message: `the name ${JSON.stringify(row.name)} is used twice (first in row ${first.place().line}). ${advice}`,
});

/** Rows as an experiment's `effects`. Rows of one name, one under another, are one effect. */
export function effectsSource(file: string, rows: readonly ChangeRow[]): Piece {
  const problems = rows.flatMap((row) => row.problems);
  const groups = new Map<string, [ChangeRow, ...ChangeRow[]]>();
  for (const row of rows) {
    const earlier = groups.get(looseName(row.name));
    const same = earlier?.find((other) => asText(other) === asText(row));
    if (row.name === "") continue;
    if (!earlier) groups.set(looseName(row.name), [row]);
    else if (same) problems.push(usedTwice(row, same, "The rows are the same, so remove one."));
    else if (
      earlier.some((other) => other.place().file === row.place().file && other.order === row.order - 1)
    )
      earlier.push(row);
    else
      problems.push(
        usedTwice(row, earlier[0], "Rename one, or if they are one effect, put its rows together."),
      );
  }
  const effectOf = (own: readonly [ChangeRow, ...ChangeRow[]]): Data =>
    own.length === 1 ? own[0].data : own.map(({ data }) => data);
  return {
    data: new Map([...groups.values()].map((own) => [own[0].name, effectOf(own)])),
    locate([name, ...path]) {
      const own = groups.get(looseName(String(name)));
      const [first, ...rest] = path;
      return (typeof first === "number" ? own?.[first]?.place(rest) : own?.[0].place(path)) ?? { file };
    },
    problems,
  };
}

/** Rows as an experiment's `options`. Each is an item of a list, so that a unit's options keep the order of the rows. */
export function optionsSource(file: string, rows: readonly ChangeRow[]): Piece {
  const named = rows.filter(({ name, unit }) => name && unit);
  return {
    data: named.map(({ unit, name, data }) => new Map([[unit, new Map([[name, data]])]])),
    locate: ([index, , name, ...path]) =>
      named[Number(index)]?.place(name === undefined ? ["unit"] : path) ?? { file },
    problems: rows.flatMap((row) => row.problems),
  };
}
