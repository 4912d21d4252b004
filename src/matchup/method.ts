import { InputError } from "../common/errors.js";
import { forgetSharedIfMany } from "../dice/shared.js";
import { diceSampler } from "../engines/dice/sampler.js";
import { PUSH_BUDGET, solve } from "../engines/exact.js";
import { compile } from "../engines/monte-carlo/compile.js";
import { kernelFor } from "../engines/monte-carlo/kernel.js";
import { LaneSampler } from "../engines/monte-carlo/sampler.js";
import { CHUNK, type Sampler } from "../engines/plan.js";
import { streamOf } from "../engines/random/stream.js";
import { ifItFits } from "../engines/tables/budget.js";
import type { Settings } from "../experiment/model/experiment.js";
import { describeMatchup, type Matchup } from "../experiment/model/matchups.js";
import { engineCacheOf, planOf } from "./plans.js";
import { type Prepared, prepare } from "./prepare.js";
import { type Tally, tallyOf } from "./tally.js";

export interface MeasureSettings extends Settings {
  /** `false` runs the kernel's TypeScript twin, which gives the same results more slowly. */
  readonly simd?: boolean;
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

function sampled(
  prepared: Prepared,
  allNotes: MatchupNotes,
  engine: SampledMethod["engine"],
  sampler: Sampler,
): Method {
  const { notes, warnings, assumptions } = allNotes;
  return {
    engine,
    notes,
    warnings,
    assumptions,
    take: (from, to) => tallyOf(prepared, sampler.sample(from, to)),
  };
}

/** Readies a matchup for the engine that the settings ask for, or for `dice` where its tables would be too large. */
export async function methodFor(matchup: Matchup, settings: MeasureSettings): Promise<Method> {
  forgetSharedIfMany();
  const { engine, trials, seed, precision, simd = true } = settings;
  const prepared = prepare(matchup);
  const { notes, warnings, attack } = prepared;
  const { assumptions } = attack;
  const { attacker, target, situation, system } = matchup;
  const plan = planOf(attack, situation.profile.rounds);
  const { vocabulary, tables } = engineCacheOf(system);

  if (engine === "exact" || engine === "auto") {
    const draws = (precision === null ? trials : Math.min(trials, 10 * CHUNK)) * plan.steps.length;
    const budget = engine === "exact" ? PUSH_BUDGET : Math.min(PUSH_BUDGET, draws / DRAWS_A_CELL);
    const outcomes = ifItFits(() => tables.use((built) => solve(plan, built, budget)));
    if (outcomes)
      return { engine: "exact", notes, warnings, assumptions, tally: tallyOf(prepared, outcomes) };
    if (engine === "exact") {
      const message =
        `${describeMatchup(matchup)} has too many states for the exact engine. Use fewer models or rounds, or the ` +
        '"auto" or "monte-carlo" engine, which roll the dice for such a matchup.';
      throw new InputError([{ message, remedy: { setting: "engine", value: "auto" } }]);
    }
  }

  const stream = streamOf(seed, attacker.name, target.name, situation.name);
  const machine = engine === "dice" ? undefined : ifItFits(() => tables.use((built) => compile(plan, built)));
  if (machine) {
    const sampler = new LaneSampler(machine, vocabulary, stream, kernelFor(simd));
    return sampled(prepared, { notes, warnings, assumptions }, "monte-carlo", sampler);
  }
  const { twisterWords } = await import("../engines/random/twister.js");
  const sampler = diceSampler(plan, vocabulary, (chunk) => twisterWords(stream, chunk));
  const allNotes = { notes: engine === "dice" ? notes : [...notes, FALLBACK_NOTE], warnings, assumptions };
  return sampled(prepared, allNotes, "dice", sampler);
}
