import { scenariosOf } from "../../../experiment/model/battle.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import type { Scheduler } from "../../../jobs/scheduler.js";
import type { FitRequest, FittedPrices } from "./fit-prices.js";
import type { Sums } from "./least-squares.js";
import { onScale, type ScaledWorths, Worths } from "./worths.js";

/** The prices from one scenario's battles alone, and from all the others'. Each is absent if they can price nothing. */
export interface ScenarioWorths {
  readonly name: string;
  readonly alone: ScaledWorths | undefined;
  readonly without: ScaledWorths | undefined;
}

export async function worthsByScenario(
  experiment: Experiment,
  { units, anchors }: FitRequest,
  { columns, catalogue, pooled, worths }: FittedPrices,
  scheduler: Scheduler,
): Promise<ScenarioWorths[]> {
  const scenarios = scenariosOf(experiment);
  if (scenarios.length === 1)
    return scenarios.map(({ name }) => ({ name, alone: worths, without: undefined }));
  const fitOf = (sums: readonly Sums[]) =>
    onScale(new Worths(sums, columns, catalogue.prices, pooled.fielded), units.length, anchors);
  const found = [];
  for (const [index, { name }] of scenarios.entries()) {
    found.push({
      name,
      alone: fitOf(pooled.sums.slice(index, index + 1)),
      without: fitOf(pooled.sums.toSpliced(index, 1)),
    });
    await scheduler.pause();
  }
  return found;
}
