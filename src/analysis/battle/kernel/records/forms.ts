import type { FixedList, Short, Whole } from "../platform.js";
import { STANCES, type Stance } from "../stances.js";

/** The number of the form that an attack takes, for each distance and stance. */
export type FormNumbers = FixedList<Short>;

/** `distance` is 0 in melee. */
export function formAt(numbers: FormNumbers, stance: Stance, distance: Whole): Whole {
  return numbers.get(distance * STANCES + stance);
}
