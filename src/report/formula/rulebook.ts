// A formula in the words of a rulebook. The same steps, with a unit's numbers in them, make the worked example.

import type {
  Factor,
  PrintedFormula,
  Slot,
  WorkedExample,
  WorkedFactor,
} from "../../analysis/formula/results.js";
import { capitalised, spaced } from "../../common/words.js";

export interface Step {
  readonly name: string;
  readonly text: string;
}

type TableFactor = Factor & { readonly kind: "table" };

/** Enough digits that a calculator gets the same price from the figures that are shown. */
const shown = (value: number): string => String(Number(value.toPrecision(4)));

const times = (...terms: readonly string[]): string => terms.filter((term) => term !== "").join(" × ") || "1";

const plus = (terms: readonly string[]): string =>
  terms.length > 1 ? `(${terms.join(" + ")})` : (terms[0] ?? "0");

const raised = (base: string, exponent: number): string => (exponent === 1 ? base : `${base}^${exponent}`);

export const statName = (name: string): string =>
  name === "moraleTest" ? "chance to pass morale" : name.length <= 2 ? name.toUpperCase() : spaced(name);

/** Two tables of one stat are told apart by what they multiply. */
export function tableName({ factors }: PrintedFormula, table: Factor): string {
  const isShared = factors.some(
    (other) => other !== table && other.kind === "table" && other.name === table.name,
  );
  const use = table.slot === "whole" ? "unit" : table.slot;
  return capitalised(`${statName(table.name)}${isShared ? ` (${use})` : ""}`);
}

export const tablesOf = ({ factors }: PrintedFormula): TableFactor[] =>
  factors.filter((factor) => factor.kind === "table");

/** Each ability and effect that is charged for, with what it multiplies. */
export function traitRows({ factors }: PrintedFormula): [name: string, charge: string, appliesTo: string][] {
  const targets: Record<Slot, string> = {
    weapon: "rating",
    ranged: "rating",
    shooting: "shooting",
    melee: "melee",
    attack: "shooting and melee",
    protection: "protection",
    whole: "points",
    flat: "points",
  };
  return factors.flatMap((factor) => {
    if (factor.kind === "power" || factor.kind === "table") return [];
    const charge =
      factor.slot !== "flat"
        ? `× ${factor.factor}`
        : `${factor.factor < 0 ? "−" : "+"} ${Math.abs(factor.factor)}`;
    return [[factor.name, charge, targets[factor.slot]] as [string, string, string]];
  });
}

/** How each piece of a step is written: by its name in the rule, or by its number in the example. */
interface Wording {
  factors(...slots: Slot[]): string[];
  weapons(isMelee: boolean): string[];
  value(name: "models" | "control" | "shooting" | "melee" | "presence" | "protection" | "survival"): string;
}

function unitSteps(formula: PrintedFormula, { factors, weapons, value }: Wording): Step[] {
  const {
    scale,
    exponent,
    threat,
    survival,
    melee,
    unarmedShooting,
    unarmedMelee,
    model,
    control,
    meleeTest,
  } = formula;
  const unarmed = (worth: number): string[] => (worth > 0 ? [times(String(worth), value("models"))] : []);
  const armed =
    meleeTest && weapons(true).length > 0
      ? [times(melee === 1 ? "" : String(melee), plus(weapons(true)))]
      : [];
  const hasMelee = meleeTest !== null || unarmedMelee > 0;
  const inMelee = hasMelee ? [times(value("melee"), threat > 0 ? value("survival") : "")] : [];
  const price = times(
    String(scale),
    raised(plus([value("shooting"), ...inMelee, value("presence")]), exponent),
    survival > 0 ? raised(value("survival"), survival) : "",
    ...factors("whole"),
  );
  const steps: (Step | false)[] = [
    {
      name: "Shooting",
      text: times(plus([...weapons(false), ...unarmed(unarmedShooting)]), ...factors("shooting", "attack")),
    },
    hasMelee && {
      name: "Melee",
      text: times(plus([...armed, ...unarmed(unarmedMelee)]), ...factors("melee", "attack")),
    },
    {
      name: "Presence",
      text: times(
        value("models"),
        control > 0 ? `(${model} + ${control} × ${value("control")})` : String(model),
      ),
    },
    threat > 0 && { name: "Protection", text: times(...factors("protection")) },
    threat > 0 && { name: "Survival", text: `${value("protection")} ÷ (${value("protection")} + ${threat})` },
    { name: "Points", text: [price, ...factors("flat")].join(" + ") },
  ];
  return steps.filter((step) => step !== false);
}

export function ruleSteps(formula: PrintedFormula): Step[] {
  function factors(...slots: Slot[]): string[] {
    const own = formula.factors.filter(({ slot }) => slots.includes(slot));
    const stats = own.flatMap((factor) =>
      factor.kind === "power"
        ? raised(statName(factor.name), factor.exponent)
        : factor.kind === "table"
          ? `[${tableName(formula, factor)}]`
          : [],
    );
    return own.length > stats.length ? [...stats, "[Abilities]"] : stats;
  }
  const ranged = factors("ranged");
  const rating =
    times(...factors("weapon")) +
    (ranged.length > 0 ? `, and for a ranged weapon × ${times(...ranged)}` : "");
  const sort = (isMelee: boolean): string => (formula.meleeTest ? (isMelee ? "melee " : "ranged ") : "");
  const weapons = (isMelee: boolean): string[] => [`the sum of its ${sort(isMelee)}weapons' ratings`];
  return [
    { name: "A weapon's rating", text: rating },
    ...unitSteps(formula, { factors, weapons, value: (name) => name }),
  ];
}

export function exampleSteps(formula: PrintedFormula, example: WorkedExample): Step[] {
  const worked = (all: readonly WorkedFactor[], slots: readonly Slot[]): string[] =>
    all.flatMap(({ factor: place, value, result }) => {
      const factor = formula.factors[place] as Factor;
      if (!slots.includes(factor.slot)) return [];
      if (factor.kind === "power") return raised(shown(value), factor.exponent);
      return factor.kind === "table" || value ? String(result) : [];
    });
  const steps = unitSteps(formula, {
    factors: (...slots) => worked(example.factors, slots),
    weapons: (isMelee) =>
      example.weapons.flatMap((weapon) =>
        weapon.isMelee === isMelee ? `${weapon.copies} × ${shown(weapon.rating)}` : [],
      ),
    value: (name) => shown(example[name]),
  });
  const results: Readonly<Record<string, unknown>> = { ...example };
  return [
    ...example.weapons.map(({ name, factors, rating }) => ({
      name,
      text: `${times(...worked(factors, ["weapon"]), ...worked(factors, ["ranged"]))} = ${shown(rating)}`,
    })),
    ...steps.map(({ name, text }) => {
      const result = results[name.toLowerCase()] as number;
      return {
        name,
        text: text === shown(result) ? text : `${text} = ${name === "Points" ? result : shown(result)}`,
      };
    }),
  ];
}

export const howToRead = ({ step }: PrintedFormula): string =>
  "A name in square brackets is a table to look in, and ^ is a calculator's power key. Dice count as their mean, so D6 is 3.5. " +
  `A weapon with modes counts as its best. Round the points to the nearest ${step === 1 ? "whole number" : "tenth"}. ` +
  "Where a unit has models of several kinds, price each kind by itself, and add them up.";
