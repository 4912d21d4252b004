import type { Json, JsonObject } from "../../fields/data.js";
import { canonical } from "../../fields/spelling.js";
import type { System } from "../../systems/system.js";
import type { Skipped } from "../imported.js";
import type { Profiles } from "../profiles.js";
import { salvage, withUnmodelled } from "../salvage.js";
import type { Entry } from "./tables.js";

const COLUMNS = {
  range: "range",
  attacks: "a",
  skill: "bs_ws",
  strength: "s",
  ap: "ap",
  damage: "d",
  abilities: "description",
};

/** A datasheet's weapons: for each name that a loadout may use, in canonical form, the names in the experiment. */
export type Rack = ReadonlyMap<string, readonly string[]>;

interface Line {
  /** `Missile launcher`, of `Missile launcher – frag`. */
  readonly weapon: string;
  readonly mode: string;
  readonly entry: Entry;
}

function lineOf(entry: Entry): Line {
  const [, weapon = entry("name"), mode = ""] =
    /^(.+?) ?[–—] ?(.+)$/.exec(entry("name")) ?? /^(.+?) - (.+)$/.exec(entry("name")) ?? [];
  return { weapon, mode, entry };
}

const isMelee = ({ entry }: Line): boolean =>
  canonical(entry("range")) === "melee" || canonical(entry("type")) === "melee";

/** One weapon from its lines, or what is wrong with each if none can be read. */
function weaponOf(lines: readonly Line[], system: System): JsonObject | string {
  const modes = new Map<string, Json>();
  const unmodelled: string[] = [];
  const faults: string[] = [];
  for (const [index, { mode, entry }] of lines.entries()) {
    const read = salvage(
      system.weapon,
      Object.entries(COLUMNS).map(([field, header]) => [field, entry(header)]),
    );
    const name = mode === "" || modes.has(mode) ? `${mode || "profile"} ${index + 1}` : mode;
    const wrong = read.faults.map(({ field, message }) => `${field}: ${message}`);
    faults.push(...wrong);
    if (wrong.length === 0) modes.set(name, read.profile);
    const notes = wrong.length === 0 ? read.unmodelled : [`not read, ${read.unmodelled.join(", ")}`];
    unmodelled.push(...notes.map((note) => (lines.length > 1 ? `${name}: ${note}` : note)));
  }
  const [first] = modes.values();
  if (first === undefined) return faults.join(" ");
  return withUnmodelled(
    lines.length > 1 ? { modes: Object.fromEntries(modes) } : (first as JsonObject),
    unmodelled,
  );
}

/** Adds a datasheet's weapons. Lines that share a name are modes, unless one shoots and the other fights. */
export function addWargear(
  entries: readonly Entry[],
  datasheet: string,
  { system, weapons, skipped }: { system: System; weapons: Profiles; skipped: Skipped[] },
): Rack {
  const groups = new Map<string, [Line, ...Line[]]>();
  for (const line of entries.map(lineOf).filter(({ weapon }) => weapon !== "")) {
    const key = `${isMelee(line)} ${canonical(line.weapon)}`;
    const group = groups.get(key);
    if (group) group.push(line);
    else groups.set(key, [line]);
  }
  const rack = new Map<string, string[]>();
  for (const lines of groups.values()) {
    const [first] = lines;
    const key = canonical(first.weapon);
    const own = lines.length > 1 ? first.weapon : first.entry("name");
    const name = isMelee(first) && groups.has(`false ${key}`) ? `${own} (melee)` : own;
    const weapon = weaponOf(lines, system);
    if (typeof weapon === "string") {
      skipped.push({ name, reason: "with a value that cannot be read", detail: `${datasheet}: ${weapon}` });
      continue;
    }
    const kept = weapons.add(name, weapon, datasheet);
    for (const spelling of new Set([key, canonical(own)]))
      rack.set(spelling, [...(rack.get(spelling) ?? []), kept]);
  }
  return rack;
}
