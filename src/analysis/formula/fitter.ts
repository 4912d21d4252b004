import { sum, Z_95 } from "../../common/statistics.js";
import { CostCalculator } from "../../experiment/model/cost/evaluate.js";
import type { CostFormula } from "../../experiment/model/cost/formula.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { readCostFormula } from "../../experiment/read/cost/cost-formula.js";
import { ProblemLog } from "../../experiment/source/problem-log.js";
import { sourceOf } from "../../experiment/source/source.js";
import type { JsonObject } from "../../fields/data.js";
import type { Design } from "./designs.js";
import { type Curve, curvesOf } from "./fit/curves.js";
import { type Fitted, fitFormula } from "./fit/fit.js";
import { type Reading, readingOf } from "./fit/readings.js";
import type { Priced } from "./measure.js";
import type { Study } from "./study.js";
import { writeCostFormula } from "./write.js";

export interface WrittenFormula extends Fitted {
  readonly costFormula: JsonObject;
  /** `costFormula` as a file would read it. */
  readonly read: CostFormula;
  priceOf(design: Design): number;
}

/** About how far the best formula is from a true price, as a share of it. */
const USUAL_MISS = 0.08;

/** Fits formulas to some of a study's prices. Each prices units by its own text, just as a file would. */
export class Fitter {
  readonly curves: readonly Curve[];

  /** `designs` are all that its formulas must be able to price. */
  constructor(
    private readonly experiment: Experiment,
    private readonly study: Pick<Study, "features" | "roles">,
    designs: readonly Design[],
  ) {
    this.curves = curvesOf(
      study.roles,
      designs.flatMap((design) => this.readingsOf(design)),
    );
  }

  readingsOf({ subjects }: Design): Reading[] {
    return subjects.map((subject) => readingOf(this.experiment.system, this.study.roles, subject));
  }

  fit(prices: readonly Priced[]): WrittenFormula {
    const { experiment, study, curves } = this;
    const { system, roster } = experiment;
    const samples = prices.map(({ design, price }) => ({
      parts: this.readingsOf(design),
      logPrice: Math.log(price.value),
      spread: Math.hypot(USUAL_MISS, price.error / price.value / Z_95),
    }));
    const fitted = fitFormula(study.roles, curves, samples);
    const costFormula = writeCostFormula(fitted.formula, { features: study.features, curves });
    const source = sourceOf(costFormula);
    const log = new ProblemLog(source);
    const read = readCostFormula(log, system, roster.definitions.effects.keys(), {
      value: source.data,
      path: ["costFormula"],
    });
    if (!read) throw log.failure();
    const priceOf = ({ subjects }: Design): number =>
      sum(subjects.map((subject) => new CostCalculator(system, read, subject).value(read.points)));
    return { ...fitted, costFormula, read, priceOf };
  }
}
