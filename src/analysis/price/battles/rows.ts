import { median } from "simple-statistics";
import { exactly } from "../../../common/statistics.js";
import { listed } from "../../../common/words.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import { optionAdditions } from "../additions/list.js";
import { at } from "../group.js";
import type { Price, Prices } from "../results.js";
import type { EffectWorth } from "./changes.js";
import type { FittedPrices } from "./fit-prices.js";
import { intervalOf, type Measured } from "./least-squares.js";
import type { ScenarioWorths } from "./scenarios.js";
import type { Subject } from "./subjects.js";
import { type Evidence, rangeOf, suggestedFor, verdictOn } from "./verdicts.js";
import { earnedBy, earnedSentence, leadsSentence, verdictSentence } from "./why.js";
import type { ScaledWorths } from "./worths.js";

/** What the rows are made from. */
export interface Findings {
  readonly experiment: Experiment;
  readonly subjects: readonly Subject[];
  readonly fitted: FittedPrices & { readonly worths: ScaledWorths };
  readonly scenarios: readonly ScenarioWorths[];
  /** The fit settled, and the battles were no stalemate. */
  readonly isTrusted: boolean;
}

/** A row, or why there is none. */
export type Outcome = Price | Prices["unpriced"][number];

const NOT_TOLD_APART =
  "The battles cannot tell what it adds, since lists never took it, or always took it with something else. Raise the budget.";

/** A leader is seldom alone, so its worth then is given only if its error is within this share of it. */
const SHOWN_ERROR = 0.1;

/** No unit is worth less than nothing, though an option can be. */
const floorFor = (isOption: boolean) => (price: number) => (isOption ? price : Math.max(0, price));

function evidenceOn({ subjects, fitted, scenarios }: Findings, item: number): Evidence | undefined {
  const { worths, items, isSettled, lastPrices } = fitted;
  const own = worths.items[item];
  if (!own) return undefined;
  const { unit, option } = at(items, item);
  const floor = floorFor(option !== undefined);
  const half = median(worths.items.slice(0, subjects.length).flatMap((each) => each?.value ?? [])) / 2;
  const stillMoving = isSettled ? 0 : Math.abs(own.value - at(lastPrices, item));
  return {
    value: floor(own.value),
    error: own.error + stillMoving,
    size: Math.max(half, worths.items[unit]?.value ?? 0),
    others: scenarios.flatMap(({ alone }) => alone?.items[item]?.value ?? []),
    doubts: scenarios.flatMap(({ name, without }) => {
      const rest = without?.items[item];
      return rest ? [{ kind: "situation", name, fair: floor(rest.value) }] : [];
    }),
    isOption: option !== undefined,
  };
}

const blankRow = ({ scenarios }: Findings, { faction }: Subject, name: string, kind: Price["kind"]) => ({
  name,
  kind,
  weapon: null,
  carrier: null,
  unit: null,
  points: null,
  verdict: null,
  dependsOn: [],
  pinned: false,
  bySituation: scenarios.map((scenario) => ({ situation: scenario.name, fair: null })),
  needs: [],
  leads: [],
  spent: 0,
  faction,
});

/** The figures and the verdict of a unit or an option. */
function judged(findings: Findings, item: number, evidence: Evidence, points: number | null) {
  const { tolerance } = findings.experiment;
  const floor = floorFor(evidence.isOption);
  const { mean, low, high } = rangeOf(evidence);
  const verdict = { points, ...verdictOn(points, evidence, tolerance, findings.isTrusted) };
  return {
    ...verdict,
    fair: { mean, low: floor(low), high },
    suggested: suggestedFor(evidence, tolerance),
    why: verdictSentence(verdict, mean),
    bySituation: findings.scenarios.map(({ name, alone }) => {
      const own = alone?.items[item];
      return { situation: name, fair: own ? floor(own.value) : null };
    }),
    error: evidence.error,
  };
}

function leadsOf({ fitted: { columns, worths }, subjects }: Findings, leader: number): Price["leads"] {
  return columns
    .flatMap(({ item, leading }, column) => {
      const gain = item === leader && leading !== undefined && worths.columns[column];
      return gain ? [{ unit: at(subjects, leading).unit.name, fair: intervalOf(gain) }] : [];
    })
    .sort((a, b) => b.fair.mean - a.fair.mean);
}

function unitRow(findings: Findings, place: number): Outcome {
  const { subjects, fitted } = findings;
  const subject = at(subjects, place);
  const { name, points } = subject.unit;
  if (subjects.length === 1)
    return { name, reason: "Prices are relative, and there is no other unit to compare it with." };
  const evidence = evidenceOn(findings, place);
  if (!evidence) return { name, reason: NOT_TOLD_APART };
  const isAnchor = fitted.worths.anchors.some(({ unit }) => unit === place);
  const pinned = subject.isPinned && isAnchor && points !== null;
  const row = {
    ...blankRow(findings, subject, name, "unit"),
    ...judged(findings, place, evidence, points),
    ...(pinned &&
      ({
        pinned,
        fair: exactly(points),
        suggested: Math.max(1, Math.round(points)),
        error: 0,
        why: "It is pinned, so its price counts as fair.",
      } as const)),
    ...(pinned && findings.isTrusted && ({ verdict: "fair", dependsOn: [] } as const)),
  };
  const isOnlyAnchor = isAnchor && !pinned && fitted.worths.anchors.length === 1;
  const why = isOnlyAnchor ? "Its price is the only one to set the scale by." : row.why;
  if (subject.isLeader) {
    const [leads, alone] = [leadsOf(findings, place), fitted.worths.columns[place]];
    const sentence = leadsSentence(
      leads,
      alone && alone.error < SHOWN_ERROR * alone.value ? alone.value : undefined,
    );
    return { ...row, leads, why: `${why} ${sentence}` };
  }
  const record = at(fitted.pooled.records, place);
  const earned = earnedBy(record, row.fair.mean);
  return { ...row, earned, why: `${why} ${earnedSentence(earned, record)}` };
}

function optionRows(findings: Findings, place: number): Outcome[] {
  const subject = at(findings.subjects, place);
  const unit = subject.unit.name;
  const additions = subject.isVariant ? [] : optionAdditions(findings.experiment, subject.unit);
  return additions.map(({ name, points, needs, comparisons, isOfLeader }): Outcome => {
    const item = findings.fitted.items.findIndex((each) => each.unit === place && each.option === name);
    const evidence = evidenceOn(findings, item);
    if (!evidence) {
      const isForSale = comparisons.length > 0 || isOfLeader;
      return {
        name,
        unit,
        reason: isForSale ? NOT_TOLD_APART : `${unit} cannot buy it, with or without its other options.`,
      };
    }
    const row = {
      ...blankRow(findings, subject, name, "option"),
      ...judged(findings, item, evidence, points),
    };
    const after = needs.length > 0 ? ` It can be bought only after ${listed([...new Set(needs)])}.` : "";
    return { ...row, unit, needs, why: `${row.why}${noiseSentence(evidence)}${after}` };
  });
}

const noiseSentence = ({ value, error }: Measured): string =>
  Math.abs(value) <= error ? " The battles cannot tell that from nothing." : "";

function effectRow(findings: Findings, { unit: place, name, worth }: EffectWorth): Outcome {
  const subject = at(findings.subjects, place);
  const unit = subject.unit.name;
  if (!worth)
    return { name, unit, reason: 'It was not tried in enough battles. Name a few units with "only".' };
  const why = verdictSentence({ points: null, verdict: null, dependsOn: [] }, worth.value);
  return {
    ...blankRow(findings, subject, name, "effect"),
    unit,
    fair: intervalOf(worth),
    suggested: Math.round(worth.value) + 0,
    why: `${why}${noiseSentence(worth)}`,
    error: worth.error,
  };
}

export const rowsOf = (findings: Findings, effects: readonly EffectWorth[]): Outcome[] => [
  ...findings.subjects.flatMap(({ isWanted }, place) =>
    isWanted ? [unitRow(findings, place), ...optionRows(findings, place)] : [],
  ),
  ...effects.map((effect) => effectRow(findings, effect)),
];
