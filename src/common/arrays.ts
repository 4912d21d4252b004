// V8 stores an array of numbers in one of four ways, and code that meets several of them boxes every number that it
// reads. Hot code therefore makes its arrays here, where each function always gives the same kind.

/** Room for small whole numbers. */
export const wholes = (length: number): number[] => new Array<number>(length);

/** Room for any numbers. Each must be set before it is read. */
export function doubles(length: number): number[] {
  const values = new Array<number>(length);
  if (length > 0) values[0] = 0.5;
  return values;
}

/** As `items.map`, whose arrays change their kind once V8 has compiled the caller, so that all their readers are compiled again. */
export function mapped<T, U>(items: readonly T[], change: (item: T, index: number) => U): U[] {
  const changed = new Array<U>(items.length);
  for (let index = 0; index < items.length; index++) changed[index] = change(items[index] as T, index);
  return changed;
}
