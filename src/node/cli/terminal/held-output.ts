import { closeSync, createReadStream, openSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Chunk } from "../../../report/sink.js";
import type { TemporaryFolder } from "../../files/temporary.js";
import { makeTemporaryFolder } from "../../files/temporary.js";
import { writingTo } from "../../report-folder/failure.js";
import { printChunk } from "./output.js";

const MOST_IN_MEMORY = 8 * 2 ** 20;
const FILE = "output";

/** Output that is held back until it is whole, so that a run that fails prints no half of a line. */
export class HeldOutput {
  #chunks: Chunk[] = [];
  #size = 0;
  /** Where it goes once it is too long for memory. */
  #file: { readonly folder: TemporaryFolder; readonly descriptor: number } | undefined;

  readonly write = (chunk: Chunk): void => {
    this.#chunks.push(chunk);
    this.#size += chunk.length;
    if (this.#size > MOST_IN_MEMORY) writingTo(tmpdir(), () => this.#moveToFile());
  };

  async print(): Promise<void> {
    if (this.#file) {
      const stream = createReadStream(join(this.#file.folder.path, FILE), { highWaterMark: 2 ** 20 });
      for await (const chunk of stream) await printChunk(chunk);
    }
    for (const chunk of this.#chunks) await printChunk(chunk);
  }

  discard(): void {
    if (!this.#file) return;
    closeSync(this.#file.descriptor);
    this.#file.folder.remove();
    this.#file = undefined;
  }

  #moveToFile(): void {
    if (!this.#file) {
      const folder = makeTemporaryFolder();
      this.#file = { folder, descriptor: openSync(join(folder.path, FILE), "w") };
    }
    for (const chunk of this.#chunks.splice(0)) writeFileSync(this.#file.descriptor, chunk);
  }
}
