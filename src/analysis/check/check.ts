import { InputError } from "../../common/errors.js";
import { VERSION } from "../../common/version.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { matchupAt, matchupCount } from "../../experiment/model/matchups.js";
import { withMix } from "../../experiment/read/with-mix.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import { RESULTS_FORMAT } from "../../matchup/results.js";
import { assumptionTexts, inGameOrder } from "../../systems/assumptions.js";
import { price } from "../price/price.js";
import type { Prices } from "../price/results.js";
import { type MatchupNames, namesIn, type Readings } from "../readings.js";
import { type EngineChoice, READINGS_JOB } from "../readings-job.js";
import { BoundsJudge } from "./bounds.js";
import { judgeRoster } from "./roster.js";
import type { BoundFinding, Check, Judged } from "./types.js";
import { describeExpectation } from "./words.js";

export interface CheckListeners {
  /** Called with every figure that is held against a bound, and its expectation's place in the list, from 0. */
  readonly onFigure?: (finding: BoundFinding, expectation: number) => void;
}

export interface CheckSettings extends CheckListeners, EngineChoice {}

const LARGEST_BATCH = 2000;
const BATCHES = 20;
const NOTHING_EXPECTED =
  'there is nothing to check. List expectations, as in "expect: [{ attacker: A, target: B, kills: { max: 1 } }, { prices: fair }]".';
const NOTHING_COVERED = {
  bounds: 'It covers no matchup, since "only" leaves out all that it names.',
  prices: "No listed price could be compared with a fair one.",
};

/** Runs only the matchups that some expectation covers. It gives the keys of the assumptions that they rest on. */
async function judgeBounds(
  experiment: Experiment,
  judges: readonly (BoundsJudge | undefined)[],
  scheduler: Scheduler,
  { engine, onFigure }: CheckSettings,
): Promise<Set<string>> {
  const assumed = new Set<string>();
  const count = judges.some(Boolean) ? matchupCount(experiment) : 0;
  const size = Math.min(LARGEST_BATCH, Math.ceil(count / BATCHES) + 4);
  for (let from = 0; from < count; from += size) {
    const batch = Array.from({ length: Math.min(size, count - from) }, (_, step) => from + step)
      .map((index) => ({ index, names: namesIn(matchupAt(experiment, index)) }))
      .filter(({ names }) => judges.some((judge) => judge?.covers(names)));
    const stage = scheduler.stage(from / count, Math.min(1, (from + size) / count));
    const fresh = await stage.map(
      READINGS_JOB,
      experiment,
      batch.map(({ index }) => ({ index, engine })),
    );
    for (const [place, { readings, assumptions }] of fresh.entries()) {
      const names = batch[place]?.names as MatchupNames;
      for (const key of assumptions) assumed.add(key);
      for (const [expectation, judge] of judges.entries()) {
        if (!judge?.covers(names)) continue;
        for (const finding of judge.add(names, readings as Readings)) onFigure?.(finding, expectation);
      }
    }
  }
  return assumed;
}

/** Holds an experiment to its expectations. */
export async function check(
  experiment: Experiment,
  scheduler: Scheduler,
  settings: CheckSettings = {},
): Promise<Check> {
  const { expect, title, system, seed, files } = experiment;
  if (expect.length === 0) throw new InputError([{ file: files[0], message: NOTHING_EXPECTED }]);
  const judges = expect.map((expectation) =>
    expectation.kind === "bounds" ? new BoundsJudge(expectation) : undefined,
  );
  const boundsShare = judges.every(Boolean) ? 1 : judges.some(Boolean) ? 0.5 : 0;
  const assumed = await judgeBounds(experiment, judges, scheduler.stage(0, boundsShare), settings);
  const roster = boundsShare < 1 ? withMix(experiment) : undefined;
  const prices =
    roster &&
    (await price(roster, scheduler.stage(boundsShare, 1), { engine: settings.engine, stats: false }));

  const judged = expect.map(({ kind }, at): Judged => {
    const found =
      kind === "bounds"
        ? (judges[at] as BoundsJudge).close()
        : judgeRoster(kind, roster as Experiment, prices as Prices);
    // With nothing to compare, nothing is dominated; but an empty guard on figures must not pass for a sound one.
    if (found.checked > 0 || kind === "dominated") return found;
    return { ...found, failed: 1, failures: [{ kind: "empty", message: NOTHING_COVERED[kind] }] };
  });
  const numbered = (list: "failures" | "doubts") =>
    judged.flatMap((found, expectation) => found[list].map((finding) => ({ expectation, ...finding })));
  return {
    format: RESULTS_FORMAT,
    version: VERSION,
    system: system.id,
    title,
    seed,
    passed: judged.every(({ failed }) => failed === 0),
    expectations: expect.map((expectation, at) => {
      const { failures: _, doubts: __, ...outcome } = judged[at] as Judged;
      const { file, line } = expectation.place;
      return { text: describeExpectation(expectation), file, line, holds: outcome.failed === 0, ...outcome };
    }),
    failures: numbered("failures"),
    doubts: numbered("doubts"),
    assumptions: inGameOrder(system, [...assumptionTexts(system, assumed), ...(prices?.assumptions ?? [])]),
  };
}
