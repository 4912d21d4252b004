import type { Attacker } from "../../experiment/model/experiment.js";
import type { Part, Unit } from "../../systems/unit.js";
import type { Share } from "./shares.js";

/** A unit or a weapon that is priced. */
export interface Entry {
  readonly unit: Attacker;
  /** Whether it gets to attack, in each situation. */
  readonly attacks: readonly boolean[];
  /** What it does to each of its group's opponents, in each situation. */
  readonly dealt: readonly (readonly Share[])[];
  /** Its listed price. A weapon's is with its carrier, and for every model. */
  readonly listed: number | null;
  readonly pinned: boolean;
  /** Its listed price pays for what it adds to other units, and so says nothing of its worth by itself. */
  readonly isLeader: boolean;
  /** It is the free weapon from which its carrier's other weapons are priced. */
  readonly isZero?: boolean;
}

/** What is priced on one scale: the units, or the weapons of one carrier. */
export interface PriceGroup {
  /** `null` for the units. */
  readonly carrier: Unit | null;
  readonly entries: readonly Entry[];
  /** For the units: the entries themselves, in order, and then the file's other targets, which have no weight. */
  readonly opponents: readonly { readonly unit: Unit; readonly weight: number }[];
}

/** An item of a list that is known to have it. */
export const at = <T>(list: readonly T[], index: number): T => list[index] as T;

/** What the unit at `index` suffers from each entry, in each situation. */
export const takenBy = ({ entries }: PriceGroup, index: number): (readonly Share[])[] =>
  entries.map(({ dealt }) => at(dealt, index));

/** A unit's parts, with one of each name. */
export const distinctParts = ({ parts }: Unit): Part[] => [
  ...new Map(parts.map((part) => [part.name, part])).values(),
];
