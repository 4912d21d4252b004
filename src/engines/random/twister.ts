import mt19937 from "@stdlib/random-base-mt19937";
import { SEED_WORDS, type Stream, seedChunk } from "./stream.js";
import type { Words } from "./xoshiro.js";

/** One chunk's words, from stdlib's Mersenne Twister. It is slow to load, so import this only when it is needed. */
export function twisterWords(stream: Stream, chunk: number): Words {
  const seed = new Uint32Array(SEED_WORDS);
  seedChunk(stream, chunk, seed);
  return mt19937.factory({ seed });
}
