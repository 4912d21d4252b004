import type { DiffInput, InputMatchup } from "./input.js";

/** A matchup that only one version has lacks the other's entry. */
export type Pair = readonly [before: InputMatchup | undefined, after: InputMatchup | undefined];

/** Reads one version's matchups, and holds those whose match has not come yet. */
class Queue {
  readonly waiting = new Map<string, InputMatchup>();
  isDone = false;
  readonly entries: AsyncGenerator<InputMatchup>;

  constructor(readonly input: DiffInput) {
    this.entries = input.entries();
  }

  async next(): Promise<InputMatchup | undefined> {
    const { value, done } = await this.entries.next();
    this.isDone = done ?? false;
    return done ? undefined : value;
  }
}

/**
 * Matches two versions' matchups by name. Both are read in step, so only matchups that changed places are
 * held in memory.
 */
export async function* pairMatchups(before: DiffInput, after: DiffInput): AsyncGenerator<Pair> {
  const [old, now] = [new Queue(before), new Queue(after)];
  try {
    while (!old.isDone || !now.isDone) {
      const isOldBehind = now.isDone || (!old.isDone && old.waiting.size <= now.waiting.size);
      const [mine, theirs] = isOldBehind ? [old, now] : [now, old];
      const entry = await mine.next();
      if (!entry) continue;
      const key = JSON.stringify([entry.attacker, entry.target, entry.situation]);
      const match = theirs.waiting.get(key);
      theirs.waiting.delete(key);
      const mayMatch = !theirs.isDone && (entry.index === undefined || theirs.input.mayHave(entry));
      if (!match && mayMatch) mine.waiting.set(key, entry);
      else yield isOldBehind ? [entry, match] : [match, entry];
    }
  } finally {
    await Promise.all([old, now].map(({ entries }) => entries.return(undefined)));
  }
  for (const entry of old.waiting.values()) yield [entry, undefined];
  for (const entry of now.waiting.values()) yield [undefined, entry];
}
