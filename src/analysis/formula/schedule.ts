import { InputError } from "../../common/errors.js";
import { LIMITS } from "../../common/limits.js";
import { counted } from "../../common/words.js";
import { BUDGET } from "../../experiment/model/battle-settings.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { wholeNumber } from "../../fields/kinds.js";
import { readOptional } from "../arguments.js";
import { listableUnits } from "../battle/factions.js";
import { type BattleInspection, inspectBattles } from "../battle/inspect.js";
import { type Design, designOf } from "./designs.js";
import { VARIANTS } from "./options.js";

export interface FormulaSettings {
  /** The size of the random lists. By default the file's `budget`, or the price of eight median units. */
  readonly budget?: number;
  /** How many variants to fit to. By default from 320 to 480, by how much the units differ in. */
  readonly variants?: number;
  /** The battles for each variant. The default is 120. */
  readonly trials?: number;
}

/** The fit to be made, checked before any dice are rolled. */
export interface FormulaSchedule extends BattleInspection {
  readonly designs: readonly Design[];
  readonly budget: number | undefined;
  readonly variants: number | undefined;
  readonly trials: number;
}

const LEAST_UNITS = 3;
const USUAL_TRIALS = 120;
const TRIALS = wholeNumber({ min: 1, max: LIMITS.trials });

export function scheduleFormula(experiment: Experiment, settings: FormulaSettings): FormulaSchedule {
  const designs = listableUnits(experiment).flatMap(
    (unit) => designOf(experiment.roster, { unit, changes: [] }) ?? [],
  );
  if (designs.length < LEAST_UNITS) {
    const message =
      `a formula is fitted to the ways in which units differ, and there ${designs.length === 1 ? "is" : "are"} only ${counted(designs.length, "unit")} ` +
      `that a list can take. It needs at least ${LEAST_UNITS}, and does well with 12 or more.`;
    throw new InputError([{ ...experiment.locate(["units"]), message }]);
  }
  return {
    designs,
    budget: readOptional("budget", BUDGET, settings.budget),
    variants: readOptional("variants", VARIANTS, settings.variants),
    trials: readOptional("trials", TRIALS, settings.trials) ?? USUAL_TRIALS,
    ...inspectBattles(
      experiment,
      designs.map(({ unit }) => unit),
    ),
  };
}
