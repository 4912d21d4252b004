import { open, readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { Unzip, UnzipInflate } from "fflate";
import { isZip } from "../../unzip.js";
import { isData } from "./document.js";

const HEAD_BYTES = 4096;

function unzippedHead(head: Uint8Array): Buffer {
  const chunks: Uint8Array[] = [];
  const archive = new Unzip((entry) => {
    if (!isData(entry.name)) return;
    entry.ondata = (error, chunk) => error ?? chunks.push(chunk);
    entry.start();
  });
  archive.register(UnzipInflate);
  archive.push(head);
  return Buffer.concat(chunks).subarray(0, HEAD_BYTES);
}

/** The start tag of a file's root element, or nothing if the file cannot be read. */
async function rootTagOf(file: string): Promise<string> {
  try {
    if (!(await stat(file)).isFile()) return "";
    const handle = await open(file);
    const { buffer } = await handle.read(Buffer.alloc(HEAD_BYTES)).finally(() => handle.close());
    // Ids are ASCII, so dropping the zero bytes is enough to find them in UTF-16 too.
    const head = (isZip(buffer) ? unzippedHead(buffer) : buffer).toString("latin1").replaceAll("\0", "");
    return /<(?:\w+:)?(?:catalogue|gameSystem)\s(?:"[^"]*"|'[^']*'|[^>"'])*/.exec(head)?.[0] ?? "";
  } catch {
    // A damaged neighbour matters only if it is needed, and it is then reported as missing.
    return "";
  }
}

/** The catalogues and game systems of a folder by id, from the head of each file. The latest revision wins. */
export async function neighboursIn(folder: string): Promise<Map<string, string>> {
  const names = await readdir(folder).catch(() => []);
  const found: { file: string; id: string; revision: number }[] = [];
  for (const name of names.filter((each) => /\.(cat|gst)z?$/i.test(each)).sort()) {
    const file = join(folder, name);
    const tag = await rootTagOf(file);
    const id = /\sid\s*=\s*["']([^"']*)/.exec(tag)?.[1];
    if (id) found.push({ file, id, revision: Number(/\srevision\s*=\s*["'](\d+)/.exec(tag)?.[1] ?? 0) });
  }
  return new Map(found.sort((a, b) => a.revision - b.revision).map(({ id, file }) => [id, file]));
}
