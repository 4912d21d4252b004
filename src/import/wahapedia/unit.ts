import type { JsonObject } from "../../fields/data.js";
import { canonical } from "../../fields/spelling.js";
import { wh40k10e as system } from "../../systems/wh40k/index.js";
import { salvage, withUnmodelled } from "../salvage.js";
import { type Band, isSameName, likest } from "./loadout.js";
import type { Mustered } from "./muster.js";
import type { Entry } from "./tables.js";
import type { Rack } from "./wargear.js";

function armed(items: readonly Band[], rack: Rack): { weapons: Map<string, number>; gear: string[] } {
  const weapons = new Map<string, number>();
  const gear: string[] = [];
  for (const { name, count } of items) {
    const key = canonical(name);
    const found = rack.get(key) ?? [...rack].find(([held]) => isSameName(held, key))?.[1];
    if (!found) gear.push(name);
    for (const weapon of found ?? []) weapons.set(weapon, (weapons.get(weapon) ?? 0) + count);
  }
  return { weapons, gear };
}

interface Traits {
  readonly rack: Rack;
  readonly keywords: readonly Entry[];
  readonly abilities: readonly { readonly name: string; readonly entry: Entry }[];
  readonly parts: readonly Mustered[];
}

export function profileOf(
  part: Mustered,
  points: number | undefined,
  { rack, keywords, abilities, parts }: Traits,
) {
  const { stats, models } = part;
  const applies = (entry: Entry) =>
    (likest(entry("model").replace(/all models/i, ""), parts) ?? part) === part;
  const own = abilities.filter(({ entry }) => applies(entry) && entry("type") !== "Wargear");
  const feelNoPain = own.find(({ name }) => canonical(name) === "feelnopain");
  // A note beside the save makes it conditional, as in "against ranged attacks only".
  const condition = stats("inv_sv_descr");
  const { profile, unmodelled, faults } = salvage(system.unit, [
    ["toughness", stats("t")],
    ["wounds", stats("w")],
    ["save", stats("sv")],
    ["invulnerable", condition ? "" : stats("inv_sv")],
    ["feelNoPain", feelNoPain?.entry("parameter") ?? ""],
    ["keywords", keywords.filter(applies).map((entry) => entry("keyword"))],
  ]);
  const { weapons, gear } = armed(part.items, rack);
  const unit: JsonObject = {
    models,
    ...(points === undefined ? {} : { points }),
    ...profile,
    ...(weapons.size > 0 ? { weapons: Object.fromEntries(weapons) } : {}),
    ...(weapons.size > 1 ? { choose: "best" } : {}),
  };
  const rules = own
    .filter((ability) => ability !== feelNoPain)
    .map(({ name, entry }) => `${name} ${entry("parameter")}`.trim());
  const save = condition ? [`Invulnerable save ${stats("inv_sv")}: ${condition}`] : [];
  return { unit: withUnmodelled(unit, [...unmodelled, ...save, ...gear, ...rules]), faults };
}

/** A price shared out by number of models, in whole points that add up to it. */
export function shares(points: number, parts: readonly Mustered[]): number[] {
  const upTo = (end: number) => parts.slice(0, end).reduce((sum, { models }) => sum + models, 0);
  const priceUpTo = (end: number) => Math.round((points * upTo(end)) / upTo(parts.length));
  return parts.map((_, index) => priceUpTo(index + 1) - priceUpTo(index));
}
