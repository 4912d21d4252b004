import { InputError, type Problem } from "../../common/errors.js";
import { mapWithCheckpoints } from "../checkpoint.js";
import type { ReadContext } from "../file-source.js";
import type { Imported, Skipped } from "../imported.js";
import type { ImportContext } from "../reader.js";
import { readCatalogue } from "./catalogue/catalogue.js";
import type { WeaponEntry } from "./catalogue/weapon-entries.js";
import { type Edition, editionAsked, editionOf } from "./edition.js";
import { readDocument, type XmlDocument } from "./files/document.js";
import { LinkedFiles } from "./files/linked-files.js";
import { nameOf, type XmlElement } from "./files/xml.js";
import { partsOf } from "./profiles/parts.js";
import { writeUnits } from "./profiles/units.js";
import { groupBy } from "./profiles/values.js";
import { WeaponCollection } from "./profiles/weapon-collection.js";
import { readRoster } from "./roster.js";
import type { Selection } from "./selection.js";

interface FileContents {
  readonly document: XmlDocument;
  readonly edition: Edition;
  readonly units: readonly Selection[];
  readonly weaponEntries: readonly WeaponEntry[];
}

async function readContents(
  given: readonly XmlDocument[],
  asked: Edition | undefined,
  skipped: Skipped[],
  warnings: Problem[],
  context: ReadContext,
) {
  const linkedFiles = new LinkedFiles(given, context);
  const contents: FileContents[] = [];
  const alreadyRead = new Set<XmlElement>();
  const others = given.filter(({ root }) => root.tag !== "gameSystem");
  // Beside other files, a game system is only there to be linked to.
  for (const document of others.length > 0 ? others : given) {
    await context.checkpoint();
    if (document.root.tag === "roster") {
      const edition = editionOf([document], asked, warnings);
      contents.push({ document, edition, units: readRoster(document, skipped, warnings), weaponEntries: [] });
      continue;
    }
    const catalogueFiles = await linkedFiles.filesOf(document);
    const { gameSystem, libraries, missing } = catalogueFiles;
    warnings.push(...missing);
    const edition = editionOf(
      [document, ...libraries, ...(gameSystem ? [gameSystem] : [])],
      asked,
      warnings,
      missing,
    );
    contents.push({
      document,
      edition,
      ...(await readCatalogue(catalogueFiles, alreadyRead, skipped, warnings, context.checkpoint)),
    });
  }
  return contents;
}

function commonEdition([first, ...rest]: readonly FileContents[]): Edition {
  if (!first) throw new InputError("there is no file to import.");
  const other = rest.find(({ edition }) => edition !== first.edition);
  if (!other) return first.edition;
  const message = `it is for ${other.edition}, but ${first.document.file} is for ${first.edition}. Import them apart.`;
  throw new InputError([{ file: other.document.file, message }]);
}

function nothingFound(file: string, warnings: readonly Problem[], skipped: readonly Skipped[]): InputError {
  const reasons = groupBy(skipped, ({ reason }) => reason).map((alike) => {
    const [{ name, reason, detail }] = alike;
    return ` Skipped ${alike.length} ${reason}, such as "${name}"${detail ? `: ${detail}` : ""}.`;
  });
  return new InputError([
    ...warnings,
    { file, message: `it has no unit or weapon to import.${reasons.join("")}` },
  ]);
}

/** Reads rosters and catalogues of one edition of Warhammer 40,000. */
export async function importBattleScribe(
  names: readonly string[],
  context: ImportContext,
): Promise<Imported[]> {
  const { system, checkpoint } = context;
  const asked = editionAsked(system?.id);
  const given: XmlDocument[] = [];
  for (const name of names) given.push(await readDocument(name, context));
  const skipped: Skipped[] = [];
  const warnings: Problem[] = [];
  const contents = await readContents(given, asked, skipped, warnings, context);
  const edition = commonEdition(contents);
  const collection = new WeaponCollection(edition);
  const selections = contents.flatMap(({ units }) => units);
  const importedUnits = await mapWithCheckpoints(selections, checkpoint, (unit) => ({
    name: unit.name,
    ...partsOf(unit, edition, collection),
  }));
  for (const { selection, bearer } of contents.flatMap(({ weaponEntries }) => weaponEntries)) {
    await checkpoint();
    collection.add(selection, bearer);
  }
  const units = writeUnits(importedUnits, skipped);
  const { weapons } = collection;
  const left = [...skipped, ...collection.skipped];
  if (units.size + weapons.size === 0) throw nothingFound(names.join(", "), warnings, left);
  const title = contents.map(({ document }) => nameOf(document.root) || "Unnamed").join(", ");
  return [{ system: edition, title, weapons, units, warnings, skipped: left }];
}
