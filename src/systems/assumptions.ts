import type { Assumption, System } from "./system.js";

/** The sentences of the assumptions with these keys, in the game's order. Results hold these. */
export function assumptionTexts({ assumptions }: System, keys: Iterable<string>): string[] {
  const wanted = new Set(keys);
  return Object.entries(assumptions).flatMap(([key, { text }]) => (wanted.has(key) ? [text] : []));
}

/** The sentences of several analyses of one game, each once. */
export const inGameOrder = ({ assumptions }: System, texts: readonly string[]): string[] =>
  Object.values(assumptions).flatMap(({ text }) => (texts.includes(text) ? [text] : []));

/** The assumptions that results name. A sentence that none of the games has, as in old results, is kept as it is. */
export function assumptionsCalled(texts: readonly string[], ...systems: readonly System[]): Assumption[] {
  const declared = systems.flatMap(({ assumptions }) => Object.values(assumptions));
  return texts.map((text) => declared.find((assumption) => assumption.text === text) ?? { text });
}

/** Those of the sentences that a reader must see beside the figures. */
export const prominentAmong = (texts: readonly string[], system: System): string[] =>
  assumptionsCalled(texts, system).flatMap(({ text, prominent }) => (prominent ? [text] : []));
