import fc from "fast-check";
import { expect, test } from "vitest";
import { streamOf } from "../../src/engines/random/stream.js";
import { xoshiroWords } from "../../src/engines/random/xoshiro.js";
import { ByteBuffer, Piece } from "../../src/report/bytes.js";

const decoder = new TextDecoder();
const SPACE = new Piece(" ");

function miswritten(values) {
  const buffer = new ByteBuffer();
  for (const value of values) buffer.number(value).piece(SPACE);
  const texts = decoder.decode(buffer.take()).split(" ");
  return values.filter((value, index) => texts[index] !== String(value));
}

/** The value, and the doubles on either side of it. */
function around(value) {
  const [bits] = new BigInt64Array(Float64Array.of(value).buffer);
  return [...new Float64Array(BigInt64Array.of(bits - 1n, bits, bits + 1n).buffer)];
}

const range = (from, to) => Array.from({ length: to - from }, (_, step) => from + step);

test("numbers at the edges of each notation are written as String writes them", () => {
  const values = [
    ...[0, -0, -1, -0.5, 9999, 10_000, 2 ** 31, Number.NaN, Number.POSITIVE_INFINITY, Number.MAX_VALUE],
    ...range(-1074, 80).flatMap((power) => around(2 ** power)),
    ...range(-323, 25).flatMap((power) =>
      [1, 1.5, 9.5].flatMap((first) => around(Number(`${first}e${power}`))),
    ),
    ...range(0, 10_001).flatMap((count) => [count, count / 10_000, count / 36, count / 2 ** 20]),
  ];
  expect(miswritten(values)).toEqual([]);
});

test("so are doubles of every size", () => {
  const words = xoshiroWords(streamOf(1), 0);
  const anyBits = new Float64Array(Int32Array.from({ length: 100_000 }, words).buffer);
  const chances = range(0, 100_000).map((step) => ((words() >>> 0) / (2 ** 32 - 1)) ** (1 + (step % 40)));
  expect(miswritten([...anyBits.map(Math.abs), ...chances])).toEqual([]);
});

test("pieces and copies keep their text as the buffer grows", () => {
  const law = fc.property(fc.array(fc.string({ unit: "grapheme" }), { minLength: 1 }), (texts) => {
    const buffer = new ByteBuffer();
    const before = "-".repeat(2 ** 14 - 20);
    buffer.piece(new Piece(before));
    for (const text of texts) {
      const start = buffer.length;
      buffer.piece(new Piece(text)).copy(buffer, start, buffer.length);
    }
    expect(decoder.decode(buffer.take())).toBe(before + texts.map((text) => text + text).join(""));
  });
  fc.assert(law, { numRuns: 30 });
});
