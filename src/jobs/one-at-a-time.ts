import { nextTurn } from "../common/next-turn.js";

/**
 * Makes each call wait until the one before has ended and its caller has heard of it. Two jobs that began together
 * would take turns at every `await`, so that both would reply late, and each would be timed for both.
 */
export function oneAtATime<I, O>(serve: (request: I) => Promise<O>): (request: I) => Promise<O> {
  let free: Promise<void> = Promise.resolve();
  const pause = (): Promise<void> => nextTurn();
  return (request) => {
    const reply = free.then(() => serve(request));
    free = reply.then(pause, pause);
    return reply;
  };
}
