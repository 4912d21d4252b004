/** The built library, whether this file runs from `dist/` or, in tests, from `src/`. */
const LIBRARY = new URL("../../../dist/index.js", import.meta.url).href;

/**
 * A game's `import … from "pointsmith"` gets the copy that is running it, wherever the game's file lies.
 * It awaits nothing, so it serves both `module.registerHooks` and `module.register`.
 */
export const resolve = <Context, Result>(
  specifier: string,
  context: Context,
  next: (specifier: string, context: Context) => Result,
) => (specifier === "pointsmith" ? { url: LIBRARY, shortCircuit: true } : next(specifier, context));
