import {
  isAlias,
  isMap as isMapNode,
  isScalar,
  isSeq,
  type ParsedNode,
  type Scalar,
  type YAMLMap,
} from "yaml";
import { InputError, type Problem } from "../../common/errors.js";
import { LIMITS } from "../../common/limits.js";
import { type Data, describeData, isList, isMap } from "../../fields/data.js";
import { locatorOf, type Offsets } from "./offsets.js";
import { plainData } from "./plain.js";
import { type Source, TOO_DEEP, TOO_MANY_VALUES } from "./source.js";
import { parseDocument } from "./syntax.js";
import { tidyLayout } from "./tidy-layout.js";

/** A value, with its size and depth as they would be with every alias written out. */
interface Measured {
  readonly data: Data;
  readonly size: number;
  readonly depth: number;
}

const STANDARD_TAG = /^(!$|tag:yaml\.org,2002:(str|int|float|bool|null|map|seq)$)/;

export const scalarData = ({ source = "", type, tag }: Scalar): Data =>
  type !== "PLAIN" || tag?.endsWith(":str") ? source : plainData(source);

class Converter {
  readonly problems: Problem[] = [];
  readonly offsets: Offsets = new Map();
  private readonly anchors = new Map<string, Measured>();

  constructor(
    private readonly file: string,
    private readonly lineAt: (offset: number) => number,
  ) {}

  convert(node: ParsedNode | null): Measured {
    if (!node) return { data: null, size: 1, depth: 0 };
    if (isAlias(node)) {
      const anchored = this.anchors.get(node.source);
      if (anchored) return anchored;
      throw this.failure(
        node,
        `the alias *${node.source} has no anchor that ends before it. Put text that begins with * in quotes.`,
      );
    }
    if (node.tag && !STANDARD_TAG.test(node.tag)) {
      throw this.failure(node, `the tag ${node.tag} is not known. Put text that begins with ! in quotes.`);
    }
    const children: Measured[] = [];
    let size = 1;
    const child = (each: ParsedNode | null): Data => {
      const measured = this.convert(each);
      children.push(measured);
      size += measured.size;
      if (size > LIMITS.values)
        throw this.failure(each ?? node, `${TOO_MANY_VALUES}, with its YAML aliases written out.`);
      return measured.data;
    };
    let data: Data;
    if (isMapNode(node)) data = this.map(node, child);
    else if (isSeq(node)) {
      data = node.items.map(child);
      this.offsets.set(
        data,
        new Map(node.items.map((item, index) => [index, (item.range ?? node.range)[0]])),
      );
    } else data = scalarData(node);
    const depth = children.reduce((deepest, each) => Math.max(deepest, each.depth + 1), 0);
    if (depth > LIMITS.nesting) throw this.failure(node, TOO_DEEP);
    if (node.anchor) this.anchors.set(node.anchor, { data, size, depth });
    return { data, size, depth };
  }

  private map(node: YAMLMap.Parsed, child: (node: ParsedNode | null) => Data): Data {
    const map = new Map<string, Data>();
    const offsets = new Map<string, number>();
    const own = new Set<string>();
    for (const { key, value } of node.items) {
      const name = this.keyOf(key ?? node);
      const offset = (key.range ?? node.range)[0];
      const data = child(value);
      if (name === "<<" && isScalar(key) && key.type === "PLAIN") {
        for (const merged of isList(data) ? data : [data]) {
          if (!isMap(merged))
            throw this.failure(key, `found ${describeData(merged)}, expected a map to merge with "<<".`);
          for (const [inherited, item] of merged) {
            if (map.has(inherited)) continue;
            map.set(inherited, item);
            offsets.set(inherited, this.offsets.get(merged)?.get(inherited) ?? offset);
          }
        }
      } else if (own.has(name)) {
        const first = this.lineAt(offsets.get(name) ?? 0);
        this.problems.push(
          this.problem(
            offset,
            `the key ${describeData(name)} is used twice (first on line ${first}); keep one.`,
          ),
        );
      } else {
        own.add(name);
        map.set(name, data);
        offsets.set(name, offset);
      }
    }
    this.offsets.set(map, offsets);
    return map;
  }

  private keyOf(key: ParsedNode): string {
    const { data } = this.convert(key);
    if (isScalar(key)) return key.source;
    if (typeof data !== "object") return String(data);
    throw this.failure(
      key,
      `found ${describeData(data)} as a key, expected a name. Put a name with brackets in quotes.`,
    );
  }

  private problem(offset: number, message: string): Problem {
    return { file: this.file, line: this.lineAt(offset), message };
  }

  private failure(node: ParsedNode, message: string): InputError {
    return new InputError([...this.problems, this.problem(node.range[0], message)]);
  }
}

/** Reads the text of a YAML or JSON file. Throws an `InputError` if it is not well formed. */
export function parseSource(text: string, file: string): Source {
  if (text.includes("\u0000"))
    throw new InputError([{ file, message: "this is not a text file; expected YAML or JSON." }]);
  const { document, lineAt } = parseDocument(tidyLayout(text, file), file);
  const converter = new Converter(file, lineAt);
  const { data } = converter.convert(document.contents);
  return {
    data,
    files: [file],
    problems: converter.problems,
    locate: locatorOf(data, file, converter.offsets, lineAt),
  };
}
