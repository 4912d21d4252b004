import { formatDiceExpression, parseDiceExpression } from "../../dice/expression.js";
import { dataFromJson, type Json } from "../../fields/data.js";
import { type Field, Refusal } from "../../fields/field.js";
import type { System } from "../../systems/system.js";
import type { Part, Unit } from "../../systems/unit.js";
import type { Edit } from "./gauge.js";
import type { StatStep } from "./results.js";

/** Changes every part of one name. */
export const editPart =
  (name: string, change: (part: Part) => Part): Edit =>
  (force) => ({ ...force, parts: force.parts.map((part) => (part.name === name ? change(part) : part)) });

export const distinctParts = ({ parts }: Unit): Part[] => [
  ...new Map(parts.map((part) => [part.name, part])).values(),
];

/** A number, or the constant of some dice, moved by one. */
function shifted(written: Json, by: number): Json | undefined {
  if (typeof written === "number") return written + by;
  const dice = typeof written === "string" ? parseDiceExpression(written.replace(/\+$/, "")) : undefined;
  return dice && formatDiceExpression({ ...dice, constant: dice.constant + by });
}

/** The part with one field moved; `undefined` if it has no such value, or the game allows no such step. */
function stepped(system: System, part: Part, name: string, by: number): Part | undefined {
  const { kind } = system.unit[name] as Field<unknown>;
  const value = part.profile[name];
  const written = value === undefined || value === null ? undefined : shifted(kind.write(value), by);
  if (written === undefined) return undefined;
  try {
    const moved = kind.read(dataFromJson(written));
    // A kind may read a number as another: 0 for no save at all is no step from 1+.
    if (typeof written === "number" && kind.write(moved) !== written) return undefined;
    const profile = { ...part.profile, [name]: moved };
    return system.checkUnit?.(profile).some(({ severity }) => severity === "error")
      ? undefined
      : { ...part, profile };
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export interface Step extends Omit<StatStep, "points"> {
  readonly edit: Edit;
}

/** Every step up or down that a unit's characteristics allow. */
export function stepsOf(system: System, force: Unit): Step[] {
  return distinctParts(force).flatMap((part) =>
    Object.entries(system.unit).flatMap(([field, { better, kind }]) =>
      (better ? (["better", "worse"] as const) : []).flatMap((step): Step[] => {
        const by = (better !== "lower") === (step === "better") ? 1 : -1;
        const moved = stepped(system, part, field, by);
        if (!moved) return [];
        const written = ({ profile }: Part): Json => kind.write(profile[field] as object);
        const edit = editPart(part.name, (each) => stepped(system, each, field, by) ?? each);
        return [
          { name: force.name, part: part.name, field, step, from: written(part), to: written(moved), edit },
        ];
      }),
    ),
  );
}
