import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { cannotWrite, writingTo } from "./failure.js";
import { dismantle, firstInTheWay, MANIFEST, manifestText } from "./manifest.js";
import { Workspace } from "./workspace.js";

export type Chunk = string | Uint8Array;

const PLAIN_NAME = /^([a-z\d][\w-]*\/)?[a-z\d][\w.-]*$/i;

/** Where a folder really is. A link to a folder is followed, so that the link outlives the swap. */
function locate(folder: string): string {
  const path = resolve(folder);
  mkdirSync(dirname(path), { recursive: true });
  if (!existsSync(path)) return join(realpathSync(dirname(path)), basename(path));
  if (!statSync(path).isDirectory()) throw cannotWrite(folder, "a file of that name is in the way");
  accessSync(path, constants.W_OK);
  return realpathSync.native(path);
}

/** A report in the making. Nothing at its destination changes until `commit`, and then all of it does. */
export class ReportFolder {
  readonly #shown: string;
  readonly #destination: string;
  readonly #workspace: Workspace;
  readonly #files = new Set<string>();
  readonly #streams: number[] = [];

  private constructor(folder: string) {
    this.#shown = folder;
    this.#destination = locate(folder);
    this.#workspace = new Workspace(this.#destination);
  }

  /** `expected` names files that the report will have, so that a clash is found before the work and not after. */
  static async open(folder: string, expected: readonly string[] = ["index.html"]): Promise<ReportFolder> {
    const report = writingTo(folder, () => new ReportFolder(folder));
    await report.orAbandon(() => report.#workspace.alone(folder, () => report.#refuseClash(expected)));
    return report;
  }

  #refuseClash(files: Iterable<string>): void {
    const clash = firstInTheWay(this.#destination, files);
    if (clash === undefined) return;
    const cause = `it would replace ${clash}, which Pointsmith has no record of writing`;
    throw cannotWrite(this.#shown, `${cause}. Move that away, or choose another folder with --out`);
  }

  #stage(name: string): string {
    if (!PLAIN_NAME.test(name) || this.#files.has(name)) throw new Error(`Not a fresh, plain name: ${name}`);
    this.#files.add(name);
    const path = join(this.#workspace.staged, name);
    if (name.includes("/")) mkdirSync(dirname(path), { recursive: true });
    return path;
  }

  /** Writes a whole file, such as `charts/kills.svg`. */
  write(name: string, content: Chunk): void {
    writingTo(this.#shown, () => writeFileSync(this.#stage(name), content));
  }

  /** Starts a file, and gives the function that adds to it. */
  stream(name: string): (chunk: Chunk) => void {
    const descriptor = writingTo(this.#shown, () => openSync(this.#stage(name), "w"));
    this.#streams.push(descriptor);
    return (chunk) => {
      if (!this.#streams.includes(descriptor)) throw new Error(`The report is closed: ${name}`);
      writingTo(this.#shown, () => writeFileSync(descriptor, chunk));
    };
  }

  #closeStreams(): void {
    for (const descriptor of this.#streams.splice(0)) closeSync(descriptor);
  }

  // Wholly synchronous, so that Ctrl-C is handled before it or after it.
  #swap(): void {
    const { staged, old } = this.#workspace;
    const destination = this.#destination;
    if (!existsSync(destination)) {
      renameSync(staged, destination);
      return;
    }
    this.#refuseClash(this.#files);
    const here = process.cwd();
    chmodSync(staged, statSync(destination).mode);
    renameSync(destination, old);
    try {
      renameSync(staged, destination);
    } catch (error) {
      renameSync(old, destination);
      throw error;
    }
    dismantle(old, destination);
    if (`${here}${sep}`.startsWith(`${destination}${sep}`) && existsSync(here)) process.chdir(here);
  }

  /** Puts the new report in the place of the old. */
  async commit(): Promise<void> {
    await this.orAbandon(async () => {
      writingTo(this.#shown, () => {
        this.#closeStreams();
        writeFileSync(join(this.#workspace.staged, MANIFEST), manifestText(this.#files));
      });
      await nextTurn();
      await this.#workspace.alone(this.#shown, () => this.#swap());
    });
    this.#workspace.close();
  }

  /** Drops what was staged. It does nothing after `commit`, or a second time. */
  abandon(): void {
    try {
      this.#closeStreams();
    } finally {
      this.#workspace.close();
    }
  }

  /** Does some of the report's work, and abandons the report if that fails. */
  async orAbandon<T>(work: () => T | Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      this.abandon();
      throw error;
    }
  }
}
