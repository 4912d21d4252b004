import type { FormulaResults, PrintedFormula, WorkedExample } from "../../analysis/formula/results.js";
import { formatNumber } from "../../common/numbers.js";
import type { JsonObject } from "../../fields/data.js";
import type { CsvRow } from "../csv.js";
import { estimateFields, estimateHeaders } from "../duel/csv.js";
import { estimateCell, type Table } from "../page/table.js";
import {
  exampleSteps,
  howToRead,
  ruleSteps,
  type Step,
  statName,
  tableName,
  tablesOf,
  traitRows,
} from "./rulebook.js";
import { errorText, variantText } from "./wording.js";

const figures = (...titles: string[]) => titles.map((title) => ({ title, figures: true }));

const stepsTable = (title: string, note: string, steps: readonly Step[]): Table => ({
  title,
  note,
  columns: [{ title: "Step" }, { title: "Work out" }],
  rows: steps.map(({ name, text }) => [name, text]),
});

function limitsText(costFormula: JsonObject): string {
  const ranges = Object.entries((costFormula.validFor ?? {}) as Record<string, readonly number[]>).map(
    ([field, [low, high]]) => {
      const [holder, name = ""] = field.split(".");
      return `${holder === "weapon" ? "a weapon's " : ""}${statName(name)} ${low === high ? low : `${low} to ${high}`}`;
    },
  );
  return `It holds only for: ${ranges.join("; ")}.`;
}

export function rulebookTables(
  formula: PrintedFormula,
  costFormula: JsonObject,
  example: WorkedExample,
): Table[] {
  const traits = traitRows(formula);
  const abilities = {
    title: "[Abilities]",
    columns: [{ title: "With" }, ...figures("Charge"), { title: "On" }],
    rows: traits,
  };
  return [
    stepsTable("The formula", `${howToRead(formula)} ${limitsText(costFormula)}`, ruleSteps(formula)),
    ...tablesOf(formula).map((table) => ({
      title: `[${tableName(formula, table)}]`,
      columns: [{ title: tableName(formula, table) }, ...figures(...table.rows.map(({ label }) => label))],
      rows: [["Factor", ...table.rows.map(({ factor }) => factor)]],
    })),
    ...(traits.length > 0 ? [abilities] : []),
    stepsTable(
      `A worked example: ${example.unit}`,
      "The same steps, with this unit's numbers.",
      exampleSteps(formula, example),
    ),
  ];
}

export const unitsTable = ({ units, unseen }: FormulaResults): Table => ({
  title: "The file's units",
  note:
    unseen &&
    '"Unseen" is the price by a formula that was fitted without the unit, its variants, or any variant that borrows its weapon. The error is that price against the battles\'.',
  columns: [
    { title: "Unit" },
    ...figures("Listed", "By battles", "By the formula", ...(unseen ? ["Unseen", "Error"] : [])),
  ],
  rows: units.map((unit) => [
    unit.name,
    formatNumber(unit.listed),
    estimateCell(unit.battles),
    formatNumber(unit.formula),
    ...(unseen ? [formatNumber(unit.unseen), errorText(unit.error)] : []),
  ]),
});

export const breakersTable = ({ breakers, variants }: FormulaResults): Table => ({
  title: "The units that break it most",
  note: `The worst priced of ${variants.length} variants, measured again in fresh battles. Each uses only values that the file does. An error below 0 is a bargain.`,
  columns: [{ title: "Variant", prose: true }, ...figures("By the formula", "By battles", "Error")],
  rows: breakers.map((each) => [
    variantText(each),
    formatNumber(each.formula),
    estimateCell(each.battles),
    errorText(each.error),
  ]),
});

export function formulaCsv({ units, variants, breakers, formula }: FormulaResults): Record<string, CsvRow[]> {
  const ofVariants = (all: typeof variants): CsvRow[] => [
    ["unit", "variant", "formula", ...estimateHeaders("battles"), "error"],
    ...all.map((each) => [
      each.unit,
      variantText(each),
      each.formula,
      ...estimateFields(each.battles),
      each.error,
    ]),
  ];
  const factors = formula?.factors.flatMap((factor): CsvRow[] => {
    const named = [factor.slot, factor.holder, factor.name, factor.kind];
    if (factor.kind === "table") return factor.rows.map((row) => [...named, row.from, row.label, row.factor]);
    return [[...named, null, null, factor.kind === "power" ? factor.exponent : factor.factor]];
  });
  return {
    "units.csv": [
      ["name", "listed", ...estimateHeaders("battles"), "formula", "unseen", "error"],
      ...units.map((unit) => [
        unit.name,
        unit.listed,
        ...estimateFields(unit.battles),
        unit.formula,
        unit.unseen,
        unit.error,
      ]),
    ],
    ...(factors && {
      "factors.csv": [["slot", "holder", "name", "kind", "from", "label", "number"], ...factors],
      "variants.csv": ofVariants(variants),
      "breakers.csv": ofVariants(breakers),
    }),
  };
}
