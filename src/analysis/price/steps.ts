import type { ListedUnit, ProfileChange } from "../../experiment/model/definitions.js";
import type { Roster } from "../../experiment/model/roster.js";
import type { Part, Unit } from "../../systems/unit.js";
import type { StatStep } from "./results.js";

export const distinctParts = ({ parts }: Unit): Part[] => [
  ...new Map(parts.map((part) => [part.name, part])).values(),
];

export interface PossibleStep extends Omit<StatStep, "points"> {
  readonly change: ProfileChange;
}

/** Every step up or down that a unit's characteristics have room for, and that its game allows. */
export function stepsOf(roster: Roster, unit: ListedUnit): PossibleStep[] {
  return distinctParts(unit).flatMap((part) =>
    Object.entries(roster.system.unit).flatMap(([field, { better, kind }]) => {
      const value = part.profile[field];
      if (!better || value === undefined || value === null) return [];
      return (["better", "worse"] as const).flatMap((step): PossibleStep[] => {
        const by = (better !== "lower") === (step === "better") ? 1 : -1;
        const change = { kind: "unit", name: part.name, field, operation: "add", value: by } as const;
        const moved = roster.ifAllowed(unit, [change])?.parts.find(({ name }) => name === part.name);
        const [from, to] = [kind.write(value), kind.write(moved?.profile[field] ?? value)];
        return from === to ? [] : [{ name: unit.name, part: part.name, field, step, from, to, change }];
      });
    }),
  );
}
