/** Gives a function that begins each piece of work once the one before has ended, however that ended. */
export function newQueue(): <T>(work: () => T | Promise<T>) => Promise<T> {
  let free: Promise<void> = Promise.resolve();
  const ignore = (): void => {};
  return (work) => {
    const done = free.then(work);
    free = done.then(ignore, ignore);
    return done;
  };
}
