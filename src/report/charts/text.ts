import { legible } from "../../common/words.js";

/** Widths in ems, which Helvetica, Arial and Liberation Sans share. Vega alone would guess 0.8 for every letter. */
const WIDTHS: readonly (readonly [number, string])[] = [
  [0.23, "'ijl’‘"],
  [0.28, " |!,./:;I[\\]ft·"],
  [0.34, "()-`r{}“”"],
  [0.39, '"*'],
  [0.5, "^Jcksvxyz"],
  [0.56, "#$0123456789?L_abdeghnopqu–"],
  [0.61, "+<=>~FTZ×"],
  [0.67, "&ABEKPSVXY"],
  [0.73, "CDHNRUw"],
  [0.78, "GOQ"],
  [0.84, "Mm"],
  [0.95, "%W"],
];
const EMS = new Map(WIDTHS.flatMap(([width, letters]) => [...letters].map((letter) => [letter, width])));
const BOLD = 1.09;

function emsOf(letter: string): number {
  const known = EMS.get(letter) ?? EMS.get(letter.normalize("NFD").charAt(0));
  if (known !== undefined) return known;
  if (/\p{M}|\p{Cf}/u.test(letter)) return 0;
  if (/\p{Extended_Pictographic}/u.test(letter)) return 1.3;
  return /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u.test(letter) && /\p{Ll}/u.test(letter) ? 0.68 : 1.02;
}

export const FONT_SIZE = 13;
export const LINE_HEIGHT = 14;

export function widthOf(text: string, size = FONT_SIZE, bold = false): number {
  let ems = 0;
  for (const letter of text) ems += emsOf(letter);
  return Math.ceil(ems * size * (bold ? BOLD : 1));
}

export const widest = (lines: readonly string[], size = FONT_SIZE): number =>
  lines.reduce((most, line) => Math.max(most, widthOf(line, size)), 0);

/** How many of the letters fit in a width. It is never none. */
function lettersThatFit(letters: readonly string[], ems: number): number {
  let used = 0;
  const over = letters.findIndex((letter) => {
    used += emsOf(letter);
    return used > ems;
  });
  return over < 0 ? letters.length : Math.max(1, over);
}

/** Breaks text into lines. What is too long loses a middle part, because variants' names differ at their ends. */
export function wrap(text: string, width: number, mostLines: number, size = FONT_SIZE): string[] {
  const ems = width / size;
  const lines: string[] = [];
  let rest = [...legible(text).replace(/ +/g, " ").trim()];
  for (let fit = lettersThatFit(rest, ems); fit < rest.length; fit = lettersThatFit(rest, ems)) {
    if (lines.length === mostLines - 1) {
      const head = mostLines > 1 ? [] : rest.slice(0, lettersThatFit(rest, ems / 2));
      const room = ems - emsOf("…") - widthOf(head.join(""), size) / size;
      const end = rest.slice(-lettersThatFit(rest.toReversed(), room));
      const tail = end.slice(end.slice(0, end.length / 2).indexOf(" ") + 1);
      return [...lines, `${head.join("").trimEnd()}…${tail.join("").trimStart()}`];
    }
    const gap = rest.findLastIndex(
      (letter, at) => (letter === " " && at <= fit) || (letter === "-" && at < fit),
    );
    const end = gap > 0 ? gap + 1 : fit;
    lines.push(rest.slice(0, end).join("").trimEnd());
    rest = rest.slice(end);
  }
  return [...lines, rest.join("")];
}
