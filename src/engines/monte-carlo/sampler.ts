import { CHUNK, type Outcomes, type Sampler } from "../plan.js";
import { type Stream, seedChunk } from "../random/stream.js";
import { type Vocabulary, zeros } from "../vocabulary.js";
import { aliasOf, columnBits } from "./alias.js";
import type { Kernel } from "./kernel.js";
import { EVENT_COUNTS, PROGRAM } from "./layout.js";
import type { Machine, Stage } from "./machine.js";

/** The kernel counts in 32 bits, so its counts are moved to doubles at least this often. */
const TRIALS_A_READING = 100_000 * CHUNK;

function writeStage(words: Int32Array, address: number, stage: Stage, numbers: readonly number[]): void {
  const toMarks = stage.events === 0 ? 0 : stage.bytes / 8;
  for (let from = 0; from < stage.rows.length; from++) {
    const row = stage.rows[from];
    if (!row) continue;
    const alias = aliasOf(row);
    const { states, marks } = row;
    // A row with fewer columns than its stage repeats each of them, which leaves every threshold true.
    const copies = 1 << (stage.bits - columnBits(states.length));
    let at = address / 4 + (from << (stage.bits + 1));
    for (let column = 0; column < alias.length; column += 3) {
      const below = alias[column + 1]!;
      const above = alias[column + 2]!;
      const aboveState = numbers[states[above]!]!;
      const pair = (aboveState << 16) | (aboveState ^ numbers[states[below]!]!);
      for (let copy = 0; copy < copies; copy++, at += 2) {
        words[at] = alias[column]!;
        words[at + 1] = pair;
        if (toMarks === 0) continue;
        words[at + toMarks] = marks ? marks[below]! : 0;
        words[at + toMarks + 1] = marks ? marks[above]! : 0;
      }
    }
  }
}

/** The `monte-carlo` engine: each step is one draw from an alias table, for a thousand trials at a time. */
export class LaneSampler<S> implements Sampler<S> {
  private readonly histogram: number;
  private readonly events: number;

  constructor(
    private readonly machine: Machine<S>,
    private readonly vocabulary: Vocabulary,
    private readonly stream: Stream,
    private readonly kernel: Kernel,
  ) {
    this.histogram = PROGRAM + 16 * machine.program.length;
    this.events = machine.stages.reduce((all, { events }) => all | events, 0);
  }

  /** How many times each trial draws. */
  get draws(): number {
    return this.machine.program.length;
  }

  sample(from: number, to: number): Outcomes<S> {
    const { states } = this.machine;
    const weights = zeros(states.length);
    const events = zeros(this.vocabulary.events.length);
    // Where no weapon can do anything, every trial ends as it began.
    if (this.draws === 0) return { states, weights: [to - from], events };
    const words = this.load();
    const histogram = this.histogram / 4;
    for (let begun = from; begun < to; begun += TRIALS_A_READING) {
      words.fill(0, histogram, histogram + 4 * states.length);
      words.fill(0, EVENT_COUNTS / 4, EVENT_COUNTS / 4 + events.length);
      for (let first = begun; first < Math.min(to, begun + TRIALS_A_READING); first += CHUNK) {
        seedChunk(this.stream, first / CHUNK, words);
        this.kernel.play(Math.min(CHUNK, to - first), this.draws, this.histogram, this.events);
      }
      for (let counter = 0; counter < 4 * states.length; counter++)
        weights[counter >> 2]! += words[histogram + counter]!;
      for (let event = 0; event < events.length; event++) events[event]! += words[EVENT_COUNTS / 4 + event]!;
    }
    return { states, weights, events };
  }

  /** Writes the program and its tables into the kernel, unless they are still there. */
  private load(): Int32Array {
    const { kernel } = this;
    if (kernel.holder === this) return kernel.memory(0);
    const { states, stages, program, numbers } = this.machine;
    const addresses = new Map<Stage, number>();
    let end = this.histogram + 16 * states.length;
    for (const stage of stages) {
      addresses.set(stage, end);
      end += stage.bytes;
    }
    const words = kernel.memory(end);
    for (const [stage, address] of addresses) writeStage(words, address, stage, numbers);
    let at = PROGRAM / 4;
    for (const stage of program) {
      words[at++] = addresses.get(stage)!;
      words[at++] = stage.bits;
      words[at++] = stage.events === 0 ? 0 : stage.bytes / 2;
    }
    kernel.holder = this;
    return words;
  }
}
