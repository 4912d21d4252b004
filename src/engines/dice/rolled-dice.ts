import type { Dice, Draw, Step } from "../../dice/dice.js";
import { endlessRule } from "../../dice/steps.js";
import type { Words } from "../random/xoshiro.js";
import { checkSides, type Vocabulary } from "../vocabulary.js";

const WORDS_PER_FILL = 64;
/** A trial that refills its dice this often has rolled tens of millions of them. */
const MOST_FILLS = 100_000;

/** Rolled dice of one kind, waiting to be used. */
class DieBuffer {
  readonly faces: Int32Array;
  left = 0;
  private readonly perWord: number;
  private readonly unbiasedBelow: number;

  constructor(readonly sides: number) {
    checkSides(sides);
    // A word is read as several digits in base `sides`. Words past the last whole multiple would bias them.
    let span = sides;
    let perWord = 1;
    for (; span * sides <= 2 ** 27 && perWord < 27; span *= sides) perWord++;
    this.perWord = perWord;
    this.unbiasedBelow = Math.floor(2 ** 31 / span) * span;
    this.faces = new Int32Array(perWord * WORDS_PER_FILL);
  }

  fill(words: Words): void {
    const { faces, sides, perWord, unbiasedBelow } = this;
    for (let filled = 0; filled < faces.length; ) {
      let word = words() >>> 1;
      if (word >= unbiasedBelow) continue;
      for (let digit = 0; digit < perWord; digit++) {
        // The compiler divides by a constant several times as fast, and most dice have six sides.
        const rest = sides === 6 ? (word / 6) | 0 : (word / sides) | 0;
        faces[filled++] = word - Math.imul(rest, sides) + 1;
        word = rest;
      }
    }
    this.left = faces.length;
  }
}

const EMPTY_BUFFER = new DieBuffer(1);

/** Real dice, each one rolled. */
export class RolledDice implements Dice {
  /** The events marked since `beginTrial`, one bit each. */
  marks = 0;
  private readonly buffers: (DieBuffer | undefined)[] = [];
  /** The last one used, since a game mostly rolls one kind of die. */
  private buffer = EMPTY_BUFFER;
  private fills = 0;

  constructor(
    private readonly words: Words,
    protected readonly vocabulary: Vocabulary,
  ) {}

  beginTrial(): void {
    this.marks = 0;
    this.fills = 0;
  }

  roll(sides: number, _purpose?: string): number {
    let { buffer } = this;
    if (buffer.sides !== sides || buffer.left === 0) buffer = this.bufferOf(sides);
    return buffer.faces[--buffer.left]!;
  }

  draw<T>(draw: Draw<T>): T {
    return draw.play(this);
  }

  run<S>(step: Step<S>, state: S): S {
    return step.play(state, this);
  }

  mark(event: string): void {
    this.marks |= this.vocabulary.eventBit(event);
  }

  count(_stage: string, _amount?: number): void {}

  private bufferOf(sides: number): DieBuffer {
    const buffer = this.buffers[sides] ?? new DieBuffer(sides);
    this.buffers[sides] = buffer;
    this.buffer = buffer;
    if (buffer.left > 0) return buffer;
    if (++this.fills > MOST_FILLS) throw endlessRule();
    buffer.fill(this.words);
    return buffer;
  }
}

/** Real dice that also add up the stages of the funnel, over all their trials. */
export class CountingDice extends RolledDice {
  readonly counts = this.vocabulary.stages.map(() => 0);

  override count(stage: string, amount = 1): void {
    this.counts[this.vocabulary.stageIndex(stage)]! += amount;
  }
}
