import { VERSION } from "../../common/version.js";
import { counted, listed } from "../../common/words.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { assumptionsCalled } from "../../systems/assumptions.js";
import type { Assumption } from "../../systems/system.js";
import type { Unit } from "../../systems/unit.js";
import { bullets, type Content, type Html, html, strong } from "./html.js";

/** What a report rests on. */
export interface Basis {
  readonly game: string;
  readonly assumptions: readonly Assumption[];
  /** Each profile that lists rules which are not modelled, and those rules. */
  readonly unmodelled: readonly { readonly name: string; readonly rules: readonly string[] }[];
  readonly leftOut: readonly string[];
  /** The command that makes the report again. */
  readonly command: string;
  /** How the figures were worked out. */
  readonly method?: Content;
}

const shellWord = (word: string): string =>
  /^[\w./:=+%,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** `pointsmith` and its arguments, quoted for a shell. */
export const commandLine = (words: readonly string[]): string =>
  ["pointsmith", ...words].map(shellWord).join(" ");

/** The experiment's file, with no folder, so that a report is the same wherever it is made from. */
export const fileNameOf = ({ files }: Experiment): string =>
  files[0]?.split(/[\\/]/).at(-1) ?? "experiment.yaml";

/** The flags that fix how the dice were rolled. */
export function settingFlags({ engine, trials, seed }: Experiment): string[] {
  return ["--engine", engine, ...(engine === "exact" ? [] : ["--trials", `${trials}`, "--seed", `${seed}`])];
}

function unmodelledIn(forces: readonly Unit[]): Basis["unmodelled"] {
  const profiles = forces.flatMap(({ parts }) =>
    parts.flatMap((part) => [part, ...part.weapons.map(({ weapon }) => weapon)]),
  );
  const marked = profiles.filter(({ unmodelled }) => unmodelled.length > 0);
  return [
    ...new Map(
      marked.map(({ kind, name, unmodelled }) => [`${kind} ${name}`, { name, rules: unmodelled }]),
    ).values(),
  ];
}

export interface BasisOptions {
  /** The sentences of the assumed rules, as results hold them. */
  readonly assumptions: readonly string[];
  /** The words after `pointsmith`, such as `["price", fileNameOf(experiment), ...settingFlags(experiment)]`. */
  readonly command: readonly string[];
  /** The units that the report uses. By default, the attackers and targets. */
  readonly forces?: readonly Unit[];
  readonly method?: Content;
}

export function basisOf(experiment: Experiment, options: BasisOptions): Basis {
  const { system, attackers, targets } = experiment;
  return {
    game: system.name,
    assumptions: assumptionsCalled(options.assumptions, system),
    unmodelled: unmodelledIn(options.forces ?? [...attackers, ...targets]),
    leftOut: system.leftOut,
    command: commandLine(options.command),
    method: options.method,
  };
}

/** What a reader must know before trusting the findings. */
export function cautions({ assumptions, unmodelled }: Basis): Html[] {
  const names = listed(unmodelled.map(({ name }) => name));
  return [
    ...assumptions
      .filter(({ prominent }) => prominent)
      .map(({ text }) => html`${strong("Assumed.")} ${text}`),
    ...(unmodelled.length > 0
      ? [
          html`${strong("Not modelled.")} The figures ignore <a href="#unmodelled">some rules</a> of ${names}.`,
        ]
      : []),
  ];
}

const LONGEST_OPEN_LIST = 12;

function unmodelledHtml(unmodelled: Basis["unmodelled"]): Html {
  const list = bullets(unmodelled.map(({ name, rules }) => html`${strong(name)}: ${rules.join("; ")}`));
  const folded = html`<details><summary>${counted(unmodelled.length, "profile")}</summary>${list}</details>`;
  return html`<h3 id="unmodelled">Listed, but not modelled</h3>\n${unmodelled.length > LONGEST_OPEN_LIST ? folded : list}`;
}

export function basisHtml(
  { assumptions, unmodelled, leftOut, command, method }: Basis,
  files: Content,
): Html {
  const assumed = assumptions.length > 0 ? bullets(assumptions.map(({ text }) => text)) : undefined;
  return html`<section id="assumptions"><h2>Assumptions</h2>
${assumed ? html`<p>These results rest on rules that are assumed, and not confirmed by a published source.</p>\n${assumed}` : html`<p>These results rest on no assumed rule.</p>`}
${unmodelled.length > 0 && unmodelledHtml(unmodelled)}
${leftOut.length > 0 && html`<h3>Left out of the game</h3>\n${bullets(leftOut)}`}
</section>
<section id="reproduce"><h2>How to reproduce this</h2>
${method && html`<p>${method}</p>`}
<p>With Pointsmith ${VERSION}, this command gives the same figures:</p>
<pre><code>${command}</code></pre>
${files}
</section>
`;
}
