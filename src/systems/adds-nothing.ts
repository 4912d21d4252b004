import { obtain } from "../common/maps.js";

const MOST_WEAPONS = 20_000;
const notes = new Map<string, Map<string, string>>();

/** The note on a weapon that cannot be used. Most rows have one, and a report is slow to look up a text that is new. */
export function addsNothing(weapon: string, reason: string): string {
  if (notes.size > MOST_WEAPONS) notes.clear();
  const byReason = obtain(notes, weapon, () => new Map<string, string>());
  return obtain(byReason, reason, () => `${weapon} adds nothing: ${reason}.`);
}
