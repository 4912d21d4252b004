import { InputError } from "../common/errors.js";
import { type FileSource, IS_A_FOLDER, NO_SUCH_FILE } from "./file-source.js";

const CHUNK_BYTES = 2 ** 16;

/** The folders and the file that a name goes through, with `.` and `..` worked out. */
function segmentsOf(name: string): string[] {
  const segments: string[] = [];
  for (const segment of name.split("/")) {
    if (segment === ".." && segments.length > 0 && segments.at(-1) !== "..") segments.pop();
    else if (segment !== "" && segment !== ".") segments.push(segment);
  }
  return segments;
}

const fullName = (name: string): string => segmentsOf(name).join("/") || ".";

/**
 * Files held in memory, such as those dropped on a page. `/` separates folders, and `.` is the top one.
 *
 * @example
 * const files = memoryFiles({ "army.yaml": text, "sheets/units.xlsx": bytes });
 * const experiment = await loadExperimentFrom(files, "army.yaml");
 */
export function memoryFiles(contents: Readonly<Record<string, Uint8Array | string>>): FileSource {
  const byName = new Map(Object.entries(contents).map(([name, content]) => [fullName(name), content]));

  async function list(folder: string): Promise<string[] | undefined> {
    const start = segmentsOf(folder)
      .map((segment) => `${segment}/`)
      .join("");
    const inside = [...byName.keys()].filter((name) => name.startsWith(start));
    const names = new Set(inside.flatMap((name) => name.slice(start.length).split("/", 1)));
    return names.size > 0 ? [...names].sort() : undefined;
  }

  return {
    async *read(file) {
      const content = byName.get(fullName(file));
      if (content === undefined)
        throw new InputError([{ file, message: (await list(file)) ? IS_A_FOLDER : NO_SUCH_FILE }]);
      const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
      for (let start = 0; start < bytes.length; start += CHUNK_BYTES)
        yield bytes.subarray(start, start + CHUNK_BYTES);
    },
    list,
    split(name) {
      const segments = segmentsOf(name);
      return { folder: segments.slice(0, -1).join("/") || ".", base: segments.at(-1) ?? "" };
    },
    join: (folder, name) => fullName(name.startsWith("/") ? name : `${folder}/${name}`),
    fullName,
  };
}
