import { setFlagsFromString } from "node:v8";
import type { Experiment } from "../../experiment/model/experiment.js";
import { matchupCount } from "../../experiment/model/matchups.js";

const MANY_MATCHUPS = 5000;
const VERY_MANY_MATCHUPS = 100_000;
const MANY_UNITS = 30;

/** The longer a run, the more garbage V8 lets pile up. This keeps memory level, for up to a tenth more time. */
function holdMemoryDown(): void {
  setFlagsFromString("--heap-growing-percent=30");
  // Tables outlive a collection or two, so V8 would learn to make them in the old generation, which is slow to free.
  setFlagsFromString("--no-allocation-site-pretenuring");
}

/** Suits V8 to a large batch. Its settings hold for the whole process, so the command makes them and the library does not. */
export function tuneV8For(experiment: Experiment): void {
  const count = matchupCount(experiment);
  // Short matchups spend a fifth of their time in the compiler, which each worker runs for itself. This cuts that.
  if (count >= MANY_MATCHUPS && experiment.engine !== "dice")
    setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
  if (count > VERY_MANY_MATCHUPS) holdMemoryDown();
}

/** The same for prices by battles. */
export function tuneV8ForBattles({ units }: Experiment): void {
  if (units.size >= MANY_UNITS) holdMemoryDown();
}
