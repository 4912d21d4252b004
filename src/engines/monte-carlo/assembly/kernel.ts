// AssemblyScript. `../portable-kernel.ts` does the same in TypeScript, and must give the same bits.
import {
  COUNT_BITS,
  EVENT_COUNTS,
  GENERATOR,
  LANE_MARKS,
  LANE_STATES,
  LANES,
  ORDER_BYTES,
  PROGRAM,
} from "../layout";

function rotate(word: v128, bits: i32): v128 {
  return v128.or(i32x4.shl(word, bits), i32x4.shr_u(word, 32 - bits));
}

/** The 8-byte cells at two offsets into a table. Taking both out of the vector at once leaves it less to do. */
function twoCells(table: i32, offsets: u64): v128 {
  return v128.load64_lane(table + <i32>(offsets >>> 32), v128.load64_zero(table + <i32>offsets), 1);
}

function firstWords(low: v128, high: v128): v128 {
  return i32x4.shuffle(low, high, 0, 2, 4, 6);
}

function secondWords(low: v128, high: v128): v128 {
  return i32x4.shuffle(low, high, 1, 3, 5, 7);
}

/** Moves four lanes by their words. */
function draw(lane: usize, word: v128, table: i32, bits: i32, toMarks: i32): void {
  const cell = v128.or(i32x4.shl(v128.load(lane, LANE_STATES), bits), i32x4.shr_u(word, 32 - bits));
  const offsets = i32x4.shl(cell, 3);
  const lowOffsets = i64x2.extract_lane(offsets, 0);
  const highOffsets = i64x2.extract_lane(offsets, 1);
  const low = inline.always(twoCells(table, lowOffsets));
  const high = inline.always(twoCells(table, highOffsets));
  const below = i32x4.lt_s(word, inline.always(firstWords(low, high)));
  // The second word has the state for "not below" on top, and under it the XOR of the two states.
  const pair = inline.always(secondWords(low, high));
  const next = v128.xor(pair, v128.and(i32x4.shl(pair, 16), below));
  v128.store(lane, i32x4.shr_u(next, 16), LANE_STATES);
  if (toMarks !== 0) {
    const lowMarks = twoCells(table + toMarks, lowOffsets);
    const highMarks = twoCells(table + toMarks, highOffsets);
    const marks = v128.bitselect(firstWords(lowMarks, highMarks), secondWords(lowMarks, highMarks), below);
    v128.store(lane, v128.or(v128.load(lane, LANE_MARKS), marks), LANE_MARKS);
  }
}

const STORE = 0;
const DRAW = 1;
const COUNT = 2;

/** Makes a random word for every lane, and puts it to one of those uses. `second` and `third` are an order's words. */
function withWords(use: i32, table: i32, second: i32, third: i32): void {
  let s0 = v128.load(GENERATOR);
  let s1 = v128.load(GENERATOR, 16);
  let s2 = v128.load(GENERATOR, 32);
  let s3 = v128.load(GENERATOR, 48);
  // With the top bits flipped, a signed comparison does for an unsigned one.
  const first = i32x4.splat(second ^ i32.MIN_VALUE);
  const width = i32x4.splat(third ^ i32.MIN_VALUE);
  for (let lane: usize = 0; lane < <usize>(4 * LANES); lane += 16) {
    const word = i32x4.add(inline.always(rotate(i32x4.add(s0, s3), 7)), s0);
    const shifted = i32x4.shl(s1, 9);
    s2 = v128.xor(s2, s0);
    s3 = v128.xor(s3, s1);
    s1 = v128.xor(s1, s2);
    s0 = v128.xor(s0, s3);
    s2 = v128.xor(s2, shifted);
    s3 = inline.always(rotate(s3, 11));
    if (use === STORE) v128.store(lane, word, LANE_STATES);
    if (use === DRAW) inline.always(draw(lane, word, table, second, third));
    if (use === COUNT) {
      const passes = i32x4.gt_s(width, i32x4.sub(word, first));
      v128.store(lane, i32x4.sub(v128.load(lane, LANE_STATES), passes), LANE_STATES);
    }
  }
  v128.store(GENERATOR, s0);
  v128.store(GENERATOR, s1, 16);
  v128.store(GENERATOR, s2, 32);
  v128.store(GENERATOR, s3, 48);
}

/** Constant shifts are much cheaper than variable ones, so the usual widths each get a loop of their own. */
function move(table: i32, bits: i32, toMarks: i32): void {
  if (toMarks !== 0) inline.always(withWords(DRAW, table, bits, toMarks));
  else if (bits === 1) inline.always(withWords(DRAW, table, 1, 0));
  else if (bits === 2) inline.always(withWords(DRAW, table, 2, 0));
  else if (bits === 3) inline.always(withWords(DRAW, table, 3, 0));
  else if (bits === 4) inline.always(withWords(DRAW, table, 4, 0));
  else if (bits === 5) inline.always(withWords(DRAW, table, 5, 0));
  else inline.always(withWords(DRAW, table, bits, 0));
}

function lookUp(table: i32, lane: usize): void {
  store<i32>(lane, load<i32>(table + 4 * load<i32>(lane, LANE_STATES)), LANE_STATES);
}

/** Each lane counts its passes in the bits below its state, which makes its place in the table. */
function moveByPasses(table: i32, first: i32, width: i32, copies: i32): void {
  for (let lane: usize = 0; lane < <usize>(4 * LANES); lane += 16)
    v128.store(lane, i32x4.shl(v128.load(lane, LANE_STATES), COUNT_BITS), LANE_STATES);
  for (let copy = 0; copy < copies; copy++) inline.always(withWords(COUNT, table, first, width));
  for (let lane: usize = 0; lane < <usize>(4 * LANES); lane += 4) inline.always(lookUp(table, lane));
}

function countOne(counters: i32, lane: i32): void {
  const address = counters + (load<i32>(lane, LANE_STATES) << 4);
  store<u32>(address, load<u32>(address) + 1);
}

/** Each state has four counters, taken in turn, so that lanes in one state do not wait on each other. */
function tallyStates(lanes: i32, histogram: i32): void {
  let lane = 0;
  for (; lane + 16 <= 4 * lanes; lane += 16) {
    inline.always(countOne(histogram, lane));
    inline.always(countOne(histogram + 4, lane + 4));
    inline.always(countOne(histogram + 8, lane + 8));
    inline.always(countOne(histogram + 12, lane + 12));
  }
  for (; lane < 4 * lanes; lane += 4) countOne(histogram + (lane & 12), lane);
}

const FEW_STATES = 24;

function eightStates(lane: usize): v128 {
  return i16x8.narrow_i32x4_s(v128.load(lane, LANE_STATES), v128.load(lane, LANE_STATES + 16));
}

function addToCounter(address: i32, counts: v128): void {
  const sums = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(counts));
  v128.store(address, i32x4.add(v128.load(address), sums));
}

/** Where states are few, it is quicker to make each lane a byte, and to compare sixteen at a time with each state. */
function tallyFewStates(states: i32, histogram: i32): void {
  let end: usize = 0;
  for (; end + 16 <= <usize>LANES; end += 16) {
    const low = inline.always(eightStates(4 * end));
    v128.store(end, i8x16.narrow_i16x8_s(low, inline.always(eightStates(4 * end + 32))), LANE_STATES);
  }
  // `LANES` leaves eight over, which are joined by eight in no state.
  v128.store(end, i8x16.narrow_i16x8_s(inline.always(eightStates(4 * end)), i16x8.splat(-1)), LANE_STATES);
  for (let state = 0; state < states; state += 4) {
    const first = i8x16.splat(<i8>state);
    const second = i8x16.splat(<i8>(state + 1));
    const third = i8x16.splat(<i8>(state + 2));
    const fourth = i8x16.splat(<i8>(state + 3));
    let inFirst = i8x16.splat(0);
    let inSecond = inFirst;
    let inThird = inFirst;
    let inFourth = inFirst;
    for (let at: usize = 0; at <= end; at += 16) {
      const lanes = v128.load(at, LANE_STATES);
      inFirst = i8x16.sub(inFirst, i8x16.eq(lanes, first));
      inSecond = i8x16.sub(inSecond, i8x16.eq(lanes, second));
      inThird = i8x16.sub(inThird, i8x16.eq(lanes, third));
      inFourth = i8x16.sub(inFourth, i8x16.eq(lanes, fourth));
    }
    const counters = histogram + 16 * state;
    inline.always(addToCounter(counters, inFirst));
    inline.always(addToCounter(counters + 16, inSecond));
    inline.always(addToCounter(counters + 32, inThird));
    inline.always(addToCounter(counters + 48, inFourth));
  }
}

function tallyEvents(lanes: i32, events: i32): void {
  memory.fill(LANE_MARKS + 4 * lanes, 0, 4 * (LANES - lanes));
  for (let rest = events; rest !== 0; rest &= rest - 1) {
    const bit = i32x4.splat(rest & -rest);
    let sums = i32x4.splat(0);
    for (let lane: usize = 0; lane < <usize>(4 * LANES); lane += 16) {
      sums = i32x4.sub(sums, i32x4.eq(v128.and(v128.load(lane, LANE_MARKS), bit), bit));
    }
    const lowSum = i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
    const highSum = i32x4.extract_lane(sums, 2) + i32x4.extract_lane(sums, 3);
    const counter = EVENT_COUNTS + 4 * ctz(rest);
    store<i32>(counter, load<i32>(counter) + lowSum + highSum);
  }
  memory.fill(LANE_MARKS, 0, 4 * LANES);
}

export function play(trials: i32, orders: i32, histogram: i32, events: i32, states: i32): void {
  for (let left = trials; left > 0; left -= LANES) {
    memory.fill(LANE_STATES, 0, 4 * LANES);
    for (let at: i32 = PROGRAM; at < PROGRAM + ORDER_BYTES * orders; at += ORDER_BYTES) {
      const copies = load<i32>(at, 12);
      if (copies > 0) moveByPasses(load<i32>(at), load<i32>(at, 4), load<i32>(at, 8), copies);
      else move(load<i32>(at), load<i32>(at, 4), load<i32>(at, 8));
    }
    if (left >= LANES && states <= FEW_STATES) tallyFewStates(states, histogram);
    else tallyStates(min(left, LANES), histogram);
    if (events !== 0) tallyEvents(min(left, LANES), events);
  }
}

export function generate(batches: i32): void {
  for (let batch = 0; batch < batches; batch++) inline.always(withWords(STORE, 0, 0, 0));
}
