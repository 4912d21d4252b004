import { Html } from "./html.js";

export const STYLE = new Html(`
:root { --ink: #1d2733; --muted: #586474; --line: #dde3ea; --wash: #f5f7f9; --link: #0b62a4; color-scheme: light; }
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 1010px; padding: 40px 24px; background: #fff; color: var(--ink);
  font: 16px/1.5 -apple-system, "Segoe UI", Roboto, Helvetica, Arial, sans-serif; overflow-wrap: break-word; -webkit-text-size-adjust: 100%; }
h1 { font-size: 2rem; line-height: 1.2; margin: 4px 0 8px; letter-spacing: -0.01em; }
h2 { font-size: 1.3rem; line-height: 1.25; margin: 44px 0 14px; padding-top: 14px; border-top: 1px solid var(--line); }
h3 { font-size: 1.05rem; margin: 28px 0 6px; }
p, ul { margin: 8px 0; max-width: 48rem; }
ul { padding-left: 1.2em; }
li { margin: 6px 0; }
a { color: var(--link); }
nav { display: flex; flex-wrap: wrap; gap: 4px 18px; margin-top: 12px; font-size: 0.9rem; }
.kicker { margin: 0; color: #a84a00; font-size: 0.8rem; font-weight: 600; letter-spacing: 0.06em; text-transform: uppercase; }
.subtitle, .note, figcaption, footer, small { color: var(--muted); }
.note, figcaption, footer { font-size: 0.875rem; }
.caution { max-width: none; margin-top: 16px; padding: 10px 14px; border-left: 4px solid #e69f00; background: #fff7e6; }
#findings h2 { margin-top: 24px; }
#findings li { margin: 9px 0; }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 420px), 1fr)); gap: 20px; }
figure { margin: 0; min-width: 0; border: 1px solid var(--line); border-radius: 8px; padding: 4px; break-inside: avoid; }
figure.wide { grid-column: 1 / -1; }
figure.tall { grid-row: span 2; }
figure svg { display: block; max-width: 100%; height: auto; }
figure.wide svg { min-width: var(--least); }
figcaption { padding: 0 12px 8px; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; font-size: 0.9rem; line-height: 1.3; }
th, td { padding: 7px 10px; text-align: left; vertical-align: top; border-bottom: 1px solid var(--line); }
th { vertical-align: bottom; background: var(--wash); font-size: 0.8rem; }
td { min-width: 7em; max-width: 26em; }
td small { display: block; font-size: 0.75rem; font-weight: normal; }
.figure { min-width: 0; text-align: right; font-variant-numeric: tabular-nums; }
.figure + :not(.figure) { padding-left: 28px; }
td.prose { color: var(--muted); font-size: 0.8rem; }
td.prose:not(:empty) { min-width: 20em; }
td.figure { white-space: nowrap; }
th button { all: unset; cursor: pointer; }
th button:focus-visible { outline: 2px solid var(--link); }
th[aria-sort="ascending"] button::after { content: "\\a0\\2191"; }
th[aria-sort="descending"] button::after { content: "\\a0\\2193"; }
input, .more { font: inherit; padding: 7px 12px; border: 1px solid #a9b4c0; border-radius: 6px; background: #fff; }
input { width: 100%; max-width: 22rem; margin-right: 8px; }
.more { margin-top: 12px; color: var(--link); cursor: pointer; }
pre { padding: 12px 14px; border-radius: 6px; background: var(--wash); white-space: pre-wrap; overflow-wrap: anywhere; font-size: 0.875rem; }
summary { cursor: pointer; color: var(--link); }
#charts summary { margin: 20px 0 14px; }
summary h2 { display: inline; margin: 0; padding: 0; border: 0; font-size: 1.05rem; }
footer { margin-top: 44px; padding-top: 14px; border-top: 1px solid var(--line); }
@media (max-width: 600px) {
  body { padding: 20px 14px; }
  h1 { font-size: 1.55rem; }
  figure { margin: 0 -10px; padding: 0; border: 0; }
}
@media (min-width: 1000px) {
  td.prose:not(:empty) { min-width: 11em; }
}
@media print {
  body { max-width: none; padding: 0; font-size: 10.5pt; print-color-adjust: exact; }
  nav, input, .more { display: none; }
  h2, h3, .note { break-after: avoid; }
  tr { break-inside: avoid; }
  .charts { grid-template-columns: 1fr 1fr; gap: 8px; }
  figure.wide svg, td, td.prose:not(:empty) { min-width: 0; }
  .scroll { overflow: visible; }
  table, td.prose, .note { font-size: 8pt; }
  th, td { padding: 3px 5px; }
  th, td small { font-size: 7pt; }
}
`);
