import type { System } from "./system.js";

export const BUILT_IN_SYSTEMS: readonly System[] = [];
