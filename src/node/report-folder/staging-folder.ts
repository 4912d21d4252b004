import { createHash, randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { threadId } from "node:worker_threads";
import { codeOf, writingTo } from "./failure.js";
import { entryAt, removeOldReport } from "./manifest.js";

/** A swap takes milliseconds, so a claim older than this was left by a run that died. */
const LONGEST_TURN_MS = 30_000;
/** Whether a run on another computer is alive cannot be asked. Its files are left for this long. */
const LONGEST_RUN_MS = 7 * 24 * 3_600_000;

const shortHash = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 10);
const ageOf = (path: string): number => Date.now() - (entryAt(path)?.mtimeMs ?? 0);

const open = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

function isAbandoned(path: string): boolean {
  const [, , host, pid, thread] = basename(path).split("-");
  if (host !== shortHash(hostname())) return ageOf(path) > LONGEST_RUN_MS;
  // In a container, a killed run often had the very process id that this one has.
  if (Number(pid) === process.pid) return Number(thread) === threadId && !open.has(path);
  return !isRunning(Number(pid));
}

/** Removes a workspace, first undoing or completing any swap that was cut short in it. */
function clear(path: string, destination: string): void {
  const old = join(path, "old");
  try {
    if (entryAt(old)) {
      if (entryAt(join(path, "new")) && !entryAt(destination)) renameSync(old, destination);
      else removeOldReport(old, destination);
    }
    rmSync(path, { recursive: true, force: true });
  } catch {
    // What cannot be cleared, such as another user's files, must not fail this run. A later one tries again.
  }
}

/** One run's hidden folder beside its destination. It holds the new files and, during the swap, the old ones. */
export class StagingFolder {
  readonly staged: string;
  readonly old: string;
  readonly #path: string;
  readonly #prefix: string;
  readonly #destination: string;

  constructor(destination: string) {
    this.#destination = destination;
    this.#prefix = `.pointsmith-${shortHash(basename(destination))}-`;
    const owner = `${shortHash(hostname())}-${process.pid}-${threadId}-`;
    this.#path = join(dirname(destination), this.#prefix + owner + randomBytes(6).toString("hex"));
    this.staged = join(this.#path, "new");
    this.old = join(this.#path, "old");
    open.add(this.#path);
    process.on("exit", this.close);
    try {
      mkdirSync(this.staged, { recursive: true });
    } catch (error) {
      this.close();
      throw error;
    }
  }

  #others(): string[] {
    const parent = dirname(this.#path);
    return readdirSync(parent)
      .filter((name) => name.startsWith(this.#prefix))
      .map((name) => join(parent, name))
      .filter((path) => path !== this.#path);
  }

  /** Each run stakes a claim and then looks for others', so two never both go on, and no lock is left to break. */
  tryWithLock(work: () => void): boolean {
    const claim = join(this.#path, "claim");
    writeFileSync(claim, "");
    try {
      const others = this.#others();
      const dead = others.filter(isAbandoned);
      const busy = (path: string): boolean =>
        !dead.includes(path) && ageOf(join(path, "claim")) < LONGEST_TURN_MS;
      if (others.some(busy)) return false;
      for (const path of dead) clear(path, this.#destination);
      work();
      return true;
    } finally {
      rmSync(claim, { force: true });
    }
  }

  /** Tidies up after killed runs and does `work`, while no other run touches the destination. */
  async withLock(shownPath: string, work: () => void): Promise<void> {
    while (!writingTo(shownPath, () => this.tryWithLock(work))) await sleep(5 + Math.random() * 40);
  }

  readonly close = (): void => {
    process.off("exit", this.close);
    if (open.delete(this.#path)) clear(this.#path, this.#destination);
  };
}
