import { CHUNK, type Outcomes, type Sampler } from "../plan.js";
import { type Stream, seedChunk } from "../random/stream.js";
import { type Vocabulary, zeros } from "../vocabulary.js";
import type { CompiledPlan } from "./compile.js";
import type { Kernel } from "./kernel-interface.js";
import { EVENT_COUNTS, ORDER_BYTES, PROGRAM } from "./layout.js";
import { type Order, ordersOf, writeProgram } from "./program.js";

/** The kernel counts in 32 bits, so its counts are moved to doubles at least this often. */
const TRIALS_PER_READING = 100_000 * CHUNK;

/** The `monte-carlo` engine: each step is one draw from an alias table, for a thousand trials at a time. */
export class LaneSampler<S> implements Sampler<S> {
  private readonly orders: readonly Order[];
  private readonly histogram: number;
  private readonly events: number;

  constructor(
    private readonly plan: CompiledPlan<S>,
    private readonly vocabulary: Vocabulary,
    private readonly stream: Stream,
    private readonly kernel: Kernel,
  ) {
    this.orders = ordersOf(plan);
    this.histogram = PROGRAM + ORDER_BYTES * this.orders.length;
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
    if (this.draws === 0) {
      weights[0] = to - from;
      return { states, weights, events };
    }
    const words = this.load();
    const histogram = this.histogram / 4;
    for (let begun = from; begun < to; begun += TRIALS_PER_READING) {
      words.fill(0, histogram, histogram + 4 * states.length);
      words.fill(0, EVENT_COUNTS / 4, EVENT_COUNTS / 4 + events.length);
      for (let first = begun; first < Math.min(to, begun + TRIALS_PER_READING); first += CHUNK) {
        seedChunk(this.stream, first / CHUNK, words);
        this.kernel.play(
          Math.min(CHUNK, to - first),
          this.orders.length,
          this.histogram,
          this.events,
          states.length,
        );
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
    const { states, numbers } = this.plan;
    const words = writeProgram(kernel, this.orders, numbers, this.histogram + 16 * (states.length + 3));
    kernel.loadedBy = this;
    return words;
  }
}
