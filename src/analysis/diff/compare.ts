import { LIMITS } from "../../common/limits.js";
import { VERSION } from "../../common/version.js";
import { matchupCount } from "../../experiment/model/matchups.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import { RESULTS_FORMAT } from "../../matchup/results.js";
import { assumptionTexts } from "../../systems/assumptions.js";
import { type MatchupNames, namesOf } from "../readings.js";
import type { EngineChoice } from "../readings-job.js";
import { editsBetween } from "./edits.js";
import { type Both, Figures } from "./figures.js";
import { Ledger } from "./ledger.js";
import { notesOn } from "./notes.js";
import { pairsOf } from "./pairs.js";
import type { Entry, Side } from "./side.js";
import type { Change, Diff } from "./types.js";

/** For a caller that wants everything, where a `Diff` cuts its lists short. */
export interface DiffListeners {
  /** Called with each moved matchup's changes. */
  readonly onChanges?: (changes: readonly Change[]) => void;
  /** Called with each matchup that only one version has. */
  readonly onUnpaired?: (kind: "added" | "removed", matchup: MatchupNames) => void;
}

const LARGEST_BATCH = 2000;
const BATCHES = 20;

async function assumptionsOf(sides: Both<Side>, { assumed }: Figures): Promise<string[]> {
  const texts: string[] = [];
  for (const at of [1, 0] as const) {
    const system = sides[at].experiment?.system;
    if (system) texts.push(...assumptionTexts(system, assumed[at]));
    texts.push(...(await sides[at].savedAssumptions()));
  }
  return [...new Set(texts)];
}

/** All of a `Diff` but its prices. */
export async function compare(
  sides: Both<Side>,
  scheduler: Scheduler,
  settings: DiffListeners & EngineChoice,
): Promise<Omit<Diff, "prices">> {
  const [before, after] = sides;
  const edits = editsBetween(before.data, after.data);
  const most = Math.min(
    ...sides.map(({ experiment }) => (experiment ? matchupCount(experiment) : LIMITS.matchups)),
  );
  const figures = new Figures(sides, most, edits.length > 0, scheduler.quiet(), settings);
  const ledger = new Ledger(most);
  const batch: Both<Entry>[] = [];
  let done = 0;
  const work = async (): Promise<void> => {
    done += batch.length;
    for (const compared of await figures.of(batch.splice(0))) {
      const changes = ledger.compare(compared);
      if (changes.length > 0) settings.onChanges?.(changes);
    }
    scheduler.progress(done / most);
    await scheduler.pause();
  };
  for await (const [old, now] of pairsOf(before, after)) {
    if (old && now) {
      ledger.noteShared();
      if (batch.push([old, now]) >= Math.min(LARGEST_BATCH, most / BATCHES + 4)) await work();
    } else {
      const [kind, names] = [old ? "removed" : "added", namesOf((old ?? now) as Entry)] as const;
      ledger.noteLone(kind, names);
      settings.onUnpaired?.(kind, names);
    }
  }
  await work();
  const { counts, ...lists } = ledger.close();
  const found = {
    format: RESULTS_FORMAT,
    version: VERSION,
    before: before.edition,
    after: after.edition,
    counts,
    edits,
    ...lists,
  } as const;
  return {
    ...found,
    notes: notesOn(sides, figures, ledger, found),
    assumptions: await assumptionsOf(sides, figures),
  };
}
