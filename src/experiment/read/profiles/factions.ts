import { obtain } from "../../../common/maps.js";
import { looseName } from "../../../fields/names.js";
import { nearest } from "../../../fields/spelling.js";
import type { ProblemLog } from "../../source/problem-log.js";
import type { Drafts } from "./drafts.js";

/** A slip in one unit's faction would put it in lists of its own, and move every price. It may be meant, so it is no error. */
export function warnOfMisspeltFactions(log: ProblemLog, { units }: Drafts): void {
  const factions = new Map<string, { name: string; members: string[] }>();
  for (const unit of units.inUse) {
    const name = units.get(unit).parsed.get("faction");
    if (typeof name === "string")
      obtain(factions, looseName(name), () => ({ name, members: [] })).members.push(unit);
  }
  const shared = [...factions.values()].flatMap(({ name, members }) => (members.length > 1 ? name : []));
  for (const { name, members } of factions.values()) {
    const guess = members.length === 1 ? nearest(name, shared) : undefined;
    if (guess === undefined) continue;
    const { parsed } = units.get(members[0] as string);
    log.warn(parsed.pathTo("faction"), `no other unit is of the faction "${name}". Did you mean "${guess}"?`);
  }
}
