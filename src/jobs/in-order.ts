/** How many results may wait for a slow task or a slow reader, for each task that may run. */
const WAITING_A_TASK = 4;

/**
 * Starts tasks from `next` until it gives none, and yields their results in the order started. At most
 * `running()` are under way at once.
 */
export async function* inOrder<T>(
  next: () => Promise<T> | undefined,
  running: () => number,
): AsyncGenerator<T> {
  const queue: Promise<T>[] = [];
  let active = 0;
  let open = true;
  const fill = (): void => {
    while (open && active < running() && queue.length < WAITING_A_TASK * running()) {
      const task = next();
      if (!task) return;
      active++;
      queue.push(task);
      task.then(
        () => {
          active--;
          fill();
        },
        // The error is thrown when its turn comes, so the same one is reported however the work was shared.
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
