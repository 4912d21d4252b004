import { Unzip, UnzipInflate } from "fflate";
import { concatenate, type ReadContext, readStart } from "../../file-source.js";
import { isZip } from "../../unzip.js";
import { isData } from "./document.js";

const HEAD_BYTES = 4096;

function unzippedHead(head: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  const archive = new Unzip((entry) => {
    if (!isData(entry.name)) return;
    entry.ondata = (error, chunk) => error ?? chunks.push(chunk);
    entry.start();
  });
  archive.register(UnzipInflate);
  archive.push(head);
  return concatenate(chunks).subarray(0, HEAD_BYTES);
}

/** The start tag of a file's root element, or nothing if the file cannot be read. */
async function rootTagOf(file: string, context: ReadContext): Promise<string> {
  try {
    const bytes = await readStart(file, HEAD_BYTES, context);
    // Ids are ASCII, so dropping the zero bytes is enough to find them in UTF-16 too.
    const head = String.fromCharCode(...(isZip(bytes) ? unzippedHead(bytes) : bytes)).replaceAll("\0", "");
    return /<(?:\w+:)?(?:catalogue|gameSystem)\s(?:"[^"]*"|'[^']*'|[^>"'])*/.exec(head)?.[0] ?? "";
  } catch {
    // A damaged neighbour matters only if it is needed, and it is then reported as missing.
    return "";
  }
}

/** The catalogues and game systems of a folder by id, from the head of each file. The latest revision wins. */
export async function neighboursIn(folder: string, context: ReadContext): Promise<Map<string, string>> {
  const names = (await context.files.list(folder)) ?? [];
  const found: { file: string; id: string; revision: number }[] = [];
  for (const name of names.filter((each) => /\.(cat|gst)z?$/i.test(each))) {
    await context.checkpoint();
    const file = context.files.join(folder, name);
    const tag = await rootTagOf(file, context);
    const id = /\sid\s*=\s*["']([^"']*)/.exec(tag)?.[1];
    if (id) found.push({ file, id, revision: Number(/\srevision\s*=\s*["'](\d+)/.exec(tag)?.[1] ?? 0) });
  }
  return new Map(found.sort((a, b) => a.revision - b.revision).map(({ id, file }) => [id, file]));
}
