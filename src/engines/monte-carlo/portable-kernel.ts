import { nextWord } from "../random/xoshiro.js";
import type { Kernel } from "./kernel-interface.js";
import { COUNT_BITS, EVENT_COUNTS, LANE_MARKS, LANE_STATES, LANES, ORDER_BYTES, PROGRAM } from "./layout.js";

const STATES = LANE_STATES / 4;
const MARKS = LANE_MARKS / 4;

function move(words: Int32Array, table: number, bits: number, toMarks: number): void {
  for (let lane = 0; lane < LANES; lane++) {
    const word = nextWord(words, lane & 3);
    const cell = table + 2 * ((words[STATES + lane]! << bits) | (word >>> (32 - bits)));
    const below = -Number(word < words[cell]!);
    const pair = words[cell + 1]!;
    words[STATES + lane] = (pair ^ ((pair << 16) & below)) >>> 16;
    if (toMarks !== 0) words[MARKS + lane]! |= words[cell + toMarks + 1 + below]!;
  }
}

function moveByPasses(words: Int32Array, table: number, first: number, width: number, copies: number): void {
  for (let lane = STATES; lane < STATES + LANES; lane++) words[lane]! <<= COUNT_BITS;
  for (let copy = 0; copy < copies; copy++) {
    for (let lane = 0; lane < LANES; lane++)
      words[STATES + lane]! += Number((nextWord(words, lane & 3) - first) >>> 0 < width >>> 0);
  }
  for (let lane = STATES; lane < STATES + LANES; lane++) words[lane] = words[table + words[lane]!]!;
}

function tally(words: Int32Array, lanes: number, histogram: number): void {
  for (let lane = 0; lane < lanes; lane++) {
    words[histogram + 4 * words[STATES + lane]! + (lane & 3)]!++;
    for (let rest = words[MARKS + lane]!; rest !== 0; rest &= rest - 1) {
      words[EVENT_COUNTS / 4 + 31 - Math.clz32(rest & -rest)]!++;
    }
  }
  words.fill(0, MARKS, MARKS + LANES);
}

/** `assembly/kernel.ts` in plain TypeScript, for where WebAssembly SIMD is missing. It gives the same bits. */
export function portableKernel(): Kernel {
  let words = new Int32Array(0);
  return {
    memory(bytes) {
      if (bytes > words.byteLength) {
        const grown = new Int32Array(bytes / 2);
        grown.set(words);
        words = grown;
      }
      return words;
    },
    play(trials, orders, histogram) {
      for (let left = trials; left > 0; left -= LANES) {
        words.fill(0, STATES, STATES + LANES);
        for (let at = PROGRAM / 4; at < (PROGRAM + ORDER_BYTES * orders) / 4; at += ORDER_BYTES / 4) {
          const [table, copies] = [words[at]! / 4, words[at + 3]!];
          if (copies > 0) moveByPasses(words, table, words[at + 1]!, words[at + 2]!, copies);
          else move(words, table, words[at + 1]!, words[at + 2]! / 4);
        }
        tally(words, Math.min(left, LANES), histogram / 4);
      }
    },
  };
}
