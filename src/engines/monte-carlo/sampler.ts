import { CHUNK, type Outcomes, type Sampler } from "../plan.js";
import { type Stream, seedChunk } from "../random/stream.js";
import { type Vocabulary, zeros } from "../vocabulary.js";
import { aliasOf, columnBits } from "./alias.js";
import type { CompiledPlan, CompiledStep } from "./compile.js";
import type { Kernel } from "./kernel-interface.js";
import { EVENT_COUNTS, PROGRAM } from "./layout.js";

/** The kernel counts in 32 bits, so its counts are moved to doubles at least this often. */
const TRIALS_PER_READING = 100_000 * CHUNK;

function writeStep(
  words: Int32Array,
  address: number,
  compiled: CompiledStep,
  numbers: readonly number[],
): void {
  const toMarks = compiled.events === 0 ? 0 : compiled.bytes / 8;
  for (let from = 0; from < compiled.rows.length; from++) {
    const row = compiled.rows[from];
    if (!row) continue;
    const alias = aliasOf(row);
    const { states, marks } = row;
    // A row with fewer columns than the widest of its step repeats each of them, which leaves every threshold true.
    const copies = 1 << (compiled.bits - columnBits(states.length));
    let at = address / 4 + (from << (compiled.bits + 1));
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
    private readonly plan: CompiledPlan<S>,
    private readonly vocabulary: Vocabulary,
    private readonly stream: Stream,
    private readonly kernel: Kernel,
  ) {
    this.histogram = PROGRAM + 16 * plan.program.length;
    this.events = plan.distinctSteps.reduce((all, { events }) => all | events, 0);
  }

  /** How many times each trial draws. */
  get draws(): number {
    return this.plan.program.length;
  }

  sample(from: number, to: number): Outcomes<S> {
    const { states } = this.plan;
    const weights = zeros(states.length);
    const events = zeros(this.vocabulary.events.length);
    // Where no weapon can do anything, every trial ends as it began.
    if (this.draws === 0) return { states, weights: [to - from], events };
    const words = this.load();
    const histogram = this.histogram / 4;
    for (let begun = from; begun < to; begun += TRIALS_PER_READING) {
      words.fill(0, histogram, histogram + 4 * states.length);
      words.fill(0, EVENT_COUNTS / 4, EVENT_COUNTS / 4 + events.length);
      for (let first = begun; first < Math.min(to, begun + TRIALS_PER_READING); first += CHUNK) {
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
    if (kernel.loadedBy === this) return kernel.memory(0);
    const { states, distinctSteps, program, numbers } = this.plan;
    const addresses = new Map<CompiledStep, number>();
    let end = this.histogram + 16 * states.length;
    for (const compiled of distinctSteps) {
      addresses.set(compiled, end);
      end += compiled.bytes;
    }
    const words = kernel.memory(end);
    for (const [compiled, address] of addresses) writeStep(words, address, compiled, numbers);
    let at = PROGRAM / 4;
    for (const compiled of program) {
      words[at++] = addresses.get(compiled)!;
      words[at++] = compiled.bits;
      words[at++] = compiled.events === 0 ? 0 : compiled.bytes / 2;
    }
    kernel.loadedBy = this;
    return words;
  }
}
