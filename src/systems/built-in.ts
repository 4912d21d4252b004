import { confrontation } from "./confrontation/index.js";
import { halo } from "./halo/index.js";
import type { System } from "./system.js";
import { warpath } from "./warpath/index.js";
import { warzone } from "./warzone/index.js";
import { wh40k9e, wh40k10e, wh40k11e } from "./wh40k/index.js";

/** The games whose rules are fixed. `custom` takes its rules from the experiment. */
export const BUILT_IN_SYSTEMS: readonly System[] = [
  confrontation,
  halo,
  warpath,
  warzone,
  wh40k9e,
  wh40k10e,
  wh40k11e,
];
