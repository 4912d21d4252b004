/** A 128-bit hash that names a family of random streams, one for each chunk. */
export type Stream = readonly [number, number, number, number];

/** The finaliser of MurmurHash3: a bijection in which each input bit flips each output bit half the time. */
function scramble(input: number): number {
  let word = Math.imul(input ^ (input >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

const GOLDEN = 0x9e3779b9;

/** The streams of a seed and some names. They depend on nothing else, such as a matchup's place in its file. */
export function streamOf(seed: number, ...names: readonly string[]): Stream {
  const text = JSON.stringify([seed, ...names]);
  let [a, b, c, d] = [1, 2, 3, 4];
  // The turns past the end of the text carry its last letters into all four words.
  for (let index = 0; index < text.length + 4; index++) {
    const mixed = (scramble(a ^ (index < text.length ? text.charCodeAt(index) : 0)) + d + GOLDEN) | 0;
    a = b;
    b = c;
    c = d;
    d = mixed;
  }
  return [a, b, c, d];
}

/** How many words `seedChunk` writes: the state of four xoshiro128 generators. */
export const SEED_WORDS = 16;

/** Spreads a stream and a chunk's number over a generator's whole state. */
export function seedChunk(stream: Stream, chunk: number, words: Int32Array | Uint32Array): void {
  let carry = scramble(chunk ^ stream[3]);
  for (let index = 0; index < SEED_WORDS; index++) {
    carry = scramble((carry + GOLDEN) ^ stream[index & 3]!);
    words[index] = scramble(carry + stream[(index + 1) & 3]!) ^ scramble(chunk + stream[(index + 2) & 3]!);
  }
}
