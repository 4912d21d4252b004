import type { TopLevelSpec } from "vega-lite";
import { wrap } from "./text.js";
import { CHART_WIDTH, PADDING, SMALL_SIZE, TITLE_SIZE } from "./theme.js";

export interface Chart {
  /** Any text. The chart's file name is made from it. */
  readonly name: string;
  readonly spec: TopLevelSpec;
  /** The heading that it stands under in the page. */
  readonly section?: string;
  /** A section of folded charts stays shut until the reader opens it. */
  readonly folded?: boolean;
  /** It is one of a series, which a page sets in rows, so that they read in order. */
  readonly isInSeries?: boolean;
  /** A sentence under it in the page. */
  readonly caption?: string;
}

/** What every kind of chart takes. */
export interface ChartHeading extends Omit<Chart, "spec"> {
  /** The question that the chart answers. */
  readonly title: string;
  /** How to read it, and what it leaves out. */
  readonly subtitle?: string;
}

export type Layered = Omit<Extract<TopLevelSpec, { layer: unknown }>, "title">;
export type Layer = Layered["layer"][number];

export const INNER_WIDTH = CHART_WIDTH - 2 * PADDING;

/** A chart from its layers, with a title that is wrapped to fit. */
export function chartOf({ title, subtitle, ...placing }: ChartHeading, layered: Layered): Chart {
  const heading = {
    text: wrap(title, INNER_WIDTH / 1.1, 4, TITLE_SIZE),
    ...(subtitle && { subtitle: wrap(subtitle, INNER_WIDTH, 5, SMALL_SIZE) }),
  };
  return { ...placing, spec: { title: heading, ...layered } };
}
