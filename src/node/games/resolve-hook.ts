import type { ResolveHook } from "node:module";

const LIBRARY = new URL("../../index.js", import.meta.url).href;

/** A game's `import … from "pointsmith"` gets the copy that is running it, wherever the game's file lies. */
export const resolve: ResolveHook = (specifier, context, next) =>
  next(specifier === "pointsmith" ? LIBRARY : specifier, context);
