import { randomUUID } from "node:crypto";
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { counted } from "../common/words.js";
import { cannotWrite, writingTo } from "../node/report-folder/failure.js";
import { entryAt } from "../node/report-folder/manifest.js";
import { html } from "./page/html.js";
import { documentHtml } from "./page/page.js";
import type { ReportSummary } from "./run-report.js";

/** Marks an index as the product's own, and so as one that may be replaced. */
const MARK = html`<main id="pointsmith-batch-index">`;

function indexHtml(outDir: string, summaries: readonly ReportSummary[]): string {
  const entry = ({ folder, title, matchups, headline }: ReportSummary) => {
    const address = [...relative(outDir, folder).split(sep), "index.html"].map(encodeURIComponent).join("/");
    return html`<h3><a href="${address}">${title}</a></h3>\n<p>${headline} <small>${counted(matchups, "matchup")}</small></p>\n`;
  };
  const games = [...new Set(summaries.map(({ game }) => game))];
  return documentHtml(
    "Reports",
    html`<header><p class="kicker">Pointsmith</p><h1>${counted(summaries.length, "report")}</h1></header>
${MARK}
${games.map((name) => html`<h2>${name}</h2>\n${summaries.filter(({ game }) => game === name).map(entry)}`)}</main>`,
  );
}

/** Writes one page that links to a batch's reports, and gives its path. A user's own index.html is left alone. */
export async function writeBatchIndex(outDir: string, summaries: readonly ReportSummary[]): Promise<string> {
  const path = join(outDir, "index.html");
  const staged = join(outDir, `.pointsmith-index-${randomUUID()}`);
  writingTo(path, () => {
    const present = entryAt(path);
    if (present && !(present.isFile() && readFileSync(path, "utf8").includes(MARK.markup)))
      throw cannotWrite(
        path,
        "it is not an index that Pointsmith wrote. Move it away, or choose another folder with --out",
      );
    try {
      writeFileSync(staged, indexHtml(outDir, summaries));
      renameSync(staged, path);
    } finally {
      rmSync(staged, { force: true });
    }
  });
  return path;
}
