import { VERSION } from "../common/version.js";
import type { Experiment } from "../experiment/model/experiment.js";
import { RESULTS_FORMAT, type ResultsHeading } from "../matchup/results.js";

/** What every file of results begins with: enough to run it again. */
export const headingOf = ({ system, title, seed, data }: Experiment): ResultsHeading => ({
  format: RESULTS_FORMAT,
  version: VERSION,
  system: system.id,
  title,
  seed,
  experiment: data,
});
