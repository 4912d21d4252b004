import type { Attacker } from "../../experiment/model/experiment.js";
import type { Unit } from "../../systems/unit.js";
import type { Share } from "./gauge.js";

/** A unit or a weapon that is priced. */
export interface Entry {
  readonly force: Attacker;
  /** Whether it gets to attack, in each situation. */
  readonly attacks: readonly boolean[];
  /** What it does to each of its pool's foes, in each situation. */
  readonly dealt: readonly (readonly Share[])[];
  /** Its listed price. A weapon's is with its carrier, and for every model. */
  readonly listed: number | null;
  readonly pinned: boolean;
}

/** What is priced on one scale: the units, or the weapons of one carrier. */
export interface Pool {
  /** `null` for the units. */
  readonly carrier: Unit | null;
  readonly entries: readonly Entry[];
  /** For the units: the entries themselves, in order, and then the file's other targets, which have no weight. */
  readonly foes: readonly { readonly force: Unit; readonly weight: number }[];
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (at(sorted, Math.floor(middle)) + at(sorted, Math.ceil(middle))) / 2;
}

/** An item of a list that is known to have it. */
export const at = <T>(list: readonly T[], index: number): T => list[index] as T;

/** What the unit at `index` suffers from each entry, in each situation. */
export const takenBy = ({ entries }: Pool, index: number): (readonly Share[])[] =>
  entries.map(({ dealt }) => at(dealt, index));
