/** A change to a roll, and where it came from. */
export type Modifier = readonly [source: string, amount: number];

export const sumOf = (modifiers: readonly Modifier[]): number =>
  modifiers.reduce((total, modifier) => total + modifier[1], 0);

/** A base value and those of its modifiers that are not 0: `MW 15, long range -4, large target +1`. */
export const withSources = (base: string, modifiers: readonly Modifier[]): string =>
  modifiers.reduce(
    (text, [source, amount]) =>
      amount === 0 ? text : `${text}, ${source} ${amount > 0 ? "+" : ""}${amount}`,
    base,
  );
