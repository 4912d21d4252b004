import { InputError, type Problem } from "../../common/errors.js";
import { type Source, UNREAD } from "../../experiment/source/source.js";
import type { Data } from "../../fields/data.js";
import type { Kind } from "../../fields/field.js";
import { canonical } from "../../fields/spelling.js";
import { overflowOf, valueIn } from "./cells.js";
import { columnLetters, type Grid, type HeaderTest, likeliestHeader, textIn } from "./grid.js";

/** The columns of an option's table, as its example has them. */
const columnsOf = ({ example }: Kind<unknown>): string[] =>
  Object.keys((Array.isArray(example) && example[0]) || {});

export function tableHeaderTest(kind: Kind<unknown>): HeaderTest {
  const known = new Set(columnsOf(kind).map(canonical));
  return (header) => known.has(canonical(header));
}

/** A sheet as the rows of an option's table. The option's own kind judges the headers and the cells. */
export function tableSource(grid: Grid, kind: Kind<unknown>): Omit<Source, "files"> {
  const { file } = grid;
  const { index, known } = likeliestHeader(grid.rows, tableHeaderTest(kind));
  if (known < 2)
    throw new InputError([
      { file, message: `found no row of headers. Expected ${columnsOf(kind).join(", ")}.` },
    ]);
  const headers = (grid.rows[index] ?? []).map((cell) => textIn(cell));
  const label = (at: number) => columnLetters(at) + (headers[at] ? ` (${headers[at]})` : "");
  const body = [...grid.rows.entries()].filter(
    ([at, cells]) => at > index && cells.some((cell) => textIn(cell) !== ""),
  );
  const isFilled = (at: number) => body.some(([, cells]) => textIn(cells[at]) !== "");
  const width = body.reduce((widest, [, cells]) => Math.max(widest, cells.length), headers.length);
  const filled = Array.from({ length: width }, (_, at) => at).filter(isFilled);
  // If the table has all its columns, any other column is a note. If not, it may be a misspelling of a
  // missing one.
  const isNote = (at: number) =>
    !headers[at] || (known >= columnsOf(kind).length && !tableHeaderTest(kind)(headers[at]));
  const used = filled.filter((at) => !isNote(at));
  const problems: Problem[] = used
    .filter((at) => headers.indexOf(headers[at] ?? "") < at)
    .map((at) => ({
      file,
      line: index + 1,
      column: label(at),
      message: "this header is used twice. Remove one.",
    }));
  const rows = body.map(([row, cells]) => {
    problems.push(...overflowOf(grid, cells, headers.length, row + 1));
    return new Map(
      used.map((at): [string, Data] => {
        const value = valueIn(cells[at] ?? "", undefined);
        if (typeof value === "object")
          problems.push({ file, line: row + 1, column: label(at), message: value.wrong });
        return [headers[at] ?? "", typeof value === "object" ? null : value];
      }),
    );
  });
  const notes = filled.filter(isNote).map(label);
  return {
    data: problems.length > 0 ? UNREAD : rows,
    locate([row, header]) {
      const at = headers.indexOf(String(header));
      return {
        file,
        line: (body[Number(row)]?.[0] ?? index) + 1,
        column: label(at < 0 ? (used[0] ?? 0) : at),
      };
    },
    problems,
    warnings: notes.length > 0 ? [{ file, message: `unused columns: ${notes.join(", ")}.` }] : [],
  };
}
