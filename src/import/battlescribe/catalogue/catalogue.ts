import type { Problem } from "../../../common/errors.js";
import type { Checkpoint } from "../../checkpoint.js";
import type { Skipped } from "../../imported.js";
import type { Sources } from "../files/shelf.js";
import { type Element, listed, nameOf } from "../files/xml.js";
import { hasStatLine, isStatLine, type Selection } from "../selection.js";
import { emptyForce } from "./choices.js";
import { describe } from "./describe.js";
import { type Entry, isGroup, Links, OPTION_LISTS } from "./links.js";
import { muster } from "./muster.js";
import { type Stocked, stockOf } from "./stock.js";

const NAMES_SHOWN = 5;

const isUnit = ({ attributes: { type } }: Element): boolean => type === "unit" || type === "model";

/** The entries that an army may take, and the catalogue's shared units that nothing links to. */
function rootsOf({ catalogue, offering }: Sources, links: Links): Element[] {
  const roots = offering.flatMap((document) =>
    OPTION_LISTS.flatMap((list) => listed(document.root, list)).filter(
      ({ attributes }) => document === catalogue || attributes.import !== "false",
    ),
  );
  const shared = listed(catalogue.root, "sharedSelectionEntries");
  return [...roots, ...shared.filter((entry) => isUnit(entry) && !links.isLinked(entry))];
}

function brokenLinks(links: Links, file: string): Problem[] {
  const names = [...new Set([...links.broken].map((link) => `"${nameOf(link)}"`))];
  if (names.length === 0) return [];
  const shown = names.slice(0, NAMES_SHOWN).join(", ");
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : "";
  return [
    { file, message: `some links lead nowhere, so units may lack what they stand for: ${shown}${more}.` },
  ];
}

/** A catalogue's units, each at its smallest with its default wargear, and all its weapons. */
export async function readCatalogue(
  sources: Sources,
  mustered: Set<Element>,
  skipped: Skipped[],
  warnings: Problem[],
  checkpoint: Checkpoint,
): Promise<{ units: Selection[]; stock: Stocked[] }> {
  const links = new Links(sources);
  const force = emptyForce(sources);
  const entries = new Map<Element, Entry>();
  const enter = (entry: Entry) => entries.has(entry.target) || entries.set(entry.target, entry);
  for (const root of rootsOf(sources, links)) {
    const entry = links.entryOf(root);
    if (entry) enter(entry);
    else skipped.push({ name: nameOf(root), reason: "defined in a missing file" });
  }
  const stock = await stockOf([...entries.values()], sources, force, links, checkpoint);
  const units: Selection[] = [];
  for (const entry of entries.values()) {
    await checkpoint();
    // Two catalogues may offer the units of one library.
    if (mustered.has(entry.target)) continue;
    mustered.add(entry.target);
    const choice = isGroup(entry) ? undefined : muster(entry, force, links);
    const unit = choice && describe(choice, links);
    // An upgrade or group may be no more than a slot in the army, to be filled with a unit.
    const mayBeSlot = !isUnit(entry.target) && !unit?.profiles.some(isStatLine);
    for (const inner of mayBeSlot ? links.within(entry, OPTION_LISTS) : []) {
      if (isGroup(inner) || inner.target.attributes.type === "unit") enter(inner);
    }
    if (!choice || !unit) continue;
    const isSlot =
      mayBeSlot &&
      choice.children.some(
        ({ entry: { target } }) => entries.has(target) || target.attributes.type === "unit",
      );
    if (hasStatLine(unit) && !isSlot) units.push(unit);
    else skipped.push({ name: unit.name, reason: mayBeSlot ? "not a unit" : "without a stat line" });
  }
  warnings.push(...brokenLinks(links, sources.catalogue.file));
  return { units, stock };
}
