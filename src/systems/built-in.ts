import type { System } from "./system.js";
import { wh40k9e, wh40k10e } from "./wh40k/index.js";

export const BUILT_IN_SYSTEMS: readonly System[] = [wh40k9e, wh40k10e];
