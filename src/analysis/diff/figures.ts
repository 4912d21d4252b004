import { matchupAt } from "../../experiment/model/matchups.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import type { Readings } from "../readings.js";
import { type EngineChoice, READINGS_JOB } from "../readings-job.js";
import { matchupsAlike } from "./alike.js";
import { differences, isReal } from "./noise.js";
import type { Entry, Side } from "./side.js";

export type Both<T> = readonly [before: T, after: T];

/** The figures by which one matchup is to be compared. */
export interface Compared {
  readonly names: Entry;
  readonly readings: Both<Readings>;
  /** An edit reaches it, or may do. */
  readonly isReached: boolean;
}

/** Chooses the best figures for each matchup, and runs only what it must. */
export class Figures {
  /** For each version, the keys of the assumptions that its fresh figures rest on. */
  readonly assumed: Both<Set<string>> = [new Set(), new Set()];
  /** Saved matchups whose sampled figures gave way to exact ones. */
  settled = 0;
  /** Saved matchups whose experiment now gives other figures. */
  disputed = 0;

  constructor(
    private readonly sides: Both<Side>,
    private readonly matchups: number,
    private readonly isEdited: boolean,
    private readonly scheduler: Scheduler,
    private readonly choice: EngineChoice,
  ) {}

  #isReached([before, after]: Both<Entry>): boolean {
    const [{ experiment: old }, { experiment: now }] = this.sides;
    if (!old || !now || before.index === undefined || after.index === undefined) return this.isEdited;
    return !matchupsAlike(matchupAt(old, before.index), matchupAt(now, after.index));
  }

  async #run(at: 0 | 1, entries: readonly Entry[]): Promise<Map<Entry, Readings | null>> {
    const { experiment, edition } = this.sides[at];
    const runnable = entries.filter(({ index }) => index !== undefined);
    const { engine } = this.choice;
    const exactOnly = edition.kind === "results";
    const wanted = runnable.map(({ index }) => ({ index: index as number, engine, exactOnly }));
    const fresh = experiment ? await this.scheduler.map(READINGS_JOB, experiment, wanted) : [];
    for (const { assumptions } of fresh) for (const key of assumptions) this.assumed[at].add(key);
    return new Map(fresh.map(({ readings }, place) => [runnable[place] as Entry, readings]));
  }

  /**
   * Exact figures replace saved ones only if neither version's disagree with them. Saved results may come from
   * other rules than this release's, and a mix of the two would show a change that no edit made.
   */
  #choose(entries: Both<Entry>, fresh: Both<Readings | null | undefined>): Both<Readings> {
    const disagrees = entries.some((entry, at) => {
      const readings = fresh[at];
      return entry.saved && readings && differences(entry, entry.saved, readings, this.matchups).some(isReal);
    });
    if (disagrees) this.disputed++;
    else if (entries.some(({ saved }, at) => saved && fresh[at])) this.settled++;
    const best = (at: 0 | 1) =>
      disagrees ? (entries[at].saved ?? fresh[at]) : (fresh[at] ?? entries[at].saved);
    return [best(0) as Readings, best(1) as Readings];
  }

  /** Leaves out the matchups of two experiments that no edit reaches. */
  async of(pairs: readonly Both<Entry>[]): Promise<Compared[]> {
    const wanted = pairs
      .map((entries) => ({ entries, isReached: this.#isReached(entries) }))
      .filter(({ entries, isReached }) => isReached || entries.some(({ saved }) => saved));
    const needed = (at: 0 | 1): Entry[] =>
      wanted.flatMap(({ entries, isReached }) => {
        const { saved } = entries[at];
        return !saved || (isReached && saved.trials !== null) ? [entries[at]] : [];
      });
    const [old, now] = [await this.#run(0, needed(0)), await this.#run(1, needed(1))];
    return wanted.map(({ entries, isReached }) => ({
      names: entries[1],
      readings: this.#choose(entries, [old.get(entries[0]), now.get(entries[1])]),
      isReached,
    }));
  }
}
