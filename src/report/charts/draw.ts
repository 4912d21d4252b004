import type { TopLevelSpec } from "vega-lite";
import { nextTurn } from "../../common/next-turn.js";
import { newQueue } from "../../common/queue.js";
import { legible } from "../../common/words.js";
import type { Chart } from "./chart.js";
import { widthOf } from "./text.js";
import { THEME } from "./theme.js";
import { type Tooltip, tooltipsOf } from "./tooltips.js";

export interface DrawnChart extends Chart {
  /** Its file name, with no extension. */
  readonly file: string;
  readonly svg: string;
  readonly tooltips: readonly Tooltip[];
}

const SCHEMA = "https://vega.github.io/schema/vega-lite/v6.json";
const LONGEST_FILE_NAME = 60;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** Lower-case letters, digits and hyphens alone, and not yet in `taken`, to which it is added. */
export function fileNameFor(name: string, taken: Set<string>, otherwise = "chart"): string {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const stem = (plain.match(/[a-z\d]+/g) ?? [otherwise])
    .join("-")
    .slice(0, LONGEST_FILE_NAME)
    .replace(/-$/, "");
  let file = stem;
  for (let count = 2; taken.has(file) || RESERVED_ON_WINDOWS.test(file); count++) file = `${stem}-${count}`;
  taken.add(file);
  return file;
}

interface TextItem {
  readonly fontSize?: number;
  readonly fontWeight?: string | number;
}

/** Vega exports this for programs that draw without a canvas, but its types leave it out. */
interface WithTextMetrics {
  readonly textMetrics: { width(item: TextItem, text: unknown): number };
}

/** Vega takes a while to load, which a long run can have done while its workers are busy. */
export const loadVega = (): Promise<[typeof import("vega"), typeof import("vega-lite")]> =>
  Promise.all([import("vega"), import("vega-lite")]);

let interpreter: object | undefined;

/** Has Vega work out its expressions with this, in place of compiling them, which a page may be forbidden to do. */
export function interpretWith(given: object): void {
  interpreter = given;
}

async function drawInTurn(charts: readonly Chart[], signal?: AbortSignal): Promise<DrawnChart[]> {
  const [vega, { compile }] = await loadVega();
  const { textMetrics } = vega as unknown as WithTextMetrics;
  const estimate = textMetrics.width;
  textMetrics.width = ({ fontSize = 11, fontWeight }, text) =>
    widthOf(`${text ?? ""}`, fontSize, fontWeight === "bold");
  vega.resetSVGDefIds();
  try {
    const [drawn, taken] = [[] as DrawnChart[], new Set<string>()];
    for (const chart of charts) {
      // Drawing never yields by itself, so a signal would have to wait for every chart.
      await nextTurn(signal);
      const config = vega.mergeConfig(THEME as object, (chart.spec.config ?? {}) as object);
      const spec = { $schema: SCHEMA, ...chart.spec, config } as TopLevelSpec;
      // Vega stamps the data that it is given, and by default only logs an error and draws what it can.
      const runtime = vega.parse(compile(structuredClone(spec)).spec, undefined, { ast: !!interpreter });
      const view = new vega.View(runtime, { renderer: "none", expr: interpreter });
      const failures: unknown[] = [];
      Object.assign(view, { error: (failure: unknown) => failures.push(failure) });
      const svg = legible(await view.toSVG());
      const tooltips = tooltipsOf(chart, view);
      view.finalize();
      if (failures.length > 0)
        throw new Error(`Cannot draw the chart ${chart.name}.`, { cause: failures[0] });
      drawn.push({ ...chart, spec, svg, tooltips, file: fileNameFor(chart.name, taken) });
    }
    return drawn;
  } finally {
    textMetrics.width = estimate;
  }
}

const inTurn = newQueue();

/** Draws one page's charts in the theme. Vega's ids and text widths are global, so pages take turns. */
export function drawCharts(charts: readonly Chart[], signal?: AbortSignal): Promise<DrawnChart[]> {
  if (charts.length === 0) return Promise.resolve([]);
  return inTurn(() => drawInTurn(charts, signal));
}
