// AssemblyScript. `../portable-kernel.ts` does the same in TypeScript, and must give the same bits.
import { EVENT_COUNTS, GENERATOR, LANE_MARKS, LANE_STATES, LANES, PROGRAM } from "../layout";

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

/** Moves every lane through one step. With no table it only makes the random words, for `generate`. */
function move(table: i32, bits: i32, toMarks: i32, drawing: bool): void {
  let s0 = v128.load(GENERATOR);
  let s1 = v128.load(GENERATOR, 16);
  let s2 = v128.load(GENERATOR, 32);
  let s3 = v128.load(GENERATOR, 48);
  for (let lane: usize = 0; lane < <usize>(4 * LANES); lane += 16) {
    const word = i32x4.add(inline.always(rotate(i32x4.add(s0, s3), 7)), s0);
    const shifted = i32x4.shl(s1, 9);
    s2 = v128.xor(s2, s0);
    s3 = v128.xor(s3, s1);
    s1 = v128.xor(s1, s2);
    s0 = v128.xor(s0, s3);
    s2 = v128.xor(s2, shifted);
    s3 = inline.always(rotate(s3, 11));
    if (!drawing) {
      v128.store(lane, word, LANE_STATES);
      continue;
    }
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
  v128.store(GENERATOR, s0);
  v128.store(GENERATOR, s1, 16);
  v128.store(GENERATOR, s2, 32);
  v128.store(GENERATOR, s3, 48);
}

/** Constant shifts are much cheaper than variable ones, so the usual widths each get a loop of their own. */
function moveUnmarked(table: i32, bits: i32): void {
  if (bits === 1) inline.always(move(table, 1, 0, true));
  else if (bits === 2) inline.always(move(table, 2, 0, true));
  else if (bits === 3) inline.always(move(table, 3, 0, true));
  else if (bits === 4) inline.always(move(table, 4, 0, true));
  else if (bits === 5) inline.always(move(table, 5, 0, true));
  else inline.always(move(table, bits, 0, true));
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

export function play(trials: i32, steps: i32, histogram: i32, events: i32): void {
  for (let left = trials; left > 0; left -= LANES) {
    memory.fill(LANE_STATES, 0, 4 * LANES);
    for (let at: i32 = PROGRAM; at < PROGRAM + 12 * steps; at += 12) {
      const toMarks = load<i32>(at, 8);
      if (toMarks === 0) moveUnmarked(load<i32>(at), load<i32>(at, 4));
      else move(load<i32>(at), load<i32>(at, 4), toMarks, true);
    }
    tallyStates(min(left, LANES), histogram);
    if (events !== 0) tallyEvents(min(left, LANES), events);
  }
}

export function generate(batches: i32): void {
  for (let batch = 0; batch < batches; batch++) inline.always(move(0, 0, 0, false));
}
