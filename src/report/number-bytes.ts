// A large run writes millions of numbers. Making a string of each costs more than the rest of its row, and V8 puts
// those strings straight into its old generation.

/** The most bytes that `writeNumber` touches. */
export const NUMBER_BYTES = 32;

const [ZERO, POINT, MINUS, LETTER_E] = [0x30, 0x2e, 0x2d, 0x65];
const [SMALLEST, LARGEST] = [1e-280, 1e9];
/** Far more than the error of the arithmetic, in units of the last digit. */
const DOUBT = 1e-6;

/** A double's first 26 bits, so that products of such halves are exact (Dekker's splitting). */
function upperHalf(value: number): number {
  const spread = value * (2 ** 27 + 1);
  return spread - (spread - value);
}

/** Each power of ten as the nearest double, and what that leaves out. */
const POWERS = new Float64Array(2 * 300);
for (let power = 0, exact = 1n; power < POWERS.length / 2; power++, exact *= 10n) {
  POWERS[2 * power] = Number(exact);
  POWERS[2 * power + 1] = Number(exact - BigInt(Number(exact)));
}

/** The four ASCII digits of each number below 10,000, as one little-endian word. */
const FOUR_DIGITS = new Int32Array(10_000);
for (let value = 0; value < FOUR_DIGITS.length; value++) {
  const firstThree = value < 10 ? 0x303030 : FOUR_DIGITS[(value / 10) | 0]! >> 8;
  FOUR_DIGITS[value] = firstThree | ((ZERO + (value % 10)) << 24);
}

const double = new DataView(new ArrayBuffer(8));
const digits = new DataView(new ArrayBuffer(20 + NUMBER_BYTES));

function writeText(target: DataView, start: number, text: string): number {
  for (let index = 0; index < text.length; index++) target.setUint8(start + index, text.charCodeAt(index));
  return start + text.length;
}

function writeSmallWhole(target: DataView, at: number, value: number): number {
  const length = value < 10 ? 1 : value < 100 ? 2 : value < 1000 ? 3 : 4;
  target.setInt32(at, FOUR_DIGITS[value]! >> (32 - 8 * length), true);
  return at + length;
}

function copyDigits(target: DataView, at: number, from: number, to: number): number {
  for (let done = 0; done < to - from; done += 4) target.setInt32(at + done, digits.getInt32(from + done));
  return at + to - from;
}

/** Writes `upper * 1e8 + lower`, divided by ten to the `power`. That is no whole number. */
function writeDecimal(target: DataView, start: number, upper: number, lower: number, power: number): number {
  digits.setInt32(0, FOUR_DIGITS[(upper / 1e8) | 0]!, true);
  digits.setInt32(4, FOUR_DIGITS[((upper / 1e4) | 0) % 1e4]!, true);
  digits.setInt32(8, FOUR_DIGITS[upper % 1e4]!, true);
  digits.setInt32(12, FOUR_DIGITS[(lower / 1e4) | 0]!, true);
  digits.setInt32(16, FOUR_DIGITS[lower % 1e4]!, true);
  let first = 0;
  let end = 20;
  while (digits.getUint8(first) === ZERO) first++;
  while (digits.getUint8(end - 1) === ZERO) end--;
  const beforePoint = 20 - power - first;
  if (beforePoint <= 0 && beforePoint > -6) {
    target.setInt32(start, 0x302e3030); // "0.00"
    target.setInt32(start + 4, 0x30303030);
    return copyDigits(target, start + 2 - beforePoint, first, end);
  }
  const point = first + Math.max(1, beforePoint);
  let at = copyDigits(target, start, first, point);
  if (point < end) {
    target.setUint8(at, POINT);
    at = copyDigits(target, at + 1, point, end);
  }
  if (beforePoint > 0) return at;
  target.setUint8(at, LETTER_E);
  target.setUint8(at + 1, MINUS);
  return writeSmallWhole(target, at + 2, 1 - beforePoint);
}

const isNearlyWhole = (value: number): boolean => Math.abs(value - Math.floor(value + 0.5)) < DOUBT;

/**
 * Writes the very bytes of `String(value)` at `at`, and gives the place after them.
 *
 * It scales the value to 17 or 18 whole digits, with twice a double's precision. Of the whole numbers that would
 * be read back as the same double, it takes the one with the most final zeros, and of those the nearest. Rare
 * values, and those where the choice is too close to call, are left to `String`.
 */
export function writeNumber(target: DataView, at: number, value: number): number {
  if ((value | 0) === value) {
    return value >= 0 && value < 1e4
      ? writeSmallWhole(target, at, value | 0)
      : writeText(target, at, `${value}`);
  }
  if (!(value > SMALLEST && value < LARGEST)) return writeText(target, at, `${value}`);
  double.setFloat64(0, value);
  const exponentBits = double.getInt32(0) & 0x7ff00000;
  double.setInt32(0, exponentBits);
  double.setInt32(4, 0);
  const powerOfTwo = double.getFloat64(0);
  const power = 16 - Math.floor(((exponentBits >> 20) - 1023) * Math.LOG10E * Math.LN2);
  const scale = POWERS[2 * power]!;
  const scaled = value * scale;
  const valueTop = upperHalf(value);
  const scaleTop = upperHalf(scale);
  const valueRest = value - valueTop;
  const scaleRest = scale - scaleTop;
  const roundedOff =
    valueTop * scaleTop - scaled + valueTop * scaleRest + valueRest * scaleTop + valueRest * scaleRest;
  // It is one too low, so that the lower digits stay above 0 whatever is added to them.
  const upper = Math.floor(scaled / 1e8) - 1;
  const lower = scaled - upper * 1e8 + (roundedOff + value * POWERS[2 * power + 1]!);
  const halfGap = powerOfTwo * scale * 2 ** -53;
  const least = lower - halfGap * (value === powerOfTwo ? 0.5 : 1);
  const most = lower + halfGap;
  // The gap is under 100, so at most one multiple of that lies in it.
  let chosen = Math.floor(most / 100) * 100;
  let isTie = false;
  if (chosen < least) {
    const unit = Math.floor(most / 10) * 10 < least ? 1 : 10;
    isTie = isNearlyWhole(lower / unit + 0.5);
    chosen = Math.floor(lower / unit + 0.5) * unit;
    if (chosen < least) chosen += unit;
  }
  if (isTie || isNearlyWhole(least) || isNearlyWhole(most)) return writeText(target, at, `${value}`);
  const carried = Math.floor(chosen / 1e8);
  return writeDecimal(target, at, (upper + carried) | 0, (chosen - carried * 1e8) | 0, power | 0);
}
