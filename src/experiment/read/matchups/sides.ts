import type { Unit } from "../../../systems/unit.js";
import type { Attacker } from "../../model/experiment.js";
import { itemsOf, type Located } from "../../source/entries.js";
import type { ProblemLog } from "../../source/problem-log.js";
import type { Top } from "../profiles/drafts.js";
import type { Profiles } from "../profiles/roster.js";
import { type AttackerEntry, attackersOf, readAttackerEntries } from "./attackers.js";
import { isDoubtful } from "./check.js";

/** The attackers and targets that an experiment lists, or those that stand in for a list. */
export interface Sides {
  readonly entries: readonly AttackerEntry[];
  readonly attackers: readonly Attacker[];
  readonly targets: readonly Unit[];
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

function readTargets(log: ProblemLog, { drafts }: Profiles, at: Located): string[] {
  const names = new Set<string>();
  for (const item of itemsOf(at)) {
    const name = drafts.units.find(item);
    if (name !== undefined && names.has(name)) log.refuse(item.path, `"${name}" is listed twice; keep one.`);
    if (name !== undefined) names.add(name);
  }
  return [...names];
}

export function readSides(log: ProblemLog, profiles: Profiles, top: Top): Sides {
  const { units, weapons } = profiles.drafts;
  const before = log.count;
  const [attackersAt, targetsAt] = [listAt(log, top, "attackers"), listAt(log, top, "targets")];
  const standIns = (key: "attackers" | "targets") => (top.unread.has(key) ? [] : wholeUnits(profiles));
  const entries: AttackerEntry[] = attackersAt
    ? readAttackerEntries(log, profiles, attackersAt)
    : standIns("attackers").map((unit) => ({ unit, path: units.get(unit).parsed.path }));
  const attackersAreSound = log.count === before && units.complete && weapons.complete;
  const between = log.count;
  const targets = targetsAt ? readTargets(log, profiles, targetsAt) : standIns("targets");
  const targetsAreSound = log.count === between && units.complete;

  const attackers: Attacker[] = [];
  const doubtful = new Set<Unit>();
  const names = new Set<string>();
  const saysCarrier = entries.filter((entry) => "unit" in entry && entry.eachWeapon).length > 1;
  const made = entries.flatMap((entry) =>
    attackersOf(profiles, entry, saysCarrier).map((attacker) => ({ entry, attacker })),
  );
  for (const { entry, attacker } of made) {
    if (names.has(attacker.name)) {
      log.refuse(entry.path, `two attackers are named "${attacker.name}"; give one a "name" of its own.`);
      continue;
    }
    names.add(attacker.name);
    attackers.push(attacker);
    if (("unit" in entry && entry.doubtful) || isDoubtful(profiles.drafts, attacker)) doubtful.add(attacker);
  }
  return {
    entries,
    attackers,
    targets: targets.map((unit) => profiles.roster.unit({ unit })),
    doubtful,
    listsAttackers: attackersAt !== undefined,
    complete: {
      attackers: attackersAreSound && !top.unread.has("attackers"),
      targets: targetsAreSound && !top.unread.has("targets"),
    },
  };
}
