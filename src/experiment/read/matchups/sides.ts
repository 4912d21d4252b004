import type { Unit } from "../../../systems/unit.js";
import type { Attacker } from "../../model/experiment.js";
import { itemsOf, type Located } from "../../source/entries.js";
import type { ProblemLog } from "../../source/problem-log.js";
import type { Top } from "../profiles/drafts.js";
import type { Profiles } from "../profiles/roster.js";
import { isDoubtful } from "./check.js";
import { type Line, readLines } from "./entries.js";
import { unitsOf } from "./fielding.js";

/** The attackers and targets that an experiment lists, or those that stand in for a list. */
export interface Sides {
  readonly lines: { readonly attackers: readonly Line[]; readonly targets: readonly Line[] };
  readonly attackers: readonly Attacker[];
  readonly targets: readonly Attacker[];
  /** The attackers whose weapons are uncertain because of a problem. */
  readonly doubtful: ReadonlySet<Unit>;
  readonly listsAttackers: boolean;
  readonly complete: { readonly attackers: boolean; readonly targets: boolean };
}

/** Every unit that is not a part of another. The armoury's count only where the file has none of its own. */
function wholeUnits({ drafts: { units } }: Profiles): string[] {
  const names = units.own.length > 0 || !units.complete ? units.own : units.names.all;
  const parts = new Set(names.flatMap((name) => units.get(name).includes.map((part) => part.name)));
  return names.filter((name) => !parts.has(name));
}

function listAt(log: ProblemLog, top: Top, key: "attackers" | "targets"): Located | undefined {
  const at = top.at(key);
  if (!at || at.value === null) return undefined;
  if (itemsOf(at).length === 0)
    log.refuse(at.path, "found an empty list; name at least one, or leave it out.");
  return at;
}

function readSide(log: ProblemLog, profiles: Profiles, top: Top, axis: "attackers" | "targets") {
  const { units } = profiles.drafts;
  const before = log.count;
  const at = listAt(log, top, axis);
  const standIns = top.unread.has(axis) || at ? [] : wholeUnits(profiles);
  const lines: Line[] = at
    ? readLines(log, profiles, axis, at)
    : standIns.map((unit) => ({ entry: { unit }, path: units.get(unit).parsed.path }));
  const complete = log.count === before && units.complete && !top.unread.has(axis);
  const saysCarrier = lines.filter((line) => "entry" in line && line.eachWeapon).length > 1;
  const byName = new Map<string, Attacker>();
  const doubtful = new Set<Unit>();
  for (const line of lines) {
    for (const unit of unitsOf(log, profiles, line, saysCarrier)) {
      const earlier = byName.get(unit.name);
      if (earlier === unit && axis === "targets")
        log.refuse(line.path, `"${unit.name}" is listed twice; keep one.`);
      else if (earlier)
        log.refuse(line.path, `two ${axis} are named "${unit.name}"; give one a "name" of its own.`);
      else byName.set(unit.name, unit);
      if (("entry" in line && line.doubtful) || isDoubtful(profiles.drafts, unit)) doubtful.add(unit);
    }
  }
  return { lines, units: [...byName.values()], doubtful, complete, isListed: at !== undefined };
}

export function readSides(log: ProblemLog, profiles: Profiles, top: Top): Sides {
  const attackers = readSide(log, profiles, top, "attackers");
  const targets = readSide(log, profiles, top, "targets");
  return {
    lines: { attackers: attackers.lines, targets: targets.lines },
    attackers: attackers.units,
    targets: targets.units,
    doubtful: attackers.doubtful,
    listsAttackers: attackers.isListed,
    complete: {
      attackers: attackers.complete && profiles.drafts.weapons.complete,
      targets: targets.complete,
    },
  };
}
