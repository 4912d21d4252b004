import { distance } from "fastest-levenshtein";
import { obtain } from "../common/maps.js";
import type { Data } from "./data.js";

const MAY_BE_UNTIDY = /[^ -~]|^ | $| {2}/;

/** Text without what keyboards and spreadsheets add: odd spaces, wide letters, curly quotes and minus signs. */
export function tidy(text: string): string {
  if (!MAY_BE_UNTIDY.test(text)) return text;
  return text
    .normalize("NFC")
    .replace(/[\u200b-\u200d\u2060\ufeff\u00ad]/g, "")
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[\u201c\u201d\u2033]/g, '"')
    .replace(/[\u2018\u2019\u2032]/g, "'")
    .replace(/\s+/g, " ")
    .trim();
}

const toCanonical = (text: string): string =>
  tidy(text)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[ _-]|(?<=[a-z])\.$/g, "")
    .replace(/armor/g, "armour")
    .replace(/defense/g, "defence");

/** A file repeats a few short words many times. */
const canonicals = new Map<string, string>();
const MOST_KEPT = 5000;
const LONGEST_KEPT = 100;

/** The form in which keys, abilities, keywords and option values are compared. */
export function canonical(text: string): string {
  if (text.length > LONGEST_KEPT) return toCanonical(text);
  if (canonicals.size >= MOST_KEPT) canonicals.clear();
  return obtain(canonicals, text, () => toCanonical(text));
}

/** Whether a value is one of the ways to write nothing. */
export const isBlank = (data: Data): boolean =>
  data === null || (typeof data === "string" && /^(-{0,3}|none|n\/a)$/i.test(tidy(data)));

/** The known word that `typed` most likely stands for, if one is near enough. */
export function nearest(typed: string, known: Iterable<string>): string | undefined {
  const word = canonical(typed);
  let best: string | undefined;
  let least = Math.max(word.length < 4 ? 1 : 2, Math.floor(word.length / 3)) + 1;
  for (const candidate of known) {
    const apart = distance(word, canonical(candidate));
    if (apart < least && apart < word.length) [best, least] = [candidate, apart];
  }
  return best;
}

/** ` Did you mean "…"?`, or nothing. */
export function didYouMean(typed: string, known: Iterable<string>): string {
  const guess = nearest(typed, known);
  return guess === undefined ? "" : ` Did you mean "${guess}"?`;
}
