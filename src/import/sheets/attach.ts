import { InputError } from "../../common/errors.js";
import type { Located } from "../../experiment/source/entries.js";
import { ProblemLog } from "../../experiment/source/problem-log.js";
import { graft, type Source, UNREAD } from "../../experiment/source/source.js";
import type { Complaint } from "../../fields/field.js";
import type { System } from "../../systems/system.js";
import type { ReadContext } from "../file-source.js";
import { readColumns, schemaOf } from "./columns.js";
import { type ColumnMap, headerTest, type Section } from "./header.js";
import { openGrid, splitReference } from "./open.js";
import { tableHeaderTest, tableSource } from "./option-table.js";
import { profileSource } from "./profile-source.js";
import type { SheetReference } from "./references.js";

interface AttachContext extends ReadContext {
  /** The experiment's own file, to which sheets' paths are relative. */
  readonly file: string;
  readonly system: System;
  readonly columns: Located | undefined;
  readonly onFile?: (path: string) => void;
}

async function readReference(
  { of }: SheetReference,
  reference: string,
  columns: Record<Section, ColumnMap>,
  context: AttachContext,
) {
  if (typeof of !== "string")
    return tableSource(await openGrid(reference, of.name, tableHeaderTest(of.kind), context), of.kind);
  const schema = schemaOf(context.system, of, columns[of]);
  return profileSource(
    await openGrid(reference, of, headerTest(schema), context),
    schema,
    context.checkpoint,
  );
}

/**
 * The experiment with each sheet's content in place of its path. What is wrong is kept, to be told with the
 * rest.
 */
export async function attachSheets(
  source: Source,
  references: readonly SheetReference[],
  context: AttachContext,
): Promise<Source> {
  const { files, file, system, columns: columnsAt, onFile } = context;
  const log = new ProblemLog(source);
  const complaints: Complaint[] = [];
  const columns = readColumns(system, columnsAt?.value ?? null, complaints);
  const problems = complaints.map(({ path = [], message }) => ({
    ...log.place([...(columnsAt?.path ?? []), ...path]),
    message,
  }));
  let whole: Source = { ...source, problems: [...(source.problems ?? []), ...problems] };
  for (const at of references) {
    await context.checkpoint();
    // A path written on Windows must work anywhere.
    const typed = at.value.trim().replaceAll("\\", "/");
    const reference = files.join(files.split(file).folder, typed);
    const { path } = splitReference(reference);
    onFile?.(path);
    try {
      whole = graft(whole, at.path, {
        ...(await readReference(at, reference, columns, context)),
        files: [path],
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const found = error.problems.map((problem) =>
        problem.line ? problem : { ...log.place(at.path), message: `${problem.file}: ${problem.message}` },
      );
      whole = graft(whole, at.path, {
        data: UNREAD,
        locate: () => ({ file: path }),
        files: [path],
        problems: found,
      });
    }
  }
  return whole;
}
