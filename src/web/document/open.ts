import { decodeText } from "../../common/encoding.js";
import { InputError, type Problem } from "../../common/errors.js";
import { Recent } from "../../common/recent.js";
import { EXPERIMENT_FIELDS } from "../../experiment/read/fields.js";
import { readSystem } from "../../experiment/read/system.js";
import { parseSource } from "../../experiment/source/parse.js";
import { parseFields } from "../../experiment/source/parsed-fields.js";
import { ProblemLog } from "../../experiment/source/problem-log.js";
import type { Source } from "../../experiment/source/source.js";
import { type Data, describeData, isMap } from "../../fields/data.js";
import { NO_SUCH_FILE } from "../../import/file-source.js";
import { splitReference } from "../../import/sheets/open.js";
import {
  referencesIn,
  type SheetReference,
  sheetReferences,
  topValue,
} from "../../import/sheets/references.js";
import { blankCustomSystem } from "../../systems/custom/index.js";
import type { System } from "../../systems/system.js";
import { type ExperimentFiles, fileSourceOf, sameBytes, sameFiles } from "./files.js";
import { type Shape, shapeOf } from "./shape.js";
import { type OpenSheet, openSheet } from "./sheets/open-sheet.js";
import { fingerprint, withValue } from "./tree.js";

export interface AttachedSheet {
  readonly reference: SheetReference;
  /** Its name among the experiment's files. */
  readonly file: string;
  /** Absent if it cannot be read. It then stands as a map with no entries. */
  readonly sheet?: OpenSheet;
  readonly failure?: readonly Problem[];
  readonly data: Data;
}

/** An experiment as it is written, before any check. */
export interface OpenDocument {
  readonly text: string;
  /** The experiment's own file alone. */
  readonly source: Source;
  /** With each sheet's content in place of its path. */
  readonly data: Data;
  /** `undefined` if the game is not known, or its rules have a mistake. */
  readonly system: System | undefined;
  /** The game, or else one that has just the fields that every game has. */
  readonly game: System;
  readonly shape: Shape;
  readonly sheets: readonly AttachedSheet[];
}

interface Version {
  readonly files: ExperimentFiles;
  readonly document: Promise<OpenDocument>;
}

/** Made here, since a function made inside `openAfresh` would keep every earlier version in memory. */
const checkpoint = async (): Promise<void> => {};

const parsed = new Recent<string, Source>(2);
/** All that is worked out from a game is kept by its object, so an edit to a profile must give the same one. */
const systems = new Recent<string, System | undefined>(2);

/** An edit checks the text that it wrote, and the next thing done is to read that text. */
export const parseOnce = (text: string, file: string): Source =>
  parsed.obtain(`${file}\0${text}`, () => parseSource(text, file));

function systemOf(source: Source, data: Data): System | undefined {
  // A custom game is checked against the keys of its profiles, unless they are in a sheet. Here they may be wrong.
  const unchecked = (["units", "weapons"] as const).reduce(
    (all, key) => withValue(all, topValue(all, key)?.path ?? [key], "a sheet") as Data,
    data,
  );
  const log = new ProblemLog(source);
  return systems.obtain(fingerprint(unchecked), () =>
    readSystem(log, parseFields(log, EXPERIMENT_FIELDS, { value: unchecked, path: [] })),
  );
}

/** The sheets of the last version are used again where nothing that bears on them has changed. */
async function openAfresh(files: ExperimentFiles, before: Version | undefined): Promise<OpenDocument> {
  const { main } = files;
  const bytes = files.contents.get(main);
  if (!bytes) throw new InputError([{ file: main, message: NO_SUCH_FILE }]);
  const text = decodeText(bytes);
  const source = parseOnce(text, main);
  if (!isMap(source.data))
    throw new InputError([{ file: main, message: `found ${describeData(source.data)}, expected a map.` }]);
  const context = { files: fileSourceOf(files), checkpoint };
  const sheets: AttachedSheet[] = [];
  let data: Data = source.data;
  const old = await before?.document.catch(() => undefined);

  async function attach(reference: SheetReference, system: System): Promise<void> {
    const name = context.files.join(".", reference.value.trim().replaceAll("\\", "/"));
    const at = { reference, file: splitReference(name).path };
    const isSame =
      old?.text === text &&
      (reference.of === "effects" || old.system === system) &&
      sameBytes(before?.files.contents.get(at.file), files.contents.get(at.file));
    try {
      const sheet =
        (isSame && old.sheets[sheets.length]?.sheet) ||
        (await openSheet(reference.of, name, { data, system }, context));
      sheets.push({ ...at, sheet, data: sheet.data });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      sheets.push({ ...at, failure: error.problems, data: new Map() });
    }
    data = withValue(data, reference.path, sheets.at(-1)?.data) as Data;
  }

  const blank = blankCustomSystem();
  // Effects come first, since a custom game has the fields that their conditions read.
  for (const reference of referencesIn(data, "effects")) await attach(reference, blank);
  const system = systemOf(source, data);
  const game = system ?? blank;
  for (const reference of sheetReferences(data, game)) await attach(reference, game);
  return { text, source, data, system, game, shape: shapeOf(game), sheets };
}

let last: Version | undefined;

/** Throws an `InputError` only if the experiment's own file is not a well-formed map. */
export function openDocument(files: ExperimentFiles): Promise<OpenDocument> {
  // An edit is of the version that was last outlined.
  if (!last || !sameFiles(last.files, files)) last = { files, document: openAfresh(files, last) };
  return last.document;
}
