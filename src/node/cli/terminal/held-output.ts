import { closeSync, createReadStream, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writingTo } from "../../report-folder/failure.js";

const MOST_IN_MEMORY = 8 * 2 ** 20;

const printed = (chunk: string | Uint8Array): Promise<unknown> =>
  new Promise((done) => process.stdout.write(chunk, done));

/** Output that is held back until it is whole, so that a run that fails prints no half of a line. */
export class HeldOutput {
  private held: (string | Uint8Array)[] = [];
  private size = 0;
  private spilled: { readonly folder: string; readonly descriptor: number } | undefined;

  readonly write = (chunk: string | Uint8Array): void => {
    this.held.push(chunk);
    this.size += chunk.length;
    if (this.size > MOST_IN_MEMORY) writingTo(tmpdir(), () => this.spill());
  };

  readonly discard = (): void => {
    process.off("exit", this.discard);
    if (!this.spilled) return;
    closeSync(this.spilled.descriptor);
    rmSync(this.spilled.folder, { recursive: true, force: true });
    this.spilled = undefined;
  };

  async print(): Promise<void> {
    if (this.spilled) {
      for await (const chunk of createReadStream(join(this.spilled.folder, "output"), {
        highWaterMark: 2 ** 20,
      })) {
        await printed(chunk);
      }
    }
    for (const chunk of this.held) await printed(chunk);
  }

  private spill(): void {
    if (!this.spilled) {
      const folder = mkdtempSync(join(tmpdir(), "pointsmith-"));
      this.spilled = { folder, descriptor: openSync(join(folder, "output"), "w") };
      process.on("exit", this.discard);
    }
    for (const chunk of this.held) writeFileSync(this.spilled.descriptor, chunk);
    this.held = [];
  }
}
