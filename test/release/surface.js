// What the recorder and the tests both read from a build, so that the two cannot read it differently.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { parse } from "csv-parse/sync";

export const jsonIn = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

export const commandOf = (checkout) => join(checkout, jsonIn(checkout, "package.json").bin.pointsmith);

export const entryOf = (checkout) => join(checkout, jsonIn(checkout, "package.json").exports["."].default);

export function kindOf(value) {
  if (value === null) return "null";
  if (Array.isArray(value)) return "array";
  if (value instanceof Map) return "map";
  if (typeof value === "function" && /^class\b/.test(String(value))) return "class";
  return typeof value;
}

/** The terms under one heading of a help text, such as "--out <dir>". Wrapped lines are indented further. */
function termsUnder(heading, help) {
  const section = help.split(/\n\n+/).filter((block) => heading.test(block));
  return section.flatMap((block) => [...block.matchAll(/^ {2}(\S+(?: \S+)*)/gm)].map(([, term]) => term));
}

export const commandsIn = (help) => termsUnder(/^.*commands:/i, help).map((term) => term.split(/[ |]/)[0]);

/** Each flag, with "<>" after one that needs a value. What the value is called is prose. */
export const flagsIn = (help) =>
  termsUnder(/^.*options:/i, help).flatMap((term) =>
    (term.match(/(?<![\w-])--?[\w-]+/g) ?? []).map((flag) => (term.includes("<") ? `${flag} <>` : flag)),
  );

/** Every key in a JSON value, as "results[].kills.mean". */
export function keyPaths(value, path = "") {
  if (value === null || typeof value !== "object") return [];
  const paths = Array.isArray(value)
    ? value.flatMap((item) => keyPaths(item, `${path}[]`))
    : Object.entries(value).flatMap(([key, item]) => {
        const here = path ? `${path}.${key}` : key;
        return [here, ...keyPaths(item, here)];
      });
  return [...new Set(paths)];
}

/** The files of the reports in a folder, the columns of their CSV files, and the keys of their JSON files. */
export function reportsIn(folder) {
  const files = (existsSync(folder) ? readdirSync(folder, { recursive: true }) : [])
    .map((name) => name.replaceAll(sep, "/"))
    .filter((name) => /\.\w+$/.test(name) && !/(^|\/)\./.test(name))
    .sort();
  const each = (pattern, read) =>
    Object.fromEntries(files.filter((name) => pattern.test(name)).map((name) => [name, read(name)]));
  return {
    files,
    columns: each(/\.csv$/, (name) => parse(readFileSync(join(folder, name)), { bom: true, to: 1 })[0]),
    // The keys of a chart are Vega-Lite's.
    keys: each(/(?<!\.vl)\.json$/, (name) => keyPaths(jsonIn(folder, name))),
  };
}
