import type { Checkpoint } from "../../checkpoint.js";
import type { Sources } from "../files/shelf.js";
import { type Element, everythingIn, listed, nameOf } from "../files/xml.js";
import { isWeapon, profileOf, type Selection } from "../selection.js";
import { offer } from "./choices.js";
import type { Choice } from "./conditions.js";
import { infoOf, nameIn, profileIn } from "./describe.js";
import { type Entry, isGroup, type Links, OPTION_LISTS } from "./links.js";
import { isHidden, priceOf } from "./modifiers.js";

const OPTIONS = new Set(["selectionEntry", "selectionEntryGroup", "entryLink"]);

/** An entry that has weapon profiles, and the first unit that can take it. */
export interface Stocked {
  readonly selection: Selection;
  readonly bearer: string | undefined;
}

/**
 * Every weapon that the units can take, and every other that the catalogue itself defines. It visits each
 * entry once, and so is also what finds link cycles.
 */
export async function stockOf(
  units: readonly Entry[],
  sources: Sources,
  force: Choice,
  links: Links,
  checkpoint: Checkpoint,
): Promise<Stocked[]> {
  const stock: Stocked[] = [];
  const visited = new Set<Element | undefined>();
  const stocked = new Set<Element>();
  // The game system's own groups are campaign rewards, on offer to every army.
  const { catalogue, gameSystem } = sources;
  const rewards = new Set(
    gameSystem && gameSystem !== catalogue ? listed(gameSystem.root, "sharedSelectionEntryGroups") : [],
  );

  function record(entry: Entry, profiles: readonly Entry[], bearer?: string): void {
    const weapons = profiles.filter(({ target }) => target.tag === "profile" && isWeapon(profileOf(target)));
    if (weapons.length === 0) return;
    for (const { target } of weapons) stocked.add(target);
    const here = offer(entry, force, [], links);
    const bare = { name: nameIn(entry, here, links), number: 1, rules: [], categories: [], children: [] };
    const add = (infos: readonly Entry[], type: string) => {
      const read = infos.map((info) => profileIn(info, here, links));
      stock.push({ selection: { ...bare, type, points: priceOf(here, links), profiles: read }, bearer });
    };
    const shown = weapons.filter((info) => !isHidden(info, here, links));
    add(shown, entry.target.attributes.type ?? "");
    add(
      weapons.filter((info) => !shown.includes(info)),
      "",
    );
  }

  function visit(entry: Entry, way: readonly Element[], bearer?: string): void {
    const onward = links.descend(way, entry.target);
    const place = entry.layers.at(-1);
    if (visited.has(place) || rewards.has(entry.target)) return;
    visited.add(place).add(entry.target);
    record(
      entry,
      infoOf(entry, () => true, links),
      isGroup(entry) ? undefined : bearer,
    );
    for (const option of links.within(entry, OPTION_LISTS)) visit(option, onward, bearer);
  }

  for (const unit of units) {
    await checkpoint();
    visit(unit, [], nameOf(unit.target));
  }
  const own = everythingIn(catalogue.root);
  for (const element of own.filter(({ tag }) => OPTIONS.has(tag))) {
    await checkpoint();
    const entry = links.entryOf(element);
    if (entry) visit(entry, []);
  }
  const loose = own.filter((element) => element.tag === "profile" && !stocked.has(element));
  record(
    force.entry,
    loose.flatMap((element) => links.entryOf(element) ?? []),
  );
  return stock;
}
