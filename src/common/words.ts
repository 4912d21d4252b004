import { formatNumber } from "./numbers.js";

/** `1 target`, `60,000 matchups`. */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${formatNumber(count)} ${count === 1 ? one : many}`;

/** `A, B and C`, or past `most` of them, `A, B and 7 others`. */
export function listed(items: readonly string[], most = 4, total = items.length): string {
  const shown = total > most ? items.slice(0, most - 1) : items;
  const all = total > shown.length ? [...shown, counted(total - shown.length, "other")] : shown;
  return all.length < 2 ? all.join("") : `${all.slice(0, -1).join(", ")} and ${all.at(-1)}`;
}

/** `buildingDestroyed` as `building destroyed`. */
export const spaced = (key: string): string => key.replace(/([\p{Ll}\d])(\p{Lu})/gu, "$1 $2").toLowerCase();

/** `buildingDestroyed` as `building_destroyed`. */
export const snakeCase = (key: string): string => spaced(key).replace(/[^\p{L}\p{N}]+/gu, "_");

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Text without the characters that XML forbids or that would turn the text around it backwards. */
export const legible = (text: string): string =>
  text
    .replace(/[\t\n\r\u2028\u2029]/g, " ")
    .replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu, "\ufffd");
