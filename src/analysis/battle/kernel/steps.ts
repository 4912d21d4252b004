import { host } from "./host.js";
import type { Whole } from "./platform.js";
import type { Random } from "./random.js";
import { type AliasRow, CHAIN, REPEAT, SELECT, type Step, TABLED } from "./records/steps.js";

function drawFrom(row: AliasRow, word: Whole): Whole {
  const column = 1 + 3 * (word >>> row.get(0));
  // A word shares its top bits with its threshold, so the sign of their difference decides, with no branch.
  return row.get(column + 2 + ((word - row.get(column)) >> 31));
}

/** Plays a game's steps for one attack. A state is known by its id in the host's index. */
export class StepPlayer {
  constructor(
    private readonly random: Random,
    /** States from this id on have no rows, and are left to the host's dice. */
    private readonly untabled: Whole,
  ) {}

  /** Plays a step several times over, and gives the state reached. */
  play(step: Step, times: Whole, start: Whole): Whole {
    let state = start;
    if (step.kind === TABLED) {
      for (let left = times; left > 0; left--) state = this.draw(step, state);
    } else if (step.kind === REPEAT) {
      const row = step.times;
      for (let left = times; left > 0; left--)
        state = this.play(step.inner!.get(0), row ? drawFrom(row, this.random.next()) : step.count, state);
    } else if (step.kind === SELECT) {
      for (let left = times; left > 0; left--) state = this.select(step, state);
    } else if (step.kind === CHAIN) {
      for (let left = times; left > 0; left--)
        for (let place = 0; place < step.count; place++) state = this.play(step.inner!.get(place), 1, state);
    } else {
      state = host.roll(step.number, times, state);
    }
    return state;
  }

  private draw(step: Step, state: Whole): Whole {
    let row = step.rows.get(state, null);
    if (!row) {
      if (state >= this.untabled) return host.roll(step.number, 1, state);
      row = step.rows.add(state, host.row(step.number, state));
    }
    // A row with no shift stands for one that leads to an untabled state.
    return row!.get(0) === 0 ? host.roll(step.number, 1, state) : state + drawFrom(row!, this.random.next());
  }

  private select(step: Step, state: Whole): Whole {
    if (state >= this.untabled) return host.roll(step.number, 1, state);
    let picked = step.picks!.get(state, null);
    if (!picked) picked = step.picks!.add(state, host.pick(step.number, state));
    return this.play(picked!, 1, state);
  }
}
