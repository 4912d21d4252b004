import { join } from "node:path";
import { price } from "../../analysis/price/price.js";
import type { Prices } from "../../analysis/price/results.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { precision } from "../../fields/percentages.js";
import { loadExperiment } from "../files/load-experiment.js";
import { withScheduler } from "../workers/schedule.js";
import { reportFolder } from "./options.js";
import type { PriceFlags } from "./price.js";
import { withProgress } from "./progress.js";
import { say, sayJson, warn } from "./terminal.js";

const MOST_WARNINGS = 20;

/** The flags that change a figure. */
function flagWords(flags: PriceFlags, { fights, engine, seed }: Prices): string[] {
  const given = {
    method: flags.method,
    budget: flags.budget,
    engine: flags.engine,
    trials: flags.trials,
    precision: flags.precision === undefined ? undefined : precision.write(flags.precision),
    seed: fights || engine !== "exact" ? seed : undefined,
  };
  return [
    ...Object.entries(given).flatMap(([flag, value]) =>
      value === undefined ? [] : [`--${flag}`, `${value}`],
    ),
    ...(flags.only ?? []).flatMap((name) => ["--only", name]),
    ...(flags.stats ? [] : ["--no-stats"]),
    ...(flags.allowCode ? ["--allow-code"] : []),
  ];
}

async function priced(file: string, experiment: Experiment, flags: PriceFlags): Promise<Prices> {
  const results = await withProgress(experiment.title, (onProgress) =>
    withScheduler({ workers: flags.workers, onProgress }, (scheduler) => price(experiment, scheduler, flags)),
  );
  const unsaid = results.warnings.length - MOST_WARNINGS;
  warn(results.warnings.slice(0, MOST_WARNINGS), file);
  if (unsaid > 0) warn([`and ${unsaid} more, among the results' warnings.`], file);
  return results;
}

export async function runPrice(
  file: string,
  flags: PriceFlags,
  onFile?: (path: string) => void,
): Promise<void> {
  const experiment = await loadExperiment(file, { ...flags, defaultSituations: "mix", onFile });
  warn(experiment.warnings, file);
  const path = reportFolder(file, flags, "-price");
  if (path === undefined) return sayJson(await priced(file, experiment, flags));

  const [{ ReportFolder }, { finishReport }, { fileNameOf }, { priceReport }] = await Promise.all([
    import("../report-folder/report-folder.js"),
    import("../../report/write-report.js"),
    import("../../report/page/basis.js"),
    import("../../report/price/price-report.js"),
  ]);
  const folder = await ReportFolder.open(path);
  const report = await folder.orAbandon(async () => {
    const results = await priced(file, experiment, flags);
    if (flags.json) sayJson(results);
    else (await import("./price-summary.js")).sayPrices(experiment, results);
    return priceReport(experiment, results, ["price", fileNameOf(experiment), ...flagWords(flags, results)]);
  });
  await finishReport(folder, { ...report, png: flags.png });
  if (!flags.json) say(`Report: ${join(path, "index.html")}`);
}
