import type { Estimate } from "../../analysis/results.js";
import { formatChance, formatChanceInterval, formatEstimate, formatInterval } from "../numbers.js";
import { type Content, type Html, html } from "./html.js";

export interface Column {
  readonly title: string;
  /** Figures are set to the right. */
  readonly figures?: boolean;
}

export interface Table {
  readonly title: string;
  /** What it shows, and what it leaves out. */
  readonly note?: Content;
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly Content[])[];
}

const withInterval = (figure: string, interval: string): Html =>
  html`${figure}${interval && html`<small>${interval}</small>`}`;

/** A mean, with its interval under it. */
export const estimateCell = (estimate: Estimate | null): Html =>
  withInterval(formatEstimate(estimate), formatInterval(estimate));

export const chanceCell = (estimate: Estimate | null): Html =>
  withInterval(formatChance(estimate), formatChanceInterval(estimate));

export function tableHtml({ title, note, columns, rows }: Table): Html {
  const kind = (index: number): Content => columns[index]?.figures && html` class="figure"`;
  return html`<h3>${title}</h3>
${note && html`<p class="note">${note}</p>`}
<div class="scroll" tabindex="0" role="region" aria-label="${title}"><table>
<thead><tr>${columns.map((column, index) => html`<th scope="col"${kind(index)}>${column.title}</th>`)}</tr></thead>
<tbody>
${rows.map((row) => html`<tr>${row.map((cell, index) => html`<td${kind(index)}>${cell}</td>`)}</tr>\n`)}</tbody>
</table></div>
`;
}
