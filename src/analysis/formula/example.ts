import { CostCalculator, type CostSubject, modesOf } from "../../experiment/model/cost/evaluate.js";
import type { System } from "../../systems/system.js";
import { at } from "../price/group.js";
import type { Design } from "./designs.js";
import { resultOf } from "./fit/factors.js";
import type { Values } from "./fit/readings.js";
import type { Fitter, WrittenFormula } from "./fitter.js";
import type { WorkedExample, WorkedFactor } from "./results.js";

/** One that shows most of the formula in few lines: it has one part, and two weapons. */
function subjectFor(designs: readonly Design[]): Design {
  const distance = ({ subjects }: Design): number =>
    10 * subjects.length + Math.abs(at(subjects, 0).part.weapons.length - 2);
  return designs.reduce((best, design) => (distance(design) < distance(best) ? design : best));
}

/** The sums and the price come from the formula's own text, and so are what a file would get. */
export function workedExample(
  system: System,
  fitter: Fitter,
  written: WrittenFormula,
  designs: readonly Design[],
): WorkedExample {
  const { formula, read } = written;
  const design = subjectFor(designs);
  const subject: CostSubject = at(design.subjects, 0);
  const reading = at(fitter.readingsOf(design), 0);
  const calculator = new CostCalculator(system, read, subject);
  const named = (name: string, otherwise: number): number => {
    const term = read.where.get(name);
    return term ? calculator.value(term) : otherwise;
  };
  const worked = (values: Values): WorkedFactor[] =>
    formula.factors.flatMap((factor, place) => {
      const curve = fitter.curves.find(
        ({ slot, feature }) =>
          slot === factor.slot &&
          feature.name === factor.name &&
          (feature.kind === "stat") === (factor.kind === "power" || factor.kind === "table"),
      );
      const stated = curve ? values[curve.place] : null;
      const value = stated === undefined ? curve?.standIn : stated;
      return value === null || value === undefined
        ? []
        : { factor: place, value, result: resultOf(factor, value) };
    });
  const weapons = subject.part.weapons.map(({ weapon, copies }, place) => {
    const modes = at(reading.weapons, place).modes.map(({ isMelee, values }, mode) => {
      const factors = worked(values);
      const name =
        modesOf(weapon).length > 1 ? `${weapon.name} (${at(weapon.modes, mode).name})` : weapon.name;
      return { name, copies, isMelee, factors, rating: factors.reduce((all, { result }) => all * result, 1) };
    });
    // A weapon counts as its best ranged mode, and also as its best melee one.
    return [false, true].flatMap(
      (isMelee) =>
        modes.filter((mode) => mode.isMelee === isMelee).sort((a, b) => b.rating - a.rating)[0] ?? [],
    );
  });
  return {
    unit: subject.part.name,
    models: reading.models,
    control: reading.control,
    factors: worked(reading.values),
    weapons: weapons.flat(),
    shooting: named("shooting", 0),
    melee: named("melee", 0),
    presence: named("presence", 0),
    protection: named("protection", 1),
    survival: named("survival", 1),
    points: calculator.value(read.points),
  };
}
