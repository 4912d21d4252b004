import { kernelFor, type SimdKernel } from "../monte-carlo/kernel.js";
import { GENERATOR, LANE_STATES, LANES } from "../monte-carlo/layout.js";
import { SEED_WORDS, type Stream, seedChunk } from "./stream.js";
import { nextWord } from "./xoshiro.js";

export const POOL_SIZE = LANES;

/** One chunk's random words, made a thousand at a time: by the SIMD kernel, or to the same bits without it. */
export class WordPool {
  readonly words = new Int32Array(POOL_SIZE);
  /** How many of the words have been used. */
  used = POOL_SIZE;
  /** How often it has made new ones. */
  fills = 0;
  private readonly generator = new Int32Array(SEED_WORDS);
  private readonly kernel: Partial<SimdKernel> & Pick<SimdKernel, "memory">;

  constructor(simd = true) {
    this.kernel = kernelFor(simd);
  }

  seed(stream: Stream, chunk: number): void {
    seedChunk(stream, chunk, this.generator);
    this.used = POOL_SIZE;
  }

  refill(): void {
    const { words, generator, kernel } = this;
    this.used = 0;
    this.fills++;
    if (!kernel.generate) {
      for (let at = 0; at < POOL_SIZE; at++) words[at] = nextWord(generator, at & 3);
      return;
    }
    const memory = kernel.memory(LANE_STATES + 4 * POOL_SIZE);
    memory.set(generator, GENERATOR / 4);
    kernel.generate(1);
    for (let at = 0; at < SEED_WORDS; at++) generator[at] = memory[GENERATOR / 4 + at]!;
    words.set(memory.subarray(LANE_STATES / 4, LANE_STATES / 4 + POOL_SIZE));
  }

  next(): number {
    if (this.used === POOL_SIZE) this.refill();
    return this.words[this.used++]!;
  }

  /** A whole number from 0 to `bound - 1`, for a bound of at most 2^15, without bias (Lemire's method). */
  below(bound: number): number {
    for (;;) {
      const product = (this.next() >>> 16) * bound;
      const rest = product & 0xffff;
      if (rest >= bound || rest >= 0x10000 % bound) return product >> 16;
    }
  }
}
