import type { Json, JsonObject } from "../../fields/data.js";
import { canonical } from "../../fields/spelling.js";
import type { System } from "../../systems/system.js";
import type { Skipped } from "../imported.js";
import type { Profiles } from "../profiles.js";
import { readValues, withUnmodelled } from "../read-values.js";
import type { TableRow } from "./tables.js";

const COLUMNS = {
  range: "range",
  attacks: "a",
  skill: "bs_ws",
  strength: "s",
  ap: "ap",
  damage: "d",
  abilities: "description",
};

/**
 * A datasheet's weapons: for each name that a loadout may use, in canonical form, the names in the
 * experiment.
 */
export type WeaponNames = ReadonlyMap<string, readonly string[]>;

interface WeaponLine {
  /** `Missile launcher`, of `Missile launcher – frag`. */
  readonly weapon: string;
  readonly mode: string;
  readonly row: TableRow;
}

function lineOf(row: TableRow): WeaponLine {
  const [, weapon = row("name"), mode = ""] =
    /^(.+?) ?[–—] ?(.+)$/.exec(row("name")) ?? /^(.+?) - (.+)$/.exec(row("name")) ?? [];
  return { weapon, mode, row };
}

const isMelee = ({ row }: WeaponLine): boolean =>
  canonical(row("range")) === "melee" || canonical(row("type")) === "melee";

/** One weapon from its lines, or what is wrong with each if none can be read. */
function weaponOf(lines: readonly WeaponLine[], system: System): JsonObject | string {
  const modes = new Map<string, Json>();
  const unmodelled: string[] = [];
  const unreadable: string[] = [];
  for (const [index, { mode, row }] of lines.entries()) {
    const read = readValues(
      system.weapon,
      Object.entries(COLUMNS).map(([field, header]) => [field, row(header)]),
    );
    const name = mode === "" || modes.has(mode) ? `${mode || "profile"} ${index + 1}` : mode;
    const wrong = read.unreadable.map(({ field, message }) => `${field}: ${message}`);
    unreadable.push(...wrong);
    if (wrong.length === 0) modes.set(name, read.profile);
    const notes = wrong.length === 0 ? read.unmodelled : [`not read, ${read.unmodelled.join(", ")}`];
    unmodelled.push(...notes.map((note) => (lines.length > 1 ? `${name}: ${note}` : note)));
  }
  const [first] = modes.values();
  if (first === undefined) return unreadable.join(" ");
  return withUnmodelled(
    lines.length > 1 ? { modes: Object.fromEntries(modes) } : (first as JsonObject),
    unmodelled,
  );
}

/** Adds a datasheet's weapons. Lines that share a name are modes, unless one shoots and the other fights. */
export function addWargear(
  entries: readonly TableRow[],
  datasheet: string,
  { system, weapons, skipped }: { system: System; weapons: Profiles; skipped: Skipped[] },
): WeaponNames {
  const groups = new Map<string, [WeaponLine, ...WeaponLine[]]>();
  for (const line of entries.map(lineOf).filter(({ weapon }) => weapon !== "")) {
    const key = `${isMelee(line)} ${canonical(line.weapon)}`;
    const group = groups.get(key);
    if (group) group.push(line);
    else groups.set(key, [line]);
  }
  const weaponNames = new Map<string, string[]>();
  for (const lines of groups.values()) {
    const [first] = lines;
    const key = canonical(first.weapon);
    const own = lines.length > 1 ? first.weapon : first.row("name");
    const name = isMelee(first) && groups.has(`false ${key}`) ? `${own} (melee)` : own;
    const weapon = weaponOf(lines, system);
    if (typeof weapon === "string") {
      skipped.push({ name, reason: "with a value that cannot be read", detail: `${datasheet}: ${weapon}` });
      continue;
    }
    const kept = weapons.add(name, weapon, datasheet);
    for (const spelling of new Set([key, canonical(own)]))
      weaponNames.set(spelling, [...(weaponNames.get(spelling) ?? []), kept]);
  }
  return weaponNames;
}
