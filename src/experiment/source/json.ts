// Programs write the largest experiments, mostly as JSON, which the YAML parser reads twenty times as slowly as this.

import { LIMITS } from "../../common/limits.js";
import type { Data } from "../../fields/data.js";
import { locatorOf, type Offsets } from "./offsets.js";
import { plainData } from "./plain.js";
import type { Source } from "./source.js";
import { tidyLayout } from "./tidy-layout.js";

/** A text, a bracket or a plain value, after any signs that separate it from the last. */
const TOKEN = /[\s,:]*("[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]|[^\s,\]}]+)/y;

/** Converts well-formed JSON, and notes each key's line where the YAML parser notes its offset. */
class JsonReader {
  readonly lines: Offsets = new Map();
  #at = 0;
  #line = 1;
  #nextBreak: number;
  #values = 0;

  constructor(private readonly text: string) {
    this.#nextBreak = text.indexOf("\n");
  }

  next(): string {
    TOKEN.lastIndex = this.#at;
    const token = TOKEN.exec(this.text)?.[1] as string;
    this.#at = TOKEN.lastIndex;
    for (; this.#nextBreak >= 0 && this.#nextBreak < this.#at; this.#line++)
      this.#nextBreak = this.text.indexOf("\n", this.#nextBreak + 1);
    return token;
  }

  /** The value that begins with this token. */
  value(token: string, depth: number): Data {
    const isNested = token === "{" || token === "[";
    // A bracket counts twice, since the YAML parser counts a value after it even where there is none.
    this.#values += isNested ? 2 : 1;
    if (depth >= LIMITS.nesting || this.#values > LIMITS.values)
      throw new RangeError("It may be past a limit.");
    if (isNested) return token === "{" ? this.#map(depth + 1) : this.#list(depth + 1);
    return token[0] === '"' ? textIn(token) : plainData(token);
  }

  #map(depth: number): Data {
    const map = new Map<string, Data>();
    const lines = new Map<string, number>();
    for (let token = this.next(); token !== "}"; token = this.next()) {
      const key = textIn(token);
      if (map.has(key)) throw new RangeError("A key is used twice.");
      lines.set(key, this.#line);
      map.set(key, this.value(this.next(), depth));
    }
    this.lines.set(map, lines);
    return map;
  }

  #list(depth: number): Data {
    const list: Data[] = [];
    const lines = new Map<number, number>();
    for (let token = this.next(); token !== "]"; token = this.next()) {
      lines.set(list.length, this.#line);
      list.push(this.value(token, depth));
    }
    this.lines.set(list, lines);
    return list;
  }
}

const textIn = (token: string): string => (token.includes("\\") ? JSON.parse(token) : token.slice(1, -1));

/** What `parseSource` gives for a map in faultless JSON. For any other text it gives nothing, and leaves that to say why. */
export function jsonSource(text: string, file: string): Source | undefined {
  if (!/^\s*\{/.test(text)) return undefined;
  const tidied = tidyLayout(text, file);
  if (tidied.split("\n", LIMITS.values).length === LIMITS.values) return undefined;
  try {
    JSON.parse(tidied);
    const reader = new JsonReader(tidied);
    const data = reader.value(reader.next(), 0);
    return { data, files: [file], problems: [], locate: locatorOf(data, file, reader.lines, (line) => line) };
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return undefined;
    throw error;
  }
}
