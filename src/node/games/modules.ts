import type { System } from "../../systems/system.js";

/** The URL of each game that was loaded from a module, from which a worker can load it again. */
export const MODULE_URLS = new WeakMap<System, string>();
