import { nextTurn } from "../common/next-turn.js";

const MILLISECONDS_BETWEEN_TURNS = 20;

export interface CancelOptions {
  /** Stops the work, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/**
 * A place where long work may stop: await it for each item of a long loop. It throws if the work is cancelled,
 * and now and then lets the event loop turn, so that a page stays alive and a cancellation can arrive.
 */
export type Checkpoint = () => Promise<void>;

export function createCheckpoint(signal?: AbortSignal): Checkpoint {
  let lastTurn = performance.now();
  return async () => {
    signal?.throwIfAborted();
    if (performance.now() - lastTurn < MILLISECONDS_BETWEEN_TURNS) return;
    await nextTurn(signal);
    lastTurn = performance.now();
  };
}

/**
 * Runs work that has checkpoints. Once cancelled it rejects with the signal's reason, whatever else was
 * thrown.
 */
export async function cancellable<T>(
  signal: AbortSignal | undefined,
  work: (checkpoint: Checkpoint) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const checkpoint = createCheckpoint(signal);
  // A reader may have caught the reason and taken it for a damaged file.
  return work(checkpoint).finally(checkpoint);
}

/** `items.map(change)`, with a checkpoint before each item. */
export async function mapWithCheckpoints<T, U>(
  items: Iterable<T>,
  checkpoint: Checkpoint,
  change: (item: T) => U,
): Promise<U[]> {
  const results: U[] = [];
  for (const item of items) {
    await checkpoint();
    results.push(change(item));
  }
  return results;
}
