import { VERSION } from "../../common/version.js";
import { counted, listed } from "../../common/words.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { assumptionsCalled } from "../../systems/assumptions.js";
import type { Assumption } from "../../systems/system.js";
import type { Unit } from "../../systems/unit.js";
import { type Unmodelled, unmodelledIn } from "../unmodelled.js";
import { bullets, type Content, type Html, html, strong } from "./html.js";

/** What a page says of how its figures were made: the game, its assumed rules, and what is left out. */
export interface Methodology {
  readonly game: string;
  readonly assumptions: readonly Assumption[];
  /** What stands in for something that the file leaves out, such as its situations. */
  readonly defaults?: readonly string[];
  readonly unmodelled: readonly Unmodelled[];
  readonly leftOut: readonly string[];
  /** How the figures were worked out. */
  readonly method?: Content;
}

export interface MethodologyOptions {
  /** The sentences of the assumed rules, as results hold them. */
  readonly assumptions: readonly string[];
  readonly defaults?: readonly string[];
  /** The units that the report uses. By default, the attackers and targets. */
  readonly units?: readonly Unit[];
  readonly method?: Content;
}

export function methodologyOf(experiment: Experiment, options: MethodologyOptions): Methodology {
  const { system, attackers, targets } = experiment;
  return {
    game: system.name,
    assumptions: assumptionsCalled(options.assumptions, system),
    defaults: options.defaults,
    unmodelled: unmodelledIn(options.units ?? [...attackers, ...targets]),
    leftOut: system.leftOut,
    method: options.method,
  };
}

/** What a reader must know before trusting the findings. */
export function cautions({ assumptions, defaults = [], unmodelled }: Methodology): Html[] {
  const names = listed(unmodelled.map(({ name }) => name));
  const prominent = assumptions.filter(({ prominent }) => prominent).map(({ text }) => text);
  return [
    ...[defaults.join(" "), ...prominent].filter(Boolean).map((text) => html`${strong("Assumed.")} ${text}`),
    ...(unmodelled.length > 0
      ? [
          html`${strong("Not modelled.")} The figures ignore <a href="#unmodelled">some rules</a> of ${names}.`,
        ]
      : []),
  ];
}

const LONGEST_OPEN_LIST = 12;

function unmodelledHtml(unmodelled: Methodology["unmodelled"]): Html {
  const list = bullets(unmodelled.map(({ name, rules }) => html`${strong(name)}: ${rules.join("; ")}`));
  const folded = html`<details><summary>${counted(unmodelled.length, "profile")}</summary>${list}</details>`;
  return html`<h3 id="unmodelled">Listed, but not modelled</h3>\n${unmodelled.length > LONGEST_OPEN_LIST ? folded : list}`;
}

export function methodologyHtml(
  { assumptions, defaults = [], unmodelled, leftOut, method }: Methodology,
  command: string,
  files: Content,
): Html {
  const assumed = assumptions.length > 0 ? bullets(assumptions.map(({ text }) => text)) : undefined;
  return html`<section id="assumptions"><h2>Assumptions</h2>${defaults.map((text) => html`\n<p>${text}</p>`)}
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
