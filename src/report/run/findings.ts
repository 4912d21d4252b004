import { describeMatchup, matchupAt } from "../../experiment/matchups.js";
import { formatChance, formatEstimate, formatNumber } from "../numbers.js";
import { type Content, html, strong } from "../page/html.js";
import { counted, listed, spaced } from "../words.js";
import { ZERO } from "./blend.js";
import type { Digest } from "./digest.js";
import type { Figures } from "./figures.js";
import { killsMislead } from "./kill-charts.js";
import { type Contest, isAhead } from "./leaders.js";
import { sweepFindings } from "./sweep-story.js";
import {
  BY_DAMAGE,
  BY_SHARE,
  BY_VALUE,
  frontNames,
  frontsDiffer,
  verdictOn,
  type Yardstick,
} from "./verdict.js";

const MOST_TARGETS_TOLD = 8;
const MOST_EXCEPTIONS = 3;
const MOST_EVENTS_TOLD = 2;
/** With fewer attackers than this, a median says little. */
const OUTLIERS_FROM = 10;

/** The situations in which someone else leads. Swept ones are left to the sweep's own finding. */
function exceptions({ experiment }: Digest, contest: Contest, bySituation: readonly Contest[]): Content {
  const others = experiment.situations.flatMap(({ name, sweep }, index) => {
    const leaders = bySituation[index]?.[contest.isPriced ? "value" : "effect"];
    return sweep.length === 0 && leaders && frontsDiffer(contest.deciding, leaders)
      ? [`${frontNames(leaders)} in “${name}”`]
      : [];
  });
  const more = others.length > MOST_EXCEPTIONS ? "; and others elsewhere" : "";
  return (
    others.length > 0 &&
    ` It depends on the situation: the lead goes to ${others.slice(0, MOST_EXCEPTIONS).join("; ")}${more}.`
  );
}

function contestFinding(
  digest: Digest,
  contest: Contest,
  byEffect: Yardstick,
  bySituation: readonly Contest[],
): Content {
  const { isPriced, value, effect, deciding } = contest;
  const strongest = isPriced && frontsDiffer(value, effect) && effect.front[0];
  return [
    verdictOn(deciding, isPriced ? BY_VALUE : byEffect),
    exceptions(digest, contest, bySituation),
    strongest &&
      ` Price aside, ${frontNames(effect)} ${effect.front.length > 1 ? "do" : "does"} the most: ${byEffect.format(strongest.score)} ${byEffect.unit}.`,
  ];
}

function outcomeOf(figures: Figures): Content {
  const { kills, damage, efficiency } = figures;
  if (damage.mean === 0) return "did no damage";
  const [killed, dealt] = [`${formatEstimate(kills)} models`, `${formatEstimate(damage)} damage`];
  const harm = killsMislead(figures)
    ? html`does ${strong(dealt)} and kills ${killed}`
    : html`kills ${strong(killed)}`;
  return html`${harm} on average${efficiency && `, which is ${formatEstimate(efficiency)} ${BY_VALUE.unit}`}`;
}

function targetFindings(digest: Digest): Content[] {
  const { attackers, targets } = digest.experiment;
  const { charted } = digest.scope;
  const told = charted.slice(
    0,
    targets.length > MOST_TARGETS_TOLD ? MOST_TARGETS_TOLD / 2 : MOST_TARGETS_TOLD,
  );
  const findings = told.map((target) => {
    const contest = digest.byTarget[target];
    const [pair] = contest?.effect.items ?? [];
    if (!contest || !pair) return "";
    const bySituation = digest.byTargetAndSituation.get(target) ?? [];
    const finding =
      attackers.length === 1
        ? html`${pair.name} ${outcomeOf(pair.figures)}.`
        : contestFinding(digest, contest, BY_DAMAGE, bySituation);
    return html`Against ${targets[target]?.name}, ${finding}`;
  });
  const rest = targets.length - told.length;
  return rest > 0
    ? [...findings, html`The other ${counted(rest, "target")} are in <a href="#tables">the tables</a>.`]
    : findings;
}

function overallFinding(digest: Digest): Content[] {
  const { experiment, overall, bySituation } = digest;
  const { attackers, targets } = experiment;
  if (attackers.length === 1 || targets.length === 1) return [];
  const priced = targets.filter(({ points }) => points !== null).length;
  const over =
    overall.isPriced && priced < targets.length
      ? `the ${counted(priced, "target")} with a price`
      : targets.length === 2
        ? "both targets"
        : `all ${formatNumber(targets.length)} targets`;
  return [html`Over ${over}, ${contestFinding(digest, overall, BY_SHARE, bySituation)}`];
}

function situationFinding({ experiment, harmBySituation }: Digest): Content[] {
  const plain = experiment.situations
    .flatMap(({ name, sweep }, index) =>
      sweep.length > 0 ? [] : [{ name, harm: harmBySituation[index]?.estimate ?? ZERO }],
    )
    .sort((a, b) => b.harm.mean - a.harm.mean);
  const [most, least] = [plain[0], plain.at(-1)];
  if (!most || !least || most === least) return [];
  if (!isAhead(most.harm, least.harm)) return ["On average, the situations differ too little to tell apart."];
  return [
    html`The situation matters: on average an attack removes ${formatChance(most.harm)} of a target's health in ${strong(`“${most.name}”`)}, and ${formatChance(least.harm)} in “${least.name}”.`,
  ];
}

function outlierFinding({ standings }: Digest): Content[] {
  const priced = standings
    .flatMap(({ name, figures: { efficiency }, isHarmless }) =>
      efficiency && !isHarmless ? [{ name, efficiency }] : [],
    )
    .sort((a, b) => b.efficiency.mean - a.efficiency.mean);
  const median = priced[Math.floor(priced.length / 2)]?.efficiency;
  if (priced.length < OUTLIERS_FROM || !median || median.mean === 0) return [];
  const above = priced.filter(({ efficiency }) => efficiency.low > 2 * median.high).map(({ name }) => name);
  const below = priced.filter(({ efficiency }) => efficiency.high < median.low / 2).map(({ name }) => name);
  const groups = [
    above.length > 0 && ` More than twice that: ${listed(above)}.`,
    below.length > 0 && ` Less than half: ${listed(below.reverse())}.`,
  ];
  return [html`The middle attacker has ${formatEstimate(median)} ${BY_VALUE.unit}.${groups}`];
}

const eventFindings = ({ experiment, events }: Digest): Content[] =>
  Object.keys(experiment.system.events)
    .flatMap((name, event) => (events[event]?.front ?? []).map((top) => ({ name, ...top })))
    .sort((a, b) => b.score.mean - a.score.mean)
    .slice(0, MOST_EVENTS_TOLD)
    .map(
      ({ name, item, score }) =>
        `The chance of “${spaced(name)}” reaches ${formatChance(score)}, for ${describeMatchup(matchupAt(experiment, item.index))}.`,
    );

function gapFindings({ standings, overall }: Digest): Content[] {
  const harmless = standings.filter(({ isHarmless }) => isHarmless).map(({ name }) => name);
  const unpriced = standings.filter(({ figures }) => !figures.price).map(({ name }) => name);
  return [
    harmless.length > 0 &&
      html`${listed(harmless)} had no effect in any matchup. The notes in <a href="#tables">the tables</a> say why a weapon was not used.`,
    overall.isPriced && unpriced.length > 0 && `With no price, ${listed(unpriced)} cannot be a best buy.`,
    !overall.isPriced &&
      standings.length > 1 &&
      "No best buy is named: that takes prices on a target and on at least two attackers.",
  ].filter(Boolean);
}

/** The run's conclusions, the broadest first. */
export const findingsOf = (digest: Digest): Content[] => [
  ...overallFinding(digest),
  ...targetFindings(digest),
  ...sweepFindings(digest),
  ...situationFinding(digest),
  ...outlierFinding(digest),
  ...eventFindings(digest),
  ...gapFindings(digest),
];
