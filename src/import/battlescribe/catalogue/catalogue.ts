import type { Problem } from "../../../common/errors.js";
import type { Checkpoint } from "../../checkpoint.js";
import type { Skipped } from "../../imported.js";
import type { CatalogueFiles } from "../files/linked-files.js";
import { listed, nameOf, type XmlElement } from "../files/xml.js";
import { hasStatLine, isStatLine, type Selection } from "../selection.js";
import { emptyForce } from "./choices.js";
import { defaultLoadout } from "./default-loadout.js";
import { ENTRY_LISTS, type Entry, isGroup, Links } from "./links.js";
import { toSelection } from "./to-selection.js";
import { type WeaponEntry, weaponEntriesOf } from "./weapon-entries.js";

const NAMES_SHOWN = 5;

const isUnit = ({ attributes: { type } }: XmlElement): boolean => type === "unit" || type === "model";

/** The entries that an army may take, and the catalogue's shared units that nothing links to. */
function rootsOf({ catalogue, withRootEntries }: CatalogueFiles, links: Links): XmlElement[] {
  const roots = withRootEntries.flatMap((document) =>
    ENTRY_LISTS.flatMap((list) => listed(document.root, list)).filter(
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
  catalogueFiles: CatalogueFiles,
  alreadyRead: Set<XmlElement>,
  skipped: Skipped[],
  warnings: Problem[],
  checkpoint: Checkpoint,
): Promise<{ units: Selection[]; weaponEntries: WeaponEntry[] }> {
  const links = new Links(catalogueFiles);
  const force = emptyForce(catalogueFiles);
  const entries = new Map<XmlElement, Entry>();
  const enter = (entry: Entry) => entries.has(entry.target) || entries.set(entry.target, entry);
  for (const root of rootsOf(catalogueFiles, links)) {
    const entry = links.entryOf(root);
    if (entry) enter(entry);
    else skipped.push({ name: nameOf(root), reason: "defined in a missing file" });
  }
  const weaponEntries = await weaponEntriesOf(
    [...entries.values()],
    catalogueFiles,
    force,
    links,
    checkpoint,
  );
  const units: Selection[] = [];
  for (const entry of entries.values()) {
    await checkpoint();
    // Two catalogues may offer the units of one library.
    if (alreadyRead.has(entry.target)) continue;
    alreadyRead.add(entry.target);
    const choice = isGroup(entry) ? undefined : defaultLoadout(entry, force, links);
    const unit = choice && toSelection(choice, links);
    // An upgrade or group may be only a container for units.
    const mayBeContainer = !isUnit(entry.target) && !unit?.profiles.some(isStatLine);
    for (const inner of mayBeContainer ? links.within(entry, ENTRY_LISTS) : []) {
      if (isGroup(inner) || inner.target.attributes.type === "unit") enter(inner);
    }
    if (!choice || !unit) continue;
    const isContainer =
      mayBeContainer &&
      choice.children.some(
        ({ entry: { target } }) => entries.has(target) || target.attributes.type === "unit",
      );
    if (hasStatLine(unit) && !isContainer) units.push(unit);
    else skipped.push({ name: unit.name, reason: mayBeContainer ? "not a unit" : "without a stat line" });
  }
  warnings.push(...brokenLinks(links, catalogueFiles.catalogue.file));
  return { units, weaponEntries };
}
