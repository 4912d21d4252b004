import { SEED_WORDS, type Stream, seedChunk } from "./stream.js";

/** A source of uniform 32-bit words, signed or not. */
export type Words = () => number;

const rotate = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

/**
 * The next word of xoshiro128++ (Blackman and Vigna). `state` holds four generators side by side, as SIMD
 * registers do, and `lane` picks one.
 */
export function nextWord(state: Int32Array, lane: number): number {
  const s0 = state[lane]!;
  const s1 = state[lane + 4]!;
  const s2 = state[lane + 8]! ^ s0;
  const s3 = state[lane + 12]!;
  state[lane] = s0 ^ s3 ^ s1;
  state[lane + 4] = s1 ^ s2;
  state[lane + 8] = s2 ^ (s1 << 9);
  state[lane + 12] = rotate(s3 ^ s1, 11);
  return (rotate((s0 + s3) | 0, 7) + s0) | 0;
}

/** One chunk's words, from a generator that costs nothing to load. */
export function xoshiroWords(stream: Stream, chunk: number): Words {
  const state = new Int32Array(SEED_WORDS);
  seedChunk(stream, chunk, state);
  return () => nextWord(state, 0);
}
