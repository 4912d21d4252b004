// Most single shots either do one thing or do nothing, and by the same chance whatever the target has lost. For several
// in a row, the kernel draws for each and counts the passes, and then looks the state up once. A word decides just as
// it would in the step's alias table, so this changes no result.

import type { Row } from "../tables/row.js";
import { aliasOf } from "./alias.js";
import type { CompiledStep } from "./compile.js";
import { COUNT_BITS } from "./layout.js";

/** Past this many states, the table of passes would cost more than it saves. */
const MOST_STATES = 1024;
const HALF = 2 ** 31;

export interface PassOrFail {
  /** The words that pass are `width` in a row from `first`, wrapping round. */
  readonly first: number;
  readonly width: number;
  /** The state that a pass leads to from each. */
  readonly next: readonly number[];
}

/** The words that pick one cell of a row of two. The rarer cell has the start of its own column, and the other the rest. */
function wordsFor(row: Row, cell: number): Pick<PassOrFail, "first" | "width"> {
  const alias = aliasOf(row);
  const rare = alias[5] === 0 ? 1 : 0;
  const first = (rare * HALF) | 0;
  const width = alias[3 * rare + 2] === rare ? HALF : alias[3 * rare]! - first;
  return cell === rare ? { first, width } : { first: (first + width) | 0, width: 2 * HALF - width };
}

/** `numbers` are the plan's for each state id. `undefined` if the step is of any other kind. */
export function asPassOrFail(step: CompiledStep, numbers: readonly number[]): PassOrFail | undefined {
  const { rows, bits, events } = step;
  if (bits > 1 || events !== 0 || rows.length > MOST_STATES) return undefined;
  const next = Array.from(rows, (_, state) => state);
  let words: ReturnType<typeof wordsFor> | undefined;
  for (const [state, row] of rows.entries()) {
    if (!row) continue;
    const fail = row.states.findIndex((id) => numbers[id] === state);
    if (fail < 0) return undefined;
    if (row.states.length === 1) continue;
    const own = wordsFor(row, 1 - fail);
    words ??= own;
    if (own.first !== words.first || own.width !== words.width) return undefined;
    next[state] = numbers[row.states[1 - fail]!]!;
  }
  return words && words.width < 2 * HALF ? { ...words, next } : undefined;
}

export const bytesOfPasses = ({ next }: PassOrFail): number => 4 * (next.length << COUNT_BITS);

/** Writes the state that each number of passes leads to from each state. */
export function writePasses(words: Int32Array, address: number, { next }: PassOrFail): void {
  let at = address / 4;
  for (let from = 0; from < next.length; from++) {
    for (let passes = 0, state = from; passes < 1 << COUNT_BITS; passes++, state = next[state] ?? state)
      words[at++] = state;
  }
}
