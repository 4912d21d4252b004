// The flags that several commands share.

import { LIMITS } from "../../common/limits.js";
import { ENGINES, type Engine } from "../../experiment/model/experiment.js";
import { choice, wholeNumber } from "../../fields/kinds.js";
import { precision } from "../../fields/percentages.js";
import type { Flag, Flags } from "./command.js";

const MOST_WORKERS = 256;

export const JSON_FLAG: Flag<boolean> = { help: "print JSON", changesNoFigure: true };

/** The flags of every command that runs an experiment and writes a report. */
export interface CommonFlags {
  readonly out?: string;
  readonly engine?: Engine;
  readonly trials?: number;
  readonly seed?: number;
  readonly workers?: number;
  readonly precision?: number;
  readonly allowCode?: boolean;
  readonly png?: boolean;
  readonly json?: boolean;
}

export const COMMON_FLAGS: Flags<CommonFlags> = {
  out: { value: "dir", help: "the folder that holds reports (default: reports)", changesNoFigure: true },
  engine: { value: "engine", help: ENGINES.join(", "), kind: choice(ENGINES) },
  trials: { value: "n", help: "trials for each matchup", kind: wholeNumber({ min: 1, max: LIMITS.trials }) },
  seed: { value: "n", help: "the seed of the dice", kind: wholeNumber({ max: Number.MAX_SAFE_INTEGER }) },
  workers: {
    value: "n",
    help: "worker threads (default: as the job needs)",
    kind: wholeNumber({ min: 1, max: MOST_WORKERS }),
    changesNoFigure: true,
  },
  precision: {
    value: "share",
    help: "stop a matchup once its mean damage is known this closely, as 0.5%",
    kind: precision,
  },
  allowCode: { help: "let an experiment load a game written in JavaScript" },
  png: { help: "draw each chart as PNG too", changesNoFigure: true },
  json: { ...JSON_FLAG, help: "print JSON, and write a report only if --out is given" },
};

export interface OnlyAndWatch {
  readonly only?: readonly string[];
  readonly watch?: boolean;
}

export const ONLY_AND_WATCH: Flags<OnlyAndWatch> = {
  only: {
    value: "name",
    help: "keep only this attacker, target or situation; may be repeated",
    collect: (name, earlier = []) => [...earlier, name],
  },
  watch: { help: "run again whenever the experiment or one of its sheets is saved", changesNoFigure: true },
};
