/** Long enough to dwarf the cost of a message, and short enough to keep progress smooth and workers level. */
const MILLISECONDS_A_JOB = 60;

/** Finds how much work to put in a job. Results never depend on it, since tallies add up in any order. */
export class Pace {
  size = 1;

  constructor(private readonly most: number) {}

  note(size: number, milliseconds: number): void {
    const fitting = (size * MILLISECONDS_A_JOB) / Math.max(milliseconds, 0.01);
    this.size = Math.max(1, Math.floor(Math.min(fitting, 4 * size, this.most)));
  }
}

/**
 * Starts jobs from `next` until it gives none, and yields their results in the order started. At most
 * `running` are under way, and at most `held` results wait for a slow job or a slow reader.
 */
export async function* inOrder<T>(
  next: () => Promise<T> | undefined,
  running: number,
  held: number,
): AsyncGenerator<T> {
  const queue: Promise<T>[] = [];
  let active = 0;
  let open = true;
  const fill = (): void => {
    while (open && active < running && queue.length < held) {
      const job = next();
      if (!job) return;
      active++;
      queue.push(job);
      job.then(
        () => {
          active--;
          fill();
        },
        // The error is thrown when its turn comes, so the first bad matchup is always the one reported.
        () => {
          open = false;
        },
      );
    }
  };
  try {
    for (fill(); queue.length > 0; fill()) yield await (queue.shift() as Promise<T>);
  } finally {
    open = false;
  }
}
