import { nextTurn } from "../common/next-turn.js";
import { newQueue } from "../common/queue.js";

/**
 * Makes each call wait until the one before has ended and its caller has heard of it. Two jobs that began together
 * would take turns at every `await`, so that both would reply late, and each would be timed for both.
 */
export function oneAtATime<I, O>(serve: (request: I) => Promise<O>): (request: I) => Promise<O> {
  const inTurn = newQueue();
  return (request) => {
    const reply = inTurn(() => serve(request));
    void inTurn(nextTurn);
    return reply;
  };
}
