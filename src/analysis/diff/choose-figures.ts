import { matchupAt } from "../../experiment/model/matchups.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import type { MatchupFigures } from "../figures.js";
import { type EngineChoice, FIGURES_JOB } from "../figures-job.js";
import { matchupsAlike } from "./alike.js";
import type { DiffInput, InputMatchup } from "./input.js";
import { differences, isReal } from "./noise.js";

export type Both<T> = readonly [before: T, after: T];

/** The figures by which one matchup is to be compared. */
export interface Compared {
  readonly names: InputMatchup;
  readonly figures: Both<MatchupFigures>;
  /** Something that it depends on was edited, or may have been. */
  readonly isAffected: boolean;
}

/** Chooses each matchup's figures: saved ones, or those of a new run. It runs only what it must. */
export class FigureChooser {
  /** For each version, the keys of the assumptions that its fresh figures rest on. */
  readonly assumed: Both<Set<string>> = [new Set(), new Set()];
  /** How many saved matchups had their sampled figures replaced by exact ones. */
  madeExact = 0;
  /** How many saved matchups differ from what their experiment gives now. */
  outdated = 0;

  constructor(
    private readonly inputs: Both<DiffInput>,
    private readonly matchups: number,
    private readonly isEdited: boolean,
    private readonly scheduler: Scheduler,
    private readonly choice: EngineChoice,
  ) {}

  #isAffected([before, after]: Both<InputMatchup>): boolean {
    const [{ experiment: old }, { experiment: now }] = this.inputs;
    if (!old || !now || before.index === undefined || after.index === undefined) return this.isEdited;
    return !matchupsAlike(matchupAt(old, before.index), matchupAt(now, after.index));
  }

  async #run(at: 0 | 1, entries: readonly InputMatchup[]): Promise<Map<InputMatchup, MatchupFigures | null>> {
    const { experiment, heading } = this.inputs[at];
    const runnable = entries.filter(({ index }) => index !== undefined);
    const { engine } = this.choice;
    const exactOnly = heading.kind === "results";
    const wanted = runnable.map(({ index }) => ({ index: index as number, engine, exactOnly }));
    const fresh = experiment ? await this.scheduler.map(FIGURES_JOB, experiment, wanted) : [];
    for (const { assumptions } of fresh) for (const key of assumptions) this.assumed[at].add(key);
    return new Map(fresh.map(({ figures }, place) => [runnable[place] as InputMatchup, figures]));
  }

  /**
   * Exact figures replace saved ones only if neither version's disagree with them. Saved results may come from
   * other rules than this release's, and a mix of the two would show a change that no edit made.
   */
  #choose(entries: Both<InputMatchup>, fresh: Both<MatchupFigures | null | undefined>): Both<MatchupFigures> {
    const disagrees = entries.some((entry, at) => {
      const figures = fresh[at];
      return entry.saved && figures && differences(entry, entry.saved, figures, this.matchups).some(isReal);
    });
    if (disagrees) this.outdated++;
    else if (entries.some(({ saved }, at) => saved && fresh[at])) this.madeExact++;
    const best = (at: 0 | 1) =>
      disagrees ? (entries[at].saved ?? fresh[at]) : (fresh[at] ?? entries[at].saved);
    return [best(0) as MatchupFigures, best(1) as MatchupFigures];
  }

  /** Where both versions are experiments, it leaves out the matchups that no edit affects. */
  async of(pairs: readonly Both<InputMatchup>[]): Promise<Compared[]> {
    const wanted = pairs
      .map((entries) => ({ entries, isAffected: this.#isAffected(entries) }))
      .filter(({ entries, isAffected }) => isAffected || entries.some(({ saved }) => saved));
    const needed = (at: 0 | 1): InputMatchup[] =>
      wanted.flatMap(({ entries, isAffected }) => {
        const { saved } = entries[at];
        return !saved || (isAffected && saved.trials !== null) ? [entries[at]] : [];
      });
    const [old, now] = [await this.#run(0, needed(0)), await this.#run(1, needed(1))];
    return wanted.map(({ entries, isAffected }) => ({
      names: entries[1],
      figures: this.#choose(entries, [old.get(entries[0]), now.get(entries[1])]),
      isAffected,
    }));
  }
}
