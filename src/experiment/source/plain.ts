import type { Data } from "../../fields/data.js";

/**
 * A value without quotes becomes a number or a boolean only if that loses nothing of its text. The fields read the
 * rest themselves, so `+1` keeps its sign, `007` stays a name and `0x10` is not 16.
 */
export function plainData(text: string): Data {
  if (text === "" || text === "~" || text === "null") return null;
  if (text === "true" || text === "false") return text === "true";
  const number = Number(text);
  return Number.isFinite(number) && String(number) === text ? number : text;
}
