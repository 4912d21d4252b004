import { CHUNK } from "../engines/plan.js";
import type { Experiment } from "../experiment/model/experiment.js";
import { matchupAt, matchupCount } from "../experiment/model/matchups.js";
import { measureBy } from "../matchup/measure.js";
import { addTally, type Tally } from "../matchup/tally.js";
import { type Crew, type CrewOptions, hireCrew } from "./crew.js";
import { type Batch, batchOf, type RowForms } from "./jobs/rows.js";
import { inOrder, Pace } from "./schedule.js";

export interface RunOptions extends CrewOptions {
  /** Called now and then with the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
  /** `false` runs the kernel's TypeScript twin, which gives the same results more slowly. */
  readonly simd?: boolean;
}

interface Work {
  readonly experiment: Experiment;
  readonly crew: Crew;
  readonly form: keyof RowForms;
  readonly simd: boolean;
  /** Notes that this many more matchups, or this share of one, are done. */
  advance(matchups: number): void;
}

const MOST_ROWS_A_JOB = 600;
const MOST_CHUNKS_A_JOB = 10_000;
const SECONDS_A_TRIAL = { "monte-carlo": 1.5e-8, dice: 1.5e-6, exact: 0, auto: 0 };
const SECONDS_A_MATCHUP = 3e-4;

/** A rough guess, which only decides how the work is shared out. */
const secondsEach = ({ engine, trials }: Experiment): number =>
  SECONDS_A_MATCHUP + trials * SECONDS_A_TRIAL[engine];

const handsOf = ({ workers }: Crew): number => Math.max(1, 2 * workers);

/** Many short matchups: each job runs some of them whole. */
function byMatchups({ experiment, crew, form, simd, advance }: Work): AsyncGenerator<Batch> {
  const count = matchupCount(experiment);
  const hands = handsOf(crew);
  const pace = new Pace(MOST_ROWS_A_JOB);
  let started = 0;
  const start = async (from: number, to: number): Promise<Batch> => {
    const { value, milliseconds } = await crew.run("rows", { from, to, form, simd });
    pace.note(to - from, milliseconds);
    advance(to - from);
    return value;
  };
  const next = (): Promise<Batch> | undefined => {
    if (started === count) return undefined;
    const from = started;
    started += Math.min(pace.size, Math.ceil((count - from) / hands));
    return start(from, started);
  };
  return inOrder(next, hands, 4 * hands);
}

/** One long matchup, whose trials are shared among the crew. */
async function inPieces({ experiment, crew, form, simd, advance }: Work, index: number): Promise<Batch> {
  const { value: briefing } = await crew.run("brief", { index, simd });
  const hands = handsOf(crew);
  const pace = new Pace(MOST_CHUNKS_A_JOB);
  let share = 0;
  const take = async (first: number, last: number): Promise<Tally> => {
    let tally: Tally | undefined;
    let started = first;
    const hand = async (): Promise<void> => {
      while (started < last) {
        const from = started;
        const chunks = Math.min(pace.size, Math.ceil((last - from) / CHUNK / hands));
        const to = Math.min(last, from + chunks * CHUNK);
        started = to;
        const { value, milliseconds } = await crew.run("piece", { index, simd, from, to });
        tally = addTally(tally, value);
        pace.note(chunks, milliseconds);
        share += (to - from) / experiment.trials;
        advance((to - from) / experiment.trials);
      }
    };
    await Promise.all(Array.from({ length: hands }, hand));
    return tally as Tally;
  };
  const method = briefing.engine === "exact" ? briefing : { ...briefing, take };
  const result = await measureBy(method, matchupAt(experiment, index), experiment);
  advance(1 - share);
  return batchOf(experiment, form, index, [result], [briefing]);
}

function byPieces(work: Work): AsyncGenerator<Batch> {
  const count = matchupCount(work.experiment);
  let started = 0;
  // A second matchup is begun early, so that workers are not left idle at the end of the first.
  const together = work.crew.workers > 0 ? 2 : 1;
  return inOrder(() => (started < count ? inPieces(work, started++) : undefined), together, together);
}

function suitsPieces(experiment: Experiment, { workers }: Crew): boolean {
  if (experiment.engine === "exact") return false;
  // On this thread, pieces keep Ctrl-C alive even in a matchup that falls back to dice.
  if (workers === 0) return experiment.trials > 2 * CHUNK;
  return matchupCount(experiment) < 4 * workers || secondsEach(experiment) > 0.5;
}

/** Runs every matchup, and gives the rows in order, a batch at a time, holding only a few batches at once. */
export async function* batchesOf<F extends keyof RowForms>(
  experiment: Experiment,
  form: F,
  options: RunOptions = {},
): AsyncGenerator<Batch<F>> {
  const count = matchupCount(experiment);
  const crew = await hireCrew(experiment, count * secondsEach(experiment), options);
  let done = 0;
  const advance = (matchups: number): void => {
    done += matchups;
    options.onProgress?.(Math.min(1, done / count));
  };
  const work = { experiment, crew, form, simd: options.simd ?? true, advance };
  try {
    yield* (suitsPieces(experiment, crew) ? byPieces(work) : byMatchups(work)) as AsyncGenerator<Batch<F>>;
  } finally {
    await crew.close();
  }
}
