import { host } from "./host.js";
import type { FixedList, Real, Whole } from "./platform.js";
import type { Random } from "./random.js";
import {
  type AliasRow,
  COLUMNS,
  LUCK_FACTOR,
  LUCK_MEAN,
  LUCK_UNIT,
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

function luckOf(row: AliasRow, value: Whole): Whole {
  return value * row.get(LUCK_FACTOR) - row.get(LUCK_MEAN);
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
        for (; left > 0; left--) state = this.play(run.step, this.drawTimes(times, run.step, state), state);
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
    const row = this.rowOf(step, state);
    if (!row || row.get(SHIFT) === 0) return host.roll(step.number, 1, state);
    const moved = drawFrom(row, this.random.next());
    this.luck += luckOf(row, moved);
    return state + moved;
  }

  /** Each time more than the mean is as lucky as what the step does from this state. */
  private drawTimes(row: AliasRow, step: Step, state: Whole): Whole {
    const times = drawFrom(row, this.random.next());
    this.luck += (luckOf(row, times) * this.meanOf(step, state)) / LUCK_UNIT;
    return times;
  }

  /** In `LUCK_UNIT`s, and 0 for a step that is more than one draw. */
  private meanOf(step: Step, state: Whole): Real {
    if (step.kind === SELECT && state < this.untabled) return this.meanOf(this.pickOf(step, state), state);
    if (step.kind !== TABLED) return 0;
    const row = this.rowOf(step, state);
    return row ? row.get(LUCK_MEAN) : 0;
  }

  private select(step: Step, state: Whole): Whole {
    return state < this.untabled
      ? this.play(this.pickOf(step, state), 1, state)
      : host.roll(step.number, 1, state);
  }

  private rowOf(step: Step, state: Whole): AliasRow | null {
    const known = step.rows!.get(state, null);
    return known || state >= this.untabled ? known : step.rows!.add(state, host.row(step.number, state));
  }

  private pickOf(step: Step, state: Whole): Step {
    const known = step.picks!.get(state, null);
    return known ? known : step.picks!.add(state, host.pick(step.number, state))!;
  }
}
