import { InputError } from "../../common/errors.js";
import { VERSION } from "../../common/version.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { matchupAt, matchupCount } from "../../experiment/model/matchups.js";
import { readExperiment } from "../../experiment/read/experiment.js";
import { namesModule } from "../../experiment/read/system.js";
import type { JsonObject } from "../../fields/data.js";
import type { Results, SavedResults } from "../../matchup/results.js";
import { figuresOf, type MatchupFigures, type MatchupNames, namesIn, namesOf } from "../figures.js";
import { alike } from "./alike.js";
import type { InputHeading } from "./types.js";

export type Comparable = Experiment | Results | SavedResults;

/** One matchup of one version. */
export interface InputMatchup extends MatchupNames {
  /** Its place in the version's experiment, if that can be run. */
  readonly index: number | undefined;
  readonly saved: MatchupFigures | undefined;
}

/** One version, whichever form it came in. */
export interface DiffInput {
  readonly heading: InputHeading;
  readonly data: JsonObject;
  /** Missing for saved results whose experiment cannot be read here, as when its game is in code. */
  readonly experiment: Experiment | undefined;
  /** Why it is missing. */
  readonly obstacle?: string;
  entries(): AsyncGenerator<InputMatchup>;
  /** False only where it is sure not to have the matchup. */
  mayHave(names: MatchupNames): boolean;
  savedAssumptions(): Promise<readonly string[]>;
}

function experimentInput(experiment: Experiment): DiffInput {
  const { title, system, data } = experiment;
  const indexOf = indexerOf(experiment);
  return {
    heading: { kind: "experiment", title, system: system.id, version: VERSION },
    data,
    experiment,
    async *entries() {
      for (let index = 0; index < matchupCount(experiment); index++) {
        yield { ...namesIn(matchupAt(experiment, index)), index, saved: undefined };
      }
    },
    mayHave: (names) => indexOf(names) !== undefined,
    savedAssumptions: async () => [],
  };
}

function indexerOf(experiment: Experiment): (names: MatchupNames) => number | undefined {
  const placesOf = (items: readonly { name: string }[]) => new Map(items.map(({ name }, at) => [name, at]));
  const [attackers, targets] = [placesOf(experiment.attackers), placesOf(experiment.targets)];
  const situations = placesOf(experiment.situations);
  return ({ attacker, target, situation }) => {
    const [a, t, s] = [attackers.get(attacker), targets.get(target), situations.get(situation)];
    if (a === undefined || t === undefined || s === undefined) return undefined;
    return (a * targets.size + t) * situations.size + s;
  };
}

/**
 * Reads the experiment that was saved with some results. It was saved with its defaults filled in, but
 * pricing has to know whether the file stated its attackers and situations. Those that equal the defaults are
 * taken to be unstated.
 */
function reopened(data: JsonObject): Experiment {
  const experiment = readExperiment(data);
  const [first, ...others] = experiment.situations;
  if (first?.base !== "Default" || others.some(({ base }) => base !== first.base)) return experiment;
  const unstated = (["attackers", "situations"] as const).filter((key) => {
    try {
      return alike(readExperiment({ ...data, [key]: undefined }, { checked: true }).data[key], data[key]);
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  });
  return { ...experiment, unstated };
}

function tryToReopen(data: JsonObject): Pick<DiffInput, "experiment" | "obstacle"> {
  if (namesModule(data.system))
    return { experiment: undefined, obstacle: "its game is in code, which saved results never load." };
  try {
    return { experiment: reopened(data) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { experiment: undefined, obstacle: error.message.split("\n")[0] };
  }
}

function savedInput(saved: Results | SavedResults): DiffInput {
  const { title, system, version, experiment: data } = saved;
  const { experiment, obstacle } = tryToReopen(data);
  const indexOf = experiment && indexerOf(experiment);
  return {
    heading: { kind: "results", title, system, version },
    // Read again, it has the defaults of fields that its game has gained since, so those are no edits.
    data: experiment?.data ?? data,
    experiment,
    obstacle,
    async *entries() {
      for await (const row of "rows" in saved ? saved.rows() : saved.results)
        yield { ...namesOf(row), index: indexOf?.(row), saved: figuresOf(row) };
    },
    mayHave: (names) => !indexOf || indexOf(names) !== undefined,
    savedAssumptions: async () => ("rows" in saved ? saved.assumptions() : saved.assumptions),
  };
}

export const diffInputOf = (version: Comparable): DiffInput =>
  "format" in version ? savedInput(version) : experimentInput(version);
