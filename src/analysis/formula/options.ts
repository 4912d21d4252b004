import { wholeNumber } from "../../fields/kinds.js";

export const LEAST_VARIANTS = 20;

/** How many variants a formula may be fitted to. */
export const VARIANTS = wholeNumber({ min: LEAST_VARIANTS, max: 2000 });
