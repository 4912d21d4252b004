import { scenariosOf } from "../../../experiment/model/battle.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import { rereadable } from "../../../experiment/read/with-mix.js";
import type { Scheduler } from "../../../jobs/scheduler.js";
import { battleEngineOf } from "../../battle/batches.js";
import { scenarioSettingsOf } from "../../battle/battle.js";
import { inspectBattles } from "../../battle/inspect.js";
import { headingOf } from "../../heading.js";
import { at } from "../group.js";
import { unmodelledOf } from "../left-out.js";
import type { Price, Prices, RoughListener } from "../results.js";
import type { ReadSettings } from "../settings.js";
import { stagesOf } from "../stages.js";
import { budgetWarnings, checkBudgets, stepsWithinBudget } from "./budget.js";
import { effectsOf, type MeasureChanges, priceEffects, priceStats } from "./changes.js";
import { fitPrices } from "./fit-prices.js";
import { gainsOf } from "./gains.js";
import { roughPricesOf } from "./rough-prices.js";
import { type Findings, type Outcome, rowsOf } from "./rows.js";
import { factionWorths, outlierPins, outlierWarning, scaleWarnings } from "./scale.js";
import { worthsByScenario } from "./scenarios.js";
import { bySingleRounds } from "./single-rounds.js";
import { requestFor, type Subject, subjectsOf } from "./subjects.js";
import { mostMispricedFirst } from "./verdicts.js";
import { fitWarning, roughWarnings, scenarioWarnings, stalemateIn } from "./warnings.js";
import type { ScaledWorths } from "./worths.js";

/** With stated `trials`, how many battles the stats and the effects get for each of them. */
const BATTLES_A_TRIAL = { stats: 3, effects: 1 };

const isPrice = (outcome: Outcome): outcome is Price => "kind" in outcome;

/** The file's units that no list takes. */
function leftOutOfLists({ units, roster }: Experiment, subjects: readonly Subject[]): Prices["unpriced"] {
  return [...units.keys()].flatMap((name) => {
    if (subjects.some(({ unit }) => unit.name === name)) return [];
    const whole = [...units.keys()].find((other) =>
      roster.definitions.unit(other).includes.some((part) => part.name === name),
    );
    return { name, reason: whole ? `A part of ${whole}.` : 'Its "limit" is 0, so no list takes it.' };
  });
}

/** All that follows from a fit that found prices. */
async function concludeFrom(
  findings: Findings,
  measure: (name: keyof typeof BATTLES_A_TRIAL) => MeasureChanges,
  stages: { readonly onEffects: Scheduler; readonly onStats?: Scheduler },
) {
  const { experiment, subjects, isTrusted } = findings;
  const tooDear = budgetWarnings(findings);
  const effects = isTrusted ? await priceEffects(subjects, measure("effects"), stages.onEffects) : [];
  const steps =
    isTrusted && stages.onStats
      ? await priceStats(experiment, subjects, measure("stats"), stages.onStats)
      : undefined;
  const { stats, warnings: ofSteps } = stepsWithinBudget(findings, steps?.stats ?? []);
  const outliers = isTrusted ? outlierPins(findings) : [];
  const outcomes = rowsOf(findings, effects).map((row) => {
    const outlier = isPrice(row) && row.pinned && outliers.find(({ name }) => name === row.name);
    return outlier ? { ...row, why: `${row.why} ${outlierWarning(findings, outlier)}` } : row;
  });
  return {
    outcomes,
    stats,
    notes: steps?.notes ?? [],
    factions: factionWorths(findings),
    outlierPins: outliers,
    warnings: [
      ...outliers.map((pin) => outlierWarning(findings, pin)),
      ...scaleWarnings(findings),
      ...tooDear,
      ...ofSteps,
      ...scenarioWarnings(findings),
      ...roughWarnings(findings, outcomes.filter(isPrice)),
    ],
  };
}

/** Prices every unit that a list may take, with its options and effects, by battles between random lists. */
export async function priceByBattles(
  experiment: Experiment,
  scheduler: Scheduler,
  settings: ReadSettings,
  onRough?: RoughListener,
): Promise<Prices> {
  const { budget, trials } = settings;
  const engine = battleEngineOf({ engine: settings.engine ?? experiment.engine });
  const all = subjectsOf(experiment);
  const { subjects } = all;
  checkBudgets(experiment, budget);
  const inspection = inspectBattles(
    experiment,
    subjects.map(({ unit }) => unit),
  );
  const { onRounds, onFit, onEffects, onStats } = stagesOf(
    {
      onRounds: 1,
      onFit: 10,
      onEffects: effectsOf(subjects).length > 0 ? 5 : 0,
      onStats: settings.stats ? 30 : 0,
    },
    scheduler,
  );
  const rounds = await bySingleRounds(experiment, settings, onRounds);
  const remedy = { setting: "method", value: "estimate" };
  const request = { ...requestFor(all, rounds.starts), engine, budget, battles: trials, remedy };
  const onPass = (worths: ScaledWorths) => onRough?.(roughPricesOf(subjects, worths));
  const fit = await fitPrices(experiment, { ...request, onPass }, onFit);
  const warning = fitWarning(fit);
  const fitted = fit.worths && { ...fit, worths: fit.worths };
  const found =
    fitted &&
    (await concludeFrom(
      {
        experiment,
        subjects,
        fitted,
        scenarios: await worthsByScenario(experiment, request, fit, scheduler),
        isTrusted: !warning,
      },
      (name) => (changes, stage) =>
        gainsOf(
          experiment,
          fitted,
          changes,
          { engine, name, battles: trials && trials * BATTLES_A_TRIAL[name] },
          stage,
        ),
      { onEffects, onStats: settings.stats ? onStats : undefined },
    ));
  scheduler.progress(1);
  const wanted = subjects.filter(({ isWanted }) => isWanted).map(({ unit }) => unit);
  const outcomes: Outcome[] =
    found?.outcomes ??
    wanted.map(({ name }) => ({ name, reason: "The battles do not show what a point is worth." }));
  return {
    ...headingOf({ ...experiment, data: rereadable(experiment) }),
    method: "battles",
    engine: fit.pooled.usedDice ? "dice" : engine,
    tolerance: experiment.tolerance,
    situations: scenariosOf(experiment).map(({ name, weight }) => ({ name, weight })),
    prices: [...mostMispricedFirst(outcomes.filter(isPrice), found?.outlierPins ?? []), ...rounds.weapons],
    dominated: rounds.dominance.dominated,
    equivalent: rounds.dominance.equivalent,
    unpriced: [
      ...outcomes.flatMap((outcome) => (isPrice(outcome) ? [] : outcome)),
      ...leftOutOfLists(experiment, subjects),
      ...rounds.unpriced,
    ],
    tooFar: [],
    stats: found?.stats ?? [],
    leftOut: wanted
      .map((unit) => ({ name: unit.name, idleAbilities: null, unmodelled: unmodelledOf(unit) }))
      .filter(({ unmodelled }) => unmodelled.length > 0),
    fights: null,
    battles: {
      scenarios: scenarioSettingsOf(experiment).map((each, index) => ({
        ...each,
        budget: at(fit.catalogue.budgets, index),
      })),
      passes: fit.passes,
      trials: fit.pooled.totals.battles,
      converged: !warning,
      isStalemate: stalemateIn(fit) !== undefined,
      factions: found?.factions ?? [],
      outlierPins: found?.outlierPins ?? [],
    },
    warnings: [...(warning ? [warning] : []), ...(found?.warnings ?? []), ...rounds.warnings],
    remedies: [],
    notes: [...inspection.notes, ...(found?.notes ?? [])],
    assumptions: [...new Set([...inspection.assumptions, ...rounds.assumptions])],
  };
}
