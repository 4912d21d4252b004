import { distance } from "fastest-levenshtein";
import { CHANGE_FIELDS } from "../../../experiment/read/effects/changes.js";
import { EFFECT_FIELDS } from "../../../experiment/read/effects/effects.js";
import { OPTION_FIELDS } from "../../../experiment/read/profiles/options.js";
import { type Fields, fieldNamed } from "../../../fields/field.js";
import { section } from "../../../fields/section.js";
import { canonical, tidy } from "../../../fields/spelling.js";
import type { HeaderTest } from "../grid.js";
import type { ColumnMap } from "../header.js";

/** The sheets whose rows are changes to profiles. Their columns are the same in every game. */
export const CHANGE_SECTIONS = ["effects", "options"] as const;
export type ChangeSection = (typeof CHANGE_SECTIONS)[number];

const headed = (...aliases: string[]) => section("text", "A column.", aliases);

const withAliases = (fields: Fields, more: Readonly<Record<string, readonly string[]>>): Fields =>
  Object.fromEntries(
    Object.entries(fields).map(([name, declared]) => [
      name,
      { ...declared, aliases: [...(declared.aliases ?? []), ...(more[name] ?? [])] },
    ]),
  );

const OPERATION_HEADERS = { set: ["sets"], improve: ["improves"], add: ["adds"] };

export const COLUMNS: Readonly<Record<ChangeSection, Fields>> = {
  effects: {
    name: headed("effect", "effect name", "rule", "special rule", "ability"),
    ...withAliases(EFFECT_FIELDS, {
      ...OPERATION_HEADERS,
      while: ["role"],
      when: ["if", "condition"],
      reach: ["aura"],
    }),
  },
  options: {
    unit: headed("units", "unit name", "for"),
    name: headed("option", "option name", "upgrade"),
    ...withAliases(OPTION_FIELDS, {
      ...OPERATION_HEADERS,
      models: ["extra models", "more models"],
      points: ["points cost"],
      upTo: ["max", "limit"],
    }),
  },
};

export interface Meaning {
  readonly field: string;
  /** For a column such as `Add weapon.attacks`, whose cells hold just the values: the field that it changes. */
  readonly changed?: string;
}

export const isOperation = (field: string): boolean => Object.hasOwn(CHANGE_FIELDS, field);

const bare = (header: string): string => tidy(header).replace(/ ?\((pts|points|in|cm|")\)$|[.:*?]+$/i, "");

/** What a word means, in a header or under `columns`. */
export function changeColumnFor(word: string, of: ChangeSection): Meaning | undefined {
  const field = fieldNamed(COLUMNS[of], bare(word));
  if (field !== undefined) return { field };
  const [, operation, changed] = /^(set|improve|add)[ .:_]+(.+)$/i.exec(tidy(word)) ?? [];
  return operation && changed ? { field: operation.toLowerCase(), changed } : undefined;
}

/** `null` if the user passes the column over. */
export function changeColumnOf(
  header: string,
  of: ChangeSection,
  columns: ColumnMap,
): Meaning | null | undefined {
  const mapped = columns.get(canonical(header));
  if (mapped === null) return null;
  return (mapped === undefined ? undefined : changeColumnFor(mapped, of)) ?? changeColumnFor(header, of);
}

export const changeHeaderTest =
  (of: ChangeSection, columns: ColumnMap): HeaderTest =>
  (header) =>
    Boolean(changeColumnOf(header, of, columns));

const sorted = (word: string): string => [...word].sort().join("");

/** The column that a header misspells by one letter, or by the order of its letters. */
export function misspeltColumn(header: string, of: ChangeSection): string | undefined {
  const word = canonical(header);
  return Object.entries(COLUMNS[of]).find(([name, { aliases = [] }]) =>
    [name, ...aliases]
      .map(canonical)
      .some((known) => known.length > 2 && (distance(word, known) <= 1 || sorted(word) === sorted(known))),
  )?.[0];
}
