import type { Sources } from "../files/shelf.js";
import { isSet, listed } from "../files/xml.js";
import { type Choice, scopeOf } from "./conditions.js";
import { type Entry, type Links, layered } from "./links.js";
import { changed, changesOf, changesTo } from "./modifiers.js";

/** An empty force of the game's first kind, with no detachment, campaign or army rule chosen. */
export function emptyForce({ catalogue: { root }, gameSystem }: Sources): Choice {
  const kind = gameSystem && listed(gameSystem.root, "forceEntries").find((each) => !isSet(each, "hidden"));
  const ids = [root.attributes.id ?? [], kind?.attributes.id ?? []].flat();
  const entry = { target: root, layers: [], ids };
  return { entry, parent: undefined, groups: [], way: [], labels: new Set(ids), number: 1, children: [] };
}

/** The ids of an entry's categories, as its modifiers leave them. */
export function categoriesOf(choice: Choice, links: Links): Set<string> {
  const linked = [choice.entry, ...choice.groups].flatMap((entry) => layered(entry, "categoryLinks"));
  const categories = new Set(linked.flatMap(({ attributes }) => attributes.targetId ?? []));
  const changes = changesOf(choice.entry, ({ attributes }) => attributes.field === "category", choice, links);
  for (const { modifier } of changes) {
    const { type, value = "" } = modifier.attributes;
    if (type === "remove") categories.delete(value);
    else if (type !== "unset-primary") categories.add(value);
  }
  return categories;
}

/** An entry on offer under a parent, not yet chosen. */
export function offer(entry: Entry, parent: Choice, groups: readonly Entry[], links: Links): Choice {
  const way = links.descend([...parent.way, ...groups.map(({ target }) => target)], entry.target);
  const type = entry.target.attributes.type ?? [];
  const labels = new Set(entry.ids.concat(type, ...groups.map(({ ids }) => ids)));
  const choice = { entry, parent, groups, way, labels, number: 0, children: [] };
  for (const category of categoriesOf(choice, links)) labels.add(category);
  links.spend(labels.size + 20);
  return choice;
}

/** The fewest and the most of an entry or group that each copy of its parent may have. */
export function boundsOf(choice: Choice, links: Links): { min: number; max: number } {
  const bounds = { min: 0, max: Number.POSITIVE_INFINITY };
  for (const constraint of layered(choice.entry, "constraints")) {
    links.spend();
    const { id, type, field, scope, value = "" } = constraint.attributes;
    if (field !== "selections" || scope === "self" || isSet(constraint, "percentValue")) continue;
    const limit = Number(changed(value, changesTo(choice.entry, id, choice, links)));
    // -1 stands for no limit.
    if (!(limit >= 0)) continue;
    const place = scope === "parent" ? choice.parent : choice.parent && scopeOf(choice.parent, scope);
    // A limit on the whole army says nothing certain of one unit.
    if (!place?.parent) continue;
    if (type === "max") bounds.max = Math.min(bounds.max, Math.floor(limit));
    else if (place === choice.parent) bounds.min = Math.max(bounds.min, Math.ceil(limit));
  }
  return bounds;
}
