import { counted } from "../common/words.js";
import type { Experiment } from "../experiment/model/experiment.js";
import { matchupCount } from "../experiment/model/matchups.js";
import { type Content, html } from "./page/html.js";
import { documentHtml } from "./page/page.js";
import type { ReportSink } from "./sink.js";
import type { Report } from "./write-report.js";

/** What the index of a batch says of one report. */
export interface IndexEntry {
  /** The name of the report's folder, which lies beside the index. */
  readonly folder: string;
  readonly title: string;
  readonly game: string;
  readonly matchups: number;
  readonly headline: Content;
}

export const indexEntryOf = (folder: string, experiment: Experiment, report: Report): IndexEntry => ({
  folder,
  title: report.title,
  game: experiment.system.name,
  matchups: matchupCount(experiment),
  headline: report.findings[0],
});

const MARK = html`<main id="pointsmith-batch-index">`;

/** Whether Pointsmith wrote this page as an index, and so may replace it. */
export const isBatchIndex = (page: string): boolean => page.includes(MARK.markup);

function entryHtml({ folder, title, matchups, headline }: IndexEntry): Content {
  const address = `${encodeURIComponent(folder)}/index.html`;
  return html`<h3><a href="${address}">${title}</a></h3>\n<p>${headline} <small>${counted(matchups, "matchup")}</small></p>\n`;
}

/** Writes one page that links to each of a batch's reports. */
export function writeBatchIndex(sink: Pick<ReportSink, "write">, entries: readonly IndexEntry[]): void {
  const games = [...new Set(entries.map(({ game }) => game))];
  const body = html`<header><p class="kicker">Pointsmith</p><h1>${counted(entries.length, "report")}</h1></header>
${MARK}
${games.map((name) => html`<h2>${name}</h2>\n${entries.filter(({ game }) => game === name).map(entryHtml)}`)}</main>`;
  sink.write("index.html", documentHtml("Reports", body));
}
