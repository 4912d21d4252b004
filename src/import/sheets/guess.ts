import { distance } from "fastest-levenshtein";
import { canonical } from "../../fields/spelling.js";
import type { Vocabulary } from "./header.js";
import type { Sheet } from "./rows.js";

/** Headers that say plainly enough what they hold, though no card prints them. */
const HOME_MADE: readonly (readonly [RegExp, string])[] = [
  [/^(unittype|modeltype|tags?)$/, "keywords"],
  [/^(abilit(y|ies)|(special)?rules?|specials?|traits?)$/, "abilities"],
  [/^(abilit(y|ies)|(special)?rules?|specials?|traits?)$/, "unmodelled"],
];

/** A header this long that is two letters from a field's name is that field, misspelt. */
const LONG_ENOUGH = 7;

/** The field that each unused column most likely holds. An import takes these, and says so. */
export function guessColumns({ header, unused }: Sheet, { fields }: Vocabulary): Map<string, string> {
  const free = new Set(
    Object.keys(fields).filter((name) => !header.columns.some(({ field }) => field === name)),
  );
  const guesses = new Map<string, string>();
  for (const { header: typed } of unused) {
    const word = canonical(typed);
    const isNear = (name: string) =>
      [name, ...(fields[name]?.aliases ?? [])].some((spelling) => distance(word, canonical(spelling)) <= 2);
    const near = word.length < LONG_ENOUGH ? [] : [...free].filter(isNear);
    const field =
      HOME_MADE.find(([pattern, name]) => pattern.test(word) && free.has(name))?.[1] ??
      (near.length === 1 ? near[0] : undefined);
    if (field === undefined) continue;
    guesses.set(typed, field);
    if (field !== "unmodelled") free.delete(field);
  }
  return guesses;
}
