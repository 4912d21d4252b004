import { mapped } from "../common/arrays.js";
import { InputError } from "../common/errors.js";
import { forgetSharedIfMany } from "../dice/shared.js";
import { diceSampler } from "../engines/dice/sampler.js";
import { PUSH_BUDGET, solve } from "../engines/exact.js";
import { compile } from "../engines/monte-carlo/compile.js";
import { kernelFor } from "../engines/monte-carlo/kernel.js";
import { LaneSampler } from "../engines/monte-carlo/sampler.js";
import { CHUNK, type Outcomes, type Plan, type Sampler } from "../engines/plan.js";
import { streamOf } from "../engines/random/stream.js";
import { ifItFits } from "../engines/tables/budget.js";
import type { Tables } from "../engines/tables/tables.js";
import type { Settings } from "../experiment/model/experiment.js";
import { describeMatchup, type Matchup } from "../experiment/model/matchups.js";
import { engineCacheOf, planOf } from "./plans.js";
import { type Prepared, prepare } from "./prepare.js";
import { stageHistogram, stagePlan } from "./stage-plan.js";
import { type Tally, tallyOf } from "./tally.js";

export interface MeasureSettings extends Settings {
  /** `false` runs the kernel's TypeScript twin, which gives the same results more slowly. */
  readonly simd?: boolean;
  /** The stages whose distributions are wanted. */
  readonly distributions?: readonly string[];
}

/** What is known of a matchup before any trial: how it will be run, and what is said about it. */
export interface MatchupNotes {
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
  /** The keys of the game's assumptions that it rests on. */
  readonly assumptions: readonly string[];
}

export interface ExactMethod extends MatchupNotes {
  readonly engine: "exact";
  readonly tally: Tally;
}

export interface SampledMethod extends MatchupNotes {
  readonly engine: "monte-carlo" | "dice";
  /** Tallies the trials numbered from `from`, a multiple of `CHUNK`, up to `to`. */
  take(from: number, to: number): Tally | Promise<Tally>;
}

export type Method = ExactMethod | SampledMethod;

/** One multiplied cell of a table takes about as long as this many draws of the kernel. */
const DRAWS_A_CELL = 4;
const FALLBACK_NOTE = "This matchup has too many states for tables, so it ran on the dice engine.";

/** The first outcomes are the matchup's own, and the rest are those of its stages. */
function tallyOfAll(prepared: Prepared, outcomes: readonly Outcomes[]): Tally {
  const tally = tallyOf(prepared, outcomes[0] as Outcomes);
  return outcomes.length === 1 ? tally : { ...tally, stages: outcomes.slice(1).map(stageHistogram) };
}

function sampled(
  prepared: Prepared,
  allNotes: MatchupNotes,
  engine: SampledMethod["engine"],
  samplers: readonly Sampler[],
): Method {
  const { notes, warnings, assumptions } = allNotes;
  return {
    engine,
    notes,
    warnings,
    assumptions,
    take: (from, to) =>
      tallyOfAll(
        prepared,
        mapped(samplers, (sampler) => sampler.sample(from, to)),
      ),
  };
}

/** Readies a matchup for the engine that the settings ask for, or for `dice` where its tables would be too large. */
export async function methodFor(matchup: Matchup, settings: MeasureSettings): Promise<Method> {
  forgetSharedIfMany();
  const { engine, trials, seed, precision, simd = true, distributions = [] } = settings;
  const prepared = prepare(matchup);
  const { notes, warnings, attack } = prepared;
  const { assumptions } = attack;
  const { attacker, target, situation, system } = matchup;
  const plan = planOf(attack, situation.profile.rounds);
  // Each stage is played apart, since their counts together would multiply the states.
  const plans = [plan];
  for (const stage of distributions) plans.push(stagePlan(plan, stage));
  const { vocabulary, tables } = engineCacheOf(system);
  const onTables = <T>(work: (each: Plan, built: Tables) => T): T[] | undefined =>
    ifItFits(() => mapped(plans, (each) => tables.use((built) => work(each, built))));

  if (engine === "exact" || engine === "auto") {
    const draws = (precision === null ? trials : Math.min(trials, 10 * CHUNK)) * plan.steps.length;
    const budget = engine === "exact" ? PUSH_BUDGET : Math.min(PUSH_BUDGET, draws / DRAWS_A_CELL);
    const outcomes = onTables((each, built) => solve(each, built, budget));
    if (outcomes)
      return { engine: "exact", notes, warnings, assumptions, tally: tallyOfAll(prepared, outcomes) };
    if (engine === "exact") {
      const message =
        `${describeMatchup(matchup)} has too many states for the exact engine. Use fewer models or rounds, or the ` +
        '"auto" or "monte-carlo" engine, which roll the dice for such a matchup.';
      throw new InputError([{ message, remedy: { setting: "engine", value: "auto" } }]);
    }
  }

  const stream = streamOf(seed, attacker.name, target.name, situation.name);
  const machines = engine === "dice" ? undefined : onTables(compile);
  if (machines) {
    const samplers = mapped(
      machines,
      (machine) => new LaneSampler(machine, vocabulary, stream, kernelFor(simd)),
    );
    return sampled(prepared, { notes, warnings, assumptions }, "monte-carlo", samplers);
  }
  const { twisterWords } = await import("../engines/random/twister.js");
  const samplers = plans.map((each) => diceSampler(each, vocabulary, (chunk) => twisterWords(stream, chunk)));
  const allNotes = { notes: engine === "dice" ? notes : [...notes, FALLBACK_NOTE], warnings, assumptions };
  return sampled(prepared, allNotes, "dice", samplers);
}
