import { batch, computed, signal } from "@preact/signals";
import { newQueue } from "../../common/queue.js";
import type { Edit } from "../document/edit.js";
import { type ExperimentFiles, sameFiles } from "../document/files.js";
import { call } from "../workers/client.js";

const MOST_UNDOS = 200;
/** Typing with no pause this long is undone in one step. */
const TYPING_MILLISECONDS = 1000;

/** The work in hand. There is none on the Start screen. */
export const files = signal<ExperimentFiles | undefined>(undefined);
/** The version from which figures show their move. */
export const baseline = signal<ExperimentFiles | undefined>(undefined);
/** Goes up each time that another experiment is opened, so that what was known of the last can be dropped. */
export const openings = signal(0);

const earlier = signal<readonly ExperimentFiles[]>([]);
const later = signal<readonly ExperimentFiles[]>([]);
export const canUndo = computed(() => earlier.value.length > 0);
export const canRedo = computed(() => later.value.length > 0);
let lastTyped = Number.NEGATIVE_INFINITY;

/** Takes up another experiment, or with none, goes back to the Start screen. */
export function openFiles(opened: ExperimentFiles | undefined, itsBaseline?: ExperimentFiles): void {
  batch(() => {
    openings.value++;
    files.value = opened;
    baseline.value = itsBaseline;
    earlier.value = [];
    later.value = [];
  });
  lastTyped = Number.NEGATIVE_INFINITY;
}

/** Makes a new version of the work in hand, which can be undone. */
export function changeFiles(changed: ExperimentFiles, { isTyping = false } = {}): void {
  const before = files.peek();
  if (!before || sameFiles(before, changed)) return;
  const continues = isTyping && performance.now() - lastTyped < TYPING_MILLISECONDS;
  lastTyped = isTyping ? performance.now() : Number.NEGATIVE_INFINITY;
  batch(() => {
    if (!continues) earlier.value = [...earlier.peek(), before].slice(-MOST_UNDOS);
    later.value = [];
    files.value = changed;
  });
}

const inTurn = newQueue();

/** Makes edits, in the order asked, as one step to undo. It rejects with an `InputError` if they cannot be written. */
export function edit(edits: readonly Edit[]): Promise<void> {
  const opening = openings.peek();
  return inTurn(async () => {
    for (let from = files.peek(); from && openings.peek() === opening; from = files.peek()) {
      const edited = await call("edit", { files: from, edits });
      // Something else may have changed the files meanwhile, and that must not be written over.
      if (files.peek() === from) return changeFiles(edited);
    }
  });
}

const step = (from: typeof earlier, to: typeof earlier): Promise<void> =>
  inTurn(() => {
    const [now, next] = [files.peek(), from.peek().at(-1)];
    if (!now || !next) return;
    lastTyped = Number.NEGATIVE_INFINITY;
    batch(() => {
      from.value = from.peek().slice(0, -1);
      to.value = [...to.peek(), now];
      files.value = next;
    });
  });

export const undo = (): Promise<void> => step(earlier, later);
export const redo = (): Promise<void> => step(later, earlier);

/** The step that a key asks for, if any: Ctrl+Z undoes, and Ctrl+Y or Ctrl+Shift+Z redoes. */
export function historyStepOf(event: KeyboardEvent): (() => Promise<void>) | undefined {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return undefined;
  return key === "y" || event.shiftKey ? redo : undo;
}
