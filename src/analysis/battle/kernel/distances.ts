import { greater, type Real, roundedUp, type Whole } from "./platform.js";

/** Allows for rounding when distances are compared. */
export const SLACK = 1e-6;

export function lengthOf(across: Real, along: Real): Real {
  return Math.sqrt(across * across + along * along);
}

/** A distance as an attack takes it: rounded up to a whole number, and at least 1. */
export function measured(distance: Real): Whole {
  return roundedUp(greater(1, distance - SLACK));
}
