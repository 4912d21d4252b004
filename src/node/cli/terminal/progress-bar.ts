import { createRequire } from "node:module";
import type { SingleBar } from "cli-progress";
import type { Progress } from "../../supervisor.js";

const SCALE = 1000;

function timeLeft({ share, milliseconds }: Progress): string {
  if (share <= 0) return "starting";
  const seconds = Math.ceil((milliseconds * (1 - share)) / share / 1000);
  if (seconds < 90) return `${seconds} s left`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min left` : `${(seconds / 3600).toFixed(1)} h left`;
}

function newBar(): SingleBar {
  // `import` would let later output overtake the bar.
  const cliProgress: typeof import("cli-progress") = createRequire(import.meta.url)("cli-progress");
  return new cliProgress.SingleBar({
    format: "{bar} {percentage}%  {left}  {label}",
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 24,
    clearOnComplete: true,
    // The default turns the terminal's line wrapping off, and a kill would leave it so.
    linewrap: true,
    stream: process.stderr,
  });
}

/** The supervisor draws the bar, so that it can clear it on Ctrl-C. */
export class ProgressBar {
  #bar: SingleBar | undefined;

  show(progress: Progress): void {
    const words = { label: progress.label, left: timeLeft(progress) };
    if (!this.#bar) {
      this.#bar = newBar();
      this.#bar.start(SCALE, progress.share * SCALE, words);
    }
    this.#bar.update(progress.share * SCALE, words);
  }

  /** Puts the cursor back where it was. */
  clear(): void {
    this.#bar?.stop();
    this.#bar = undefined;
  }
}
