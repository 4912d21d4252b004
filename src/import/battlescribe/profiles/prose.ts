import { LIMITS } from "../../../common/limits.js";
import { tidy } from "../../../fields/spelling.js";

const LONGEST_NOTE = 120;

/**
 * The sentences of an ability, without New Recruit's marks for bold and small capitals, or their full stops.
 */
export const sentencesOf = (text: string): string[] =>
  tidy(text.slice(0, LIMITS.proseLength).replace(/\*\*|\^\^/g, ""))
    .split(/\.(?: |$)/)
    .map((sentence) => sentence.replace(/^[-■•▪] ?/, "").trim())
    .filter(Boolean);

/** A piece of prose as an entry of `unmodelled`. */
export function asNote(text: string): string {
  const note = text.charAt(0).toUpperCase() + text.slice(1);
  return note.length <= LONGEST_NOTE ? note : `${note.slice(0, LONGEST_NOTE).replace(/,? \S*$/, "")}…`;
}

/** The words of a name that tell it from others, in the singular. */
export const wordsOf = (name: string): string[] =>
  (name.toLowerCase().match(/[\p{L}\d]+/gu) ?? [])
    .filter((word) => !["w", "with", "and", "the", "of", "a", "s"].includes(word))
    .map((word) => word.replace(/ies$/, "y").replace(/[sz]$/, ""));

/** Whether a name has every word of another. */
export function mentions(name: string, other: string): boolean {
  const [words, wanted] = [wordsOf(name), wordsOf(other)];
  return wanted.length > 0 && wanted.every((word) => words.includes(word));
}

/** From 0, for names with no word in common, to 1. */
export function likeness(a: string, b: string): number {
  const [first, second] = [new Set(wordsOf(a)), new Set(wordsOf(b))];
  const common = [...first].filter((word) => second.has(word)).length;
  return common === 0 ? 0 : (2 * common) / (first.size + second.size);
}

const NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/** The pattern of a small number, in digits or as a word. */
export const NUMBER = `(\\d{1,2}|${NUMBER_WORDS.join("|")})`;

export const numberFrom = (text: string): number =>
  NUMBER_WORDS.indexOf(text.toLowerCase()) + 1 || Number(text);
