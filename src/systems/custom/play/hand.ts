// A pool part of the way through being rolled. Its dice are kept sorted, so the order of the rolls leaves no trace.

import { mapped } from "../../../common/arrays.js";
import { settled } from "../../../fields/formula/formula.js";
import type { Die } from "./die.js";

/** Holds back some of the highest or the lowest dice. */
export interface Filter {
  readonly end: "highest" | "lowest";
  readonly size: number;
  /** Those held are the ones that count. Otherwise they are the ones dropped. */
  readonly keeps: boolean;
}

export interface HandRules {
  /** In order. Only the last may keep. */
  readonly filters: readonly Filter[];
  readonly highest: number;
  readonly lowest: number;
}

export interface Hand {
  readonly sums: readonly number[];
  /** The scores of its highest and of its lowest dice, each from the highest down. */
  readonly highest: readonly number[];
  readonly lowest: readonly number[];
  /** For each filter, the dice that it holds. */
  readonly held: readonly (readonly Die[])[];
  /** The dice that are to be re-rolled, unless lower ones turn up. */
  readonly waiting: readonly Die[];
  readonly rerolls: number;
  /** The dice that explosions have added, and that are not yet rolled. */
  readonly owed: number;
}

export const emptyHand = (sums: number, filters: number, rerolls: number): Hand => ({
  sums: Array(sums).fill(0),
  highest: [],
  lowest: [],
  held: Array(filters).fill([]),
  waiting: [],
  rerolls,
  owed: 0,
});

/** Of two dice with the same score, the one that adds more is the higher. */
const compare = (a: Die, b: Die): number =>
  a.score - b.score || a.adds.reduce((order, add, sum) => order || add - (b.adds[sum] as number), 0);

const withScore = (scores: readonly number[], score: number): number[] =>
  [...scores, score].sort((a, b) => b - a);

function counted(rules: HandRules, hand: Hand, { adds, score }: Die): Hand {
  // Every field is named, since V8 is slow to spread objects of several shapes.
  return {
    sums: mapped(hand.sums, (sum, index) => settled(sum + (adds[index] as number))),
    highest: rules.highest > 0 ? withScore(hand.highest, score).slice(0, rules.highest) : hand.highest,
    lowest: rules.lowest > 0 ? withScore(hand.lowest, score).slice(-rules.lowest) : hand.lowest,
    held: hand.held,
    waiting: hand.waiting,
    rerolls: hand.rerolls,
    owed: hand.owed,
  };
}

function filtered(rules: HandRules, hand: Hand, die: Die, from: number): Hand {
  const filter = rules.filters[from];
  if (!filter) return counted(rules, hand, die);
  const sign = filter.end === "lowest" ? 1 : -1;
  const held = [...(hand.held[from] as Die[]), die].sort((a, b) => sign * compare(a, b));
  const passed = held.length > filter.size ? held.pop() : undefined;
  const next = { ...hand, held: hand.held.with(from, held) };
  return passed && !filter.keeps ? filtered(rules, next, passed, from + 1) : next;
}

/** The hand with a die that will not be rolled again. */
export function withFinalDie(rules: HandRules, hand: Hand, die: Die): Hand {
  const owing = die.explodes ? { ...hand, owed: hand.owed + 1 } : hand;
  if (rules.filters.length === 0) return counted(rules, owing, die);
  return filtered(rules, owing, { ...die, explodes: false, turn: null }, 0);
}

export function withDie(rules: HandRules, hand: Hand, die: Die): Hand {
  if (die.turn === null || hand.rerolls === 0) return withFinalDie(rules, hand, die);
  const waiting = [...hand.waiting, die].sort((a, b) => (a.turn ?? 0) - (b.turn ?? 0) || compare(a, b));
  const standing = waiting.length > hand.rerolls ? waiting.pop() : undefined;
  const next = { ...hand, waiting };
  return standing ? withFinalDie(rules, next, standing) : next;
}

/** The hand once the dice that were kept are counted. */
export function closed(rules: HandRules, hand: Hand): Hand {
  const kept = rules.filters.at(-1)?.keeps ? (hand.held.at(-1) as Die[]) : [];
  return kept.reduce((so, die) => counted(rules, so, die), hand);
}
