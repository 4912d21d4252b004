// A fitted formula as a file's `costFormula`.

import { capitalised } from "../../common/words.js";
import { nameOfField } from "../../experiment/model/cost/formula.js";
import { withoutEmpty } from "../../experiment/source/entries.js";
import type { Json, JsonObject } from "../../fields/data.js";
import { canonical } from "../../fields/spelling.js";
import { type Features, sizesOf } from "./features.js";
import type { Curve } from "./fit/curves.js";
import type { Factor, MeleeTest, PrintedFormula, Slot } from "./results.js";

/** A longer product is cut into named pieces, since a formula's length has a limit. */
const MOST_IN_A_PRODUCT = 8;

/** The language has no `1e-7`. */
const plain = (value: number): string =>
  value.toLocaleString("en-US", { useGrouping: false, maximumSignificantDigits: 12 });

const fieldOf = ({ holder, name }: Pick<Factor, "holder" | "name">): string =>
  nameOfField({ holder, field: name });

const asks = (holder: string, name: string): string =>
  `has(${holder}, ${/^[\w +-]+$/.test(name) ? name : `"${name}"`})`;

const meleeTestText = ({ kind, name, value }: MeleeTest): string =>
  kind === "stat" ? `weapon.${name} = ${value}` : asks("weapon", name);

const times = (...terms: readonly string[]): string =>
  terms.filter((term) => term !== "1").join(" * ") || "1";

class Writer {
  readonly where: Record<string, string> = {};
  readonly tables: Record<string, Json> = {};

  constructor(private readonly factors: readonly Factor[]) {}

  /** The product of the factors in some slots. */
  product(name: string, ...slots: Slot[]): string {
    const terms = this.terms(...slots);
    if (terms.length <= MOST_IN_A_PRODUCT) return times(...terms);
    const pieces: string[] = [];
    for (let from = 0; from < terms.length; from += MOST_IN_A_PRODUCT) {
      const piece = `${name}${pieces.length + 1}`;
      this.where[piece] = times(...terms.slice(from, from + MOST_IN_A_PRODUCT));
      pieces.push(piece);
    }
    return times(...pieces);
  }

  terms(...slots: Slot[]): string[] {
    return this.factors.filter(({ slot }) => slots.includes(slot)).map((factor) => this.#term(factor));
  }

  #term(factor: Factor): string {
    if (factor.kind === "power")
      return `${fieldOf(factor)}${factor.exponent === 1 ? "" : ` ^ ${factor.exponent}`}`;
    if (factor.kind !== "table")
      return `if(${asks(factor.holder, factor.name)}, ${plain(factor.factor)}, ${factor.slot === "flat" ? 0 : 1})`;
    const isShared = this.factors.some(
      (other) => other !== factor && canonical(other.name) === canonical(factor.name),
    );
    const table = `${isShared ? factor.slot + capitalised(factor.name) : factor.name}Factor`;
    this.tables[table] = Object.fromEntries(factor.rows.map((row) => [row.from, row.factor]));
    return `${table}(${fieldOf(factor)})`;
  }
}

function sumsOf(formula: PrintedFormula, writer: Writer): string[] {
  const { meleeTest, melee, unarmedShooting, unarmedMelee, model, control, threat } = formula;
  const { where } = writer;
  const perModel = (worth: number): string[] => (worth > 0 ? [times(plain(worth), "unit.models")] : []);
  const scaled = (name: "shooting" | "melee", terms: readonly string[]): void => {
    const total = terms.length > 1 ? `(${terms.join(" + ")})` : terms[0];
    if (total) where[name] = times(total, writer.product(name, name, "attack"));
  };
  where.rating = writer.product("rating", "weapon");
  const ranged = times("rating", writer.product("ranged", "ranged"));
  const test = meleeTest && meleeTestText(meleeTest);
  scaled("shooting", [`sum(${test ? `if(${test}, 0, ${ranged})` : ranged})`, ...perModel(unarmedShooting)]);
  scaled("melee", [
    ...(test ? [times(plain(melee), `sum(if(${test}, rating, 0))`)] : []),
    ...perModel(unarmedMelee),
  ]);
  where.presence = times(
    "unit.models",
    control > 0 ? `(${plain(model)} + ${plain(control)} * unit.control)` : plain(model),
  );
  if (threat > 0) {
    where.protection = writer.product("protection", "protection");
    where.survival = `protection / (protection + ${plain(threat)})`;
  }
  return ["shooting", ...(where.melee ? [threat > 0 ? "melee * survival" : "melee"] : []), "presence"];
}

/** Every stat that the file gives is bound to the values that were seen. */
function validRanges({ stats }: Features, curves: readonly Curve[]): JsonObject {
  const ranges = stats.flatMap((stat) => {
    if (stat.isAtDefault) return [];
    const sizes = [
      ...sizesOf(stat),
      ...curves.flatMap((curve) => (curve.feature === stat ? curve.sizes : [])),
    ];
    const ends = [Math.floor(100 * Math.min(...sizes)) / 100, Math.ceil(100 * Math.max(...sizes)) / 100];
    return [[fieldOf(stat), ends] as const];
  });
  return Object.fromEntries(ranges);
}

export interface FormulaSource {
  readonly features: Features;
  readonly curves: readonly Curve[];
}

export function writeCostFormula(formula: PrintedFormula, { features, curves }: FormulaSource): JsonObject {
  const { scale, exponent, survival, factors, meleeTest, step } = formula;
  const writer = new Writer(factors);
  const sums = sumsOf(formula, writer);
  const whole = times(survival > 0 ? `survival ^ ${survival}` : "1", writer.product("whole", "whole"));
  const flat = writer.terms("flat");
  for (let from = 0; from < flat.length; from += MOST_IN_A_PRODUCT)
    writer.where[`extras${from / MOST_IN_A_PRODUCT + 1}`] = flat
      .slice(from, from + MOST_IN_A_PRODUCT)
      .join(" + ");
  const extras = Object.keys(writer.where).filter((name) => name.startsWith("extras"));
  const exact = [times(plain(scale), `(${sums.join(" + ")}) ^ ${exponent}`, whole), ...extras].join(" + ");
  const isRead = ({ feature }: Curve): boolean =>
    factors.some((factor) => fieldOf(factor) === fieldOf(feature));
  const tested = features.stats.find(({ holder, name }) => holder === "weapon" && name === meleeTest?.name);
  const defaults = [
    ...(tested?.values.some(({ size }) => size === undefined) ? [[fieldOf(tested), 0] as const] : []),
    ...curves.flatMap((curve) =>
      curve.standIn !== undefined && isRead(curve) ? [[fieldOf(curve.feature), curve.standIn] as const] : [],
    ),
  ];
  return withoutEmpty({
    points: step === 1 ? `max(1, round(${exact}))` : `max(1, round(10 * (${exact}))) / 10`,
    where: writer.where,
    tables: writer.tables,
    defaults: Object.fromEntries(defaults),
    validFor: validRanges(features, curves),
  });
}
