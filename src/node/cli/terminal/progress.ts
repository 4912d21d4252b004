import { printable } from "./output.js";

/** A run shorter than this shows no bar. */
const QUIET_MILLISECONDS = 700;
const SCALE = 1000;

function timeLeft(share: number, milliseconds: number): string {
  if (share <= 0) return "starting";
  const seconds = Math.ceil((milliseconds * (1 - share)) / share / 1000);
  if (seconds < 90) return `${seconds} s left`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min left` : `${(seconds / 3600).toFixed(1)} h left`;
}

/** Does some work that reports the share of it done. On a terminal, long work shows a bar with the time left. */
export async function withProgress<T>(
  label: string,
  work: (onProgress: (share: number) => void) => Promise<T>,
): Promise<T> {
  if (!process.stderr.isTTY) return work(() => {});
  const { default: cliProgress } = await import("cli-progress");
  const bar = new cliProgress.SingleBar({
    format: "{bar} {percentage}%  {left}  {label}",
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 24,
    clearOnComplete: true,
    // The default turns the terminal's line wrapping off, and Ctrl-C would leave it so.
    linewrap: true,
    stream: process.stderr,
  });
  const began = performance.now();
  let shown = false;
  try {
    return await work((share) => {
      const elapsed = performance.now() - began;
      if (elapsed < QUIET_MILLISECONDS) return;
      const words = { label: printable(label), left: timeLeft(share, elapsed) };
      if (shown) bar.update(share * SCALE, words);
      else bar.start(SCALE, share * SCALE, words);
      shown = true;
    });
  } finally {
    if (shown) bar.stop();
  }
}
