import type { System } from "./system.js";
import { warpath } from "./warpath/index.js";
import { warzone } from "./warzone/index.js";
import { wh40k9e, wh40k10e } from "./wh40k/index.js";

export const BUILT_IN_SYSTEMS: readonly System[] = [warpath, warzone, wh40k9e, wh40k10e];
