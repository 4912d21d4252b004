// A timer waits a millisecond or more, so Node's quicker call is used where it exists.
const later: (callback: () => void) => unknown = Reflect.get(globalThis, "setImmediate") ?? setTimeout;

/** Lets timers, messages and drawing have their turn, then throws if the work was cancelled meanwhile. */
export async function nextTurn(signal?: AbortSignal): Promise<void> {
  await new Promise<void>((resume) => later(resume));
  signal?.throwIfAborted();
}
