// A points formula: price the file's units and variants of them by battles, fit a formula to those prices, try it on
// units that it has not seen, and look for the ones that break it.

import { median } from "simple-statistics";
import { type Estimate, Z_95 } from "../../common/statistics.js";
import { counted, listed } from "../../common/words.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import { battleEngineOf } from "../battle/batches.js";
import { battleHeading, engineNotes } from "../battle/battle.js";
import type { Measured } from "../price/battles/least-squares.js";
import { at } from "../price/group.js";
import type { Design } from "./designs.js";
import { workedExample } from "./example.js";
import { Fitter, type WrittenFormula } from "./fitter.js";
import { BattlePricer, type Priced } from "./measure.js";
import { LEAST_VARIANTS } from "./options.js";
import type { Errors, FormulaResults, FormulaUnit, FormulaVariant, PrintedFormula } from "./results.js";
import type { FormulaSchedule } from "./schedule.js";
import { runStudy, type Study } from "./study.js";
import { familiesOf, LEAST_KEPT_OUT, pricesUnseen } from "./unseen.js";
import { type Failure, NO_FORMULA, warningsOn } from "./warnings.js";

/** How many variants are measured again, of those that the formula seems to price too low and too high. */
const SUSPECTS = { cheap: 7, dear: 3 };
/** Half of a normal error's sizes are below this many standard errors. */
const MEDIAN_ERROR = 0.6745;

const estimateOf = ({ value, error }: Measured): Estimate => ({
  mean: value,
  low: value - error,
  high: value + error,
});

function errorsOf(prices: readonly Priced[], unseen: ReadonlyMap<Design, number>): Errors | null {
  const sizes = prices.map(({ design, price }) => Math.abs((unseen.get(design) as number) / price.value - 1));
  return sizes.length > 0 ? { count: sizes.length, median: median(sizes), worst: Math.max(...sizes) } : null;
}

function variantRow(
  { roster }: Experiment,
  formula: WrittenFormula,
  { design, price }: Priced,
): FormulaVariant {
  const { unit, weapons, changes } = design.recipe;
  const own = at(roster.unit({ unit }).parts, 0).weapons.map(({ weapon, copies }) => ({
    name: weapon.name,
    count: copies,
  }));
  const carried = weapons?.map(({ name, count = 1 }) => ({ name, count })) ?? own;
  const points = formula.priceOf(design);
  return {
    unit,
    weapons: JSON.stringify(carried) === JSON.stringify(own) ? null : carried,
    changes,
    battles: estimateOf(price),
    formula: points,
    error: points / price.value - 1,
  };
}

/** The worst of many noisy prices look worse than they are, so they are measured again before they are shown. */
async function findBreakers(
  pricer: BattlePricer,
  formula: WrittenFormula,
  variants: readonly Priced[],
  scheduler: Scheduler,
): Promise<Priced[]> {
  const ratio = ({ design, price }: Priced): number => formula.priceOf(design) / price.value;
  const inOrder = (all: readonly Priced[]): Priced[] => all.toSorted((a, b) => ratio(a) - ratio(b));
  const sorted = inOrder(variants);
  const suspects = [
    ...sorted.slice(0, SUSPECTS.cheap),
    ...sorted.slice(SUSPECTS.cheap).slice(-SUSPECTS.dear),
  ];
  const guessed = suspects.map(({ design, price }) => ({ design, guess: price.value }));
  const again = await pricer.priceGroup(guessed, scheduler, { times: 5 });
  return inOrder(
    again.filter(({ design, price }) => Math.abs(formula.priceOf(design) - price.value) > price.error),
  );
}

function freeIn({ roles, features }: Study, formula: PrintedFormula): string[] {
  const isCharged = ({ holder, name }: { holder: string; name: string }): boolean =>
    formula.factors.some((factor) => factor.holder === holder && factor.name === name) ||
    (holder === "weapon"
      ? name === formula.meleeTest?.name
      : name === "models" || (name === "control" && formula.control > 0));
  const all = [...roles.slots.map(({ feature }) => feature), ...features.omitted];
  return [...new Set(all.filter((feature) => !isCharged(feature)).map(({ name }) => name))];
}

function notesOn({ made, variants }: Study, { roster }: Experiment, designs: readonly Design[]): string[] {
  const leaders = designs.flatMap(({ recipe: { unit } }) =>
    roster.definitions.unit(unit).leads.length > 0 ? unit : [],
  );
  return [
    ...(made > variants.length
      ? [
          `The battles could not price ${counted(made - variants.length, "variant")}, which the fit leaves out.`,
        ]
      : []),
    ...(leaders.length > 0
      ? [
          `A formula sees only a leader's own profile and effects, and not whom it may lead: ${listed(leaders)}. ` +
            "A leader's effect is charged at what the leader is worth beyond its profile fighting alone, " +
            "which can be less than the effect adds to a unit, or nothing.",
        ]
      : []),
  ];
}

export async function findFormula(
  experiment: Experiment,
  schedule: FormulaSchedule,
  scheduler: Scheduler,
): Promise<FormulaResults> {
  const { designs, budget, trials } = schedule;
  const pricer = new BattlePricer(experiment, budget, trials);
  const study = await runStudy(experiment, schedule, pricer, scheduler.stage(0, 0.85));
  const heading = () => ({
    ...battleHeading(experiment, schedule),
    engine: pricer.usedDice ? "dice" : battleEngineOf(experiment),
    trials,
    battles: pricer.battles,
    budgets: pricer.budgets,
  });
  const notes = [...engineNotes(experiment), ...schedule.notes];
  function unitRows(formula?: WrittenFormula, unseen?: ReadonlyMap<Design, number>): FormulaUnit[] {
    return designs.map((design) => {
      const price =
        typeof study === "string" ? undefined : study.units.find((each) => each.design === design)?.price;
      const blind = unseen?.get(design) ?? null;
      return {
        name: design.unit.name,
        listed: design.unit.points,
        battles: price ? estimateOf(price) : null,
        formula: formula?.priceOf(design) ?? null,
        unseen: blind,
        error: price && blind !== null ? blind / price.value - 1 : null,
      };
    });
  }
  function without(failure: Failure): FormulaResults {
    scheduler.progress(1);
    const nothing = { costFormula: null, formula: null, example: null, unseen: null, noise: null };
    return {
      ...heading(),
      ...nothing,
      units: unitRows(),
      variants: [],
      breakers: [],
      free: [],
      warnings: [NO_FORMULA[failure]],
      notes,
    };
  }
  if (typeof study === "string") return without(study);
  if (study.variants.length < Math.max(LEAST_VARIANTS / 2, study.made / 2)) return without("unpriced");

  const prices = [...study.units, ...study.variants];
  const fitter = new Fitter(experiment, study, [...designs, ...study.variants.map(({ design }) => design)]);
  const written = fitter.fit(prices);
  if (!written.isSettled) return without("unfitted");
  const families = familiesOf(study.units.map(({ design }) => design));
  const blind =
    families.length >= LEAST_KEPT_OUT
      ? await pricesUnseen(families, prices, (seen) => fitter.fit(seen), scheduler.stage(0.85, 0.9))
      : undefined;
  const breakers = await findBreakers(pricer, written, study.variants, scheduler.stage(0.9, 1));

  const ofUnits = blind && errorsOf(study.units, blind);
  const found = {
    unseen: ofUnits
      ? {
          units: ofUnits,
          variants: errorsOf(
            study.variants.filter(({ design }) => blind.has(design)),
            blind,
          ),
        }
      : null,
    noise: median(study.units.map(({ price }) => (MEDIAN_ERROR * price.error) / Z_95 / price.value)),
    units: unitRows(written, blind),
  };
  return {
    ...heading(),
    costFormula: written.costFormula,
    formula: written.formula,
    example: workedExample(experiment.system, fitter, written, designs),
    ...found,
    variants: study.variants.map((each) => variantRow(experiment, written, each)),
    breakers: breakers.map((each) => variantRow(experiment, written, each)),
    free: freeIn(study, written.formula),
    warnings: warningsOn(found),
    notes: [...notes, ...notesOn(study, experiment, designs)],
  };
}
