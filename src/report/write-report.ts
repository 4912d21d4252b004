import type { ReportFolder } from "../node/report-folder/report-folder.js";
import type { Chart } from "./charts/chart.js";
import { drawCharts, pngOf } from "./charts/draw.js";
import { type CsvRow, csvFile } from "./csv.js";
import { type Page, pageHtml } from "./page/page.js";

export interface Report extends Page {
  readonly charts?: readonly Chart[];
  /** Draw each chart as PNG too. */
  readonly png?: boolean;
  /** By file name, such as `prices.csv`. The first row is the header. */
  readonly csv?: Readonly<Record<string, readonly CsvRow[]>>;
  /** By file name, such as `results.json`. */
  readonly json?: Readonly<Record<string, unknown>>;
}

/** Adds a report to a folder that is already open, and commits it. The page also links to the `streamed` files. */
export async function finishReport(
  folder: ReportFolder,
  report: Report,
  streamed: readonly string[] = [],
): Promise<void> {
  await folder.orAbandon(async () => {
    const { csv = {}, json = {} } = report;
    for (const [name, rows] of Object.entries(csv)) folder.write(name, csvFile(rows));
    for (const [name, value] of Object.entries(json)) folder.write(name, `${JSON.stringify(value)}\n`);
    const charts = await drawCharts(report.charts ?? []);
    for (const { file, spec, svg } of charts) {
      folder.write(`charts/${file}.vl.json`, `${JSON.stringify(spec)}\n`);
      folder.write(`charts/${file}.svg`, `${svg}\n`);
      if (report.png) folder.write(`charts/${file}.png`, await pngOf(svg));
    }
    folder.write(
      "index.html",
      pageHtml(report, charts, [...streamed, ...Object.keys(csv), ...Object.keys(json)]),
    );
  });
  await folder.commit();
}
