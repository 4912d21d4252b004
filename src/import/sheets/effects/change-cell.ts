import { Refusal } from "../../../fields/field.js";
import { tidy } from "../../../fields/spelling.js";

export type TypedPair = [field: string, value: string | true];

const WITH_MARK = /^([^:=]+)[:=](.*)$/;
const WITH_PREFIX = /^((?:attacker|weapon|target|situation) ?\. ?[\p{L}_][\p{L}\d_]*)(.*)$/iu;
const BEFORE_NUMBER = /^(\p{L}[\p{L}_ .]*?) ?([+-] ?[\dd].*| d?\d.*)$/iu;
const MOST_WORDS_IN_FIELD = 6;

/** A piece of a cell as a field and what follows it, if it starts with a field. */
function cutAfterField(piece: string, isField: (typed: string) => boolean): string[] | undefined {
  const marked = WITH_MARK.exec(piece) ?? WITH_PREFIX.exec(piece);
  if (marked) return marked.slice(1);
  const words = piece.split(" ");
  for (let count = Math.min(words.length, MOST_WORDS_IN_FIELD); count > 0; count--) {
    const field = words.slice(0, count).join(" ");
    if (isField(field)) return [field, words.slice(count).join(" ")];
  }
  return undefined;
}

/**
 * The changes in a cell under Set, Improve or Add. A piece that starts with no field goes on with the value before
 * it, and a field with no value is switched on.
 *
 * @example
 * changesIn("weapon.ap: -1, weapon.abilities Blast, Heavy", () => false);
 * // [["weapon.ap", "-1"], ["weapon.abilities", "Blast, Heavy"]]
 */
export function changesIn(cell: string, isField: (typed: string) => boolean): TypedPair[] {
  const pieces = cell.replace(/^\s*\{(.*)\}\s*$/s, "$1").split(/([,;\n])/);
  const changes: { field: string; value: string; hasMark: boolean }[] = [];
  for (let at = 0; at < pieces.length; at += 2) {
    const piece = tidy(pieces[at] ?? "");
    if (piece === "") continue;
    const last = changes.at(-1);
    const isInBrackets = last !== undefined && /\[[^\]]*$/.test(last.value);
    const cut = isInBrackets ? undefined : cutAfterField(piece, isField);
    if (last && !cut) {
      // A decimal comma has no space after it.
      last.value += /^\s/.test(pieces[at] ?? "") || pieces[at - 1] !== "," ? `, ${piece}` : `,${piece}`;
      continue;
    }
    const [field, value = ""] = cut ?? BEFORE_NUMBER.exec(piece)?.slice(1) ?? [];
    if (field === undefined)
      throw new Refusal(`found "${piece.slice(0, 60)}", expected a field, a colon and a value.`);
    changes.push({ field: field.trim(), value: value.trim(), hasMark: WITH_MARK.test(piece) });
  }
  return changes.map(({ field, value, hasMark }) => {
    if (value === "" && hasMark) throw new Refusal(`"${field}" has no value. To take one away, write none.`);
    return [field, value.replace(/^"([^"]*)"$/, "$1") || true];
  });
}
