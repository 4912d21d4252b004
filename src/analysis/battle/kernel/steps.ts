import { host } from "./host.js";
import type { FixedList, Real, Whole } from "./platform.js";
import type { Random } from "./random.js";
import {
  type AliasRow,
  COLUMNS,
  LUCK_FACTOR,
  LUCK_MEAN,
  RUNS,
  type Run,
  SELECT,
  SHIFT,
  type Step,
  TABLED,
} from "./records/steps.js";

function drawFrom(row: AliasRow, word: Whole): Whole {
  const column = COLUMNS + 3 * (word >>> row.get(SHIFT));
  // A word shares its top bits with its threshold, so the sign of their difference decides, with no branch.
  return row.get(column + 2 + ((word - row.get(column)) >> 31));
}

/** Plays a game's steps for one attack. A state is known by its id in the host's index. */
export class StepPlayer {
  /** The luck of its draws since this was last set, in `LUCK_UNIT`s. */
  luck: Real = 0;

  constructor(
    private readonly random: Random,
    /** States from this id on have no rows, and are left to the host's dice. */
    private readonly untabled: Whole,
  ) {}

  /** Plays some runs, and gives the state reached. `copies` has those of each, in place of its own. */
  playRuns(first: Run | null, copies: FixedList<Whole> | null, start: Whole): Whole {
    let state = start;
    let run = first;
    let place = 0;
    while (run) {
      const times = run.times;
      let left = copies ? copies.get(place++) : run.copies;
      if (times)
        for (; left > 0; left--) state = this.play(run.step, drawFrom(times, this.random.next()), state);
      else state = this.play(run.step, left * run.count, state);
      run = run.next;
    }
    return state;
  }

  /** Plays a step several times over. */
  play(step: Step, times: Whole, start: Whole): Whole {
    let state = start;
    if (step.kind === TABLED) for (let left = times; left > 0; left--) state = this.draw(step, state);
    else if (step.kind === SELECT) for (let left = times; left > 0; left--) state = this.select(step, state);
    else if (step.kind === RUNS)
      for (let left = times; left > 0; left--) state = this.playRuns(step.first, null, state);
    else state = host.roll(step.number, times, state);
    return state;
  }

  private draw(step: Step, state: Whole): Whole {
    let known = step.rows!.get(state, null);
    if (!known) {
      if (state >= this.untabled) return host.roll(step.number, 1, state);
      known = step.rows!.add(state, host.row(step.number, state));
    }
    const row = known!;
    if (row.get(SHIFT) === 0) return host.roll(step.number, 1, state);
    const moved = drawFrom(row, this.random.next());
    this.luck += moved * row.get(LUCK_FACTOR) - row.get(LUCK_MEAN);
    return state + moved;
  }

  private select(step: Step, state: Whole): Whole {
    if (state >= this.untabled) return host.roll(step.number, 1, state);
    let picked = step.picks!.get(state, null);
    if (!picked) picked = step.picks!.add(state, host.pick(step.number, state));
    return this.play(picked!, 1, state);
  }
}
