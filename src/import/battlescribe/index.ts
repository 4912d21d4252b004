import { InputError, type Problem } from "../../common/errors.js";
import { mapWithCheckpoints } from "../checkpoint.js";
import type { ReadContext } from "../file-source.js";
import type { ImportContext } from "../formats.js";
import type { Imported, Skipped } from "../imported.js";
import { readCatalogue } from "./catalogue/catalogue.js";
import type { Stocked } from "./catalogue/stock.js";
import { type Edition, editionAsked, editionOf } from "./edition.js";
import { type Document, readDocument } from "./files/document.js";
import { Shelf } from "./files/shelf.js";
import { type Element, nameOf } from "./files/xml.js";
import { Armoury } from "./profiles/armoury.js";
import { groupBy } from "./profiles/fields.js";
import { partsOf } from "./profiles/parts.js";
import { writeUnits } from "./profiles/units.js";
import { readRoster } from "./roster.js";
import type { Selection } from "./selection.js";

interface Army {
  readonly document: Document;
  readonly edition: Edition;
  readonly units: readonly Selection[];
  readonly stock: readonly Stocked[];
}

async function readArmies(
  given: readonly Document[],
  asked: Edition | undefined,
  skipped: Skipped[],
  warnings: Problem[],
  context: ReadContext,
) {
  const shelf = new Shelf(given, context);
  const armies: Army[] = [];
  const mustered = new Set<Element>();
  const others = given.filter(({ root }) => root.tag !== "gameSystem");
  // Beside other files, a game system is only there to be linked to.
  for (const document of others.length > 0 ? others : given) {
    await context.checkpoint();
    if (document.root.tag === "roster") {
      const edition = editionOf([document], asked, warnings);
      armies.push({ document, edition, units: readRoster(document, skipped, warnings), stock: [] });
      continue;
    }
    const sources = await shelf.sourcesOf(document);
    const { gameSystem, libraries, missing } = sources;
    warnings.push(...missing);
    const edition = editionOf(
      [document, ...libraries, ...(gameSystem ? [gameSystem] : [])],
      asked,
      warnings,
      missing,
    );
    armies.push({
      document,
      edition,
      ...(await readCatalogue(sources, mustered, skipped, warnings, context.checkpoint)),
    });
  }
  return armies;
}

function commonEdition([first, ...rest]: readonly Army[]): Edition {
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
  const given: Document[] = [];
  for (const name of names) given.push(await readDocument(name, context));
  const skipped: Skipped[] = [];
  const warnings: Problem[] = [];
  const armies = await readArmies(given, asked, skipped, warnings, context);
  const edition = commonEdition(armies);
  const armoury = new Armoury(edition);
  const selections = armies.flatMap(({ units }) => units);
  const drafts = await mapWithCheckpoints(selections, checkpoint, (unit) => ({
    name: unit.name,
    ...partsOf(unit, edition, armoury),
  }));
  for (const { selection, bearer } of armies.flatMap(({ stock }) => stock)) {
    await checkpoint();
    armoury.add(selection, bearer);
  }
  const units = writeUnits(drafts, skipped);
  const { weapons } = armoury;
  const left = [...skipped, ...armoury.skipped];
  if (units.size + weapons.size === 0) throw nothingFound(names.join(", "), warnings, left);
  const title = armies.map(({ document }) => nameOf(document.root) || "Unnamed").join(", ");
  return [{ system: edition, title, weapons, units, warnings, skipped: left }];
}
