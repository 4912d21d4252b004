import { type Data, isList, isMap } from "../../fields/data.js";
import type { Path } from "../../fields/field.js";
import type { Source } from "./source.js";

/** For each map and list, the offset in the text of each key or item. */
export type Offsets = Map<Data, Map<string | number, number>>;

/** Finds the line of a path in what was parsed from one file. */
export const locatorOf =
  (root: Data, file: string, offsets: Offsets, lineAt: (offset: number) => number): Source["locate"] =>
  (path: Path) => {
    let data: Data | undefined = root;
    let offset: number | undefined;
    for (const key of path) {
      offset = offsets.get(data ?? null)?.get(key) ?? offset;
      data = isList(data) ? data[Number(key)] : isMap(data) ? data.get(String(key)) : undefined;
    }
    return offset === undefined ? { file } : { file, line: lineAt(offset) };
  };
