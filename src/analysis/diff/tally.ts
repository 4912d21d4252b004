import { Largest } from "../../common/largest.js";
import { type MatchupNames, namesOf } from "../figures.js";
import type { Compared } from "./choose-figures.js";
import { differences, isReal, sizeOf } from "./noise.js";
import type { Change, Diff } from "./types.js";

/** How many of each measure's changes, and of the matchups added or removed, a `Diff` lists. */
export const MOST_LISTED = 10_000;

/** Measures differ in scale, so each keeps its own largest. */
class LargestChanges {
  readonly #byMeasure = new Map<string, Largest<Change>>();

  add(change: Change): void {
    const largest = this.#byMeasure.get(change.measure) ?? new Largest<Change>(MOST_LISTED, sizeOf);
    this.#byMeasure.set(change.measure, largest);
    largest.add(change);
  }

  items(): Change[] {
    return [...this.#byMeasure.values()]
      .flatMap((largest) => largest.items())
      .sort((a, b) => sizeOf(b) - sizeOf(a));
  }
}

/** Counts all that a comparison finds, and lists the largest changes. */
export class DiffTally {
  readonly #counts = {
    matchups: 0,
    moved: 0,
    withinError: 0,
    undecided: 0,
    changes: 0,
    added: 0,
    removed: 0,
  };
  readonly #unpaired = { added: [] as MatchupNames[], removed: [] as MatchupNames[] };
  readonly #changes = new LargestChanges();
  readonly #undecided = new LargestChanges();
  /** Matchups in which only one version has the prices that a measure needs. */
  halfPriced = 0;
  /** Matchups that changed though no edit affects them. */
  unexplained = 0;

  constructor(private readonly matchups: number) {}

  noteUnpaired(kind: "added" | "removed", names: MatchupNames): void {
    if (this.#counts[kind]++ < MOST_LISTED) this.#unpaired[kind].push(namesOf(names));
  }

  noteShared(): void {
    this.#counts.matchups++;
  }

  /** Gives the matchup's changes. */
  compare({ names, figures: [before, after], isAffected }: Compared): Change[] {
    const found = differences(names, before, after, this.matchups);
    const changes = found.filter(isReal);
    const counts = this.#counts;
    for (const change of changes) this.#changes.add(change);
    counts.changes += changes.length;
    if (changes.length > 0) {
      counts.moved++;
      if (!isAffected) this.unexplained++;
    } else if (found.length > 0) {
      counts.withinError++;
      if (isAffected) counts.undecided++;
      if (isAffected) for (const difference of found) this.#undecided.add(difference);
    }
    if (["pointsDamaged", "efficiency"].some((name) => !before.measures[name] !== !after.measures[name]))
      this.halfPriced++;
    return changes;
  }

  close(): Pick<Diff, "counts" | "changes" | "undecided" | "added" | "removed"> {
    return {
      counts: this.#counts,
      changes: this.#changes.items(),
      undecided: this.#undecided.items(),
      ...this.#unpaired,
    };
  }
}
