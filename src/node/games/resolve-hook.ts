import { inBuild } from "../locations.js";

const LIBRARY = inBuild("index.js").href;

/**
 * A game's `import … from "pointsmith"` gets the copy that is running it, wherever the game's file lies.
 * It awaits nothing, so it serves both `module.registerHooks` and `module.register`.
 */
export const resolve = <Context, Result>(
  specifier: string,
  context: Context,
  next: (specifier: string, context: Context) => Result,
) => (specifier === "pointsmith" ? { url: LIBRARY, shortCircuit: true } : next(specifier, context));
