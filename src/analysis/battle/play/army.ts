import type { Unit } from "../../../systems/unit.js";

/** A unit of an army. Its price is given here, since battles are also fought at prices other than the listed ones. */
export interface ArmyUnit {
  readonly unit: Unit;
  /** The price of each of its parts. */
  readonly points: readonly number[];
}

export type Army = readonly ArmyUnit[];

/** Every battle asks this of each unit, and `sum` is several times slower. */
export function priceOf({ points }: Pick<ArmyUnit, "points">): number {
  let price = 0;
  for (let part = 0; part < points.length; part++) price += points[part]!;
  return price;
}
