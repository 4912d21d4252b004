import { doubles } from "../../common/arrays.js";
import { RuleError } from "../../common/errors.js";
import type { Dice, Draw, Step } from "../../dice/dice.js";
import { PLAIN_IDS } from "../state-index.js";
import { checkSides } from "../vocabulary.js";
import { COST, TablesTooLarge } from "./budget.js";
import { addCounts, type Row } from "./row.js";
import type { TableSource } from "./table.js";

/** An open-ended roll is cut where a path is both this long and this rare. */
const OPEN_ENDED = { depth: 16, chance: 1e-15 };
const MOST_CUT = 1e-12;
const LONGEST_PATH = 10_000;
const CUT = Symbol("cut");

const impure = (): RuleError =>
  new RuleError(
    "a rule is not a pure function of its state and dice: given the same rolls twice, it asked for different ones",
  );

/** Dice that lead a rule down every sequence of its rolls in turn, in the order that an odometer counts: 1-1, 1-2, ... 6-6. */
class PathDice implements Dice {
  chance = 1;
  marks = 0;
  counts: number[] | undefined = undefined;
  nextIdle: PathDice | undefined = undefined;
  private readonly picks: number[] = [];
  private readonly widths: number[] = [];
  private known = 0;
  private depth = 0;
  /** A rule mostly makes the same draw on path after path. */
  private lastDraw: Draw<unknown> | undefined = undefined;
  private lastRow: Row | undefined = undefined;

  constructor(private readonly tables: TableSource) {}

  begin(): void {
    this.chance = 1;
    this.marks = 0;
    this.depth = 0;
    this.counts = this.tables.blankCounts();
  }

  /** Turns to the next path, if there is one. */
  next(): boolean {
    if (this.depth !== this.known) throw impure();
    while (this.known > 0) {
      const last = this.known - 1;
      if (++this.picks[last]! < this.widths[last]!) return true;
      this.known = last;
    }
    return false;
  }

  roll(sides: number): number {
    checkSides(sides);
    const face = this.choose(sides) + 1;
    this.chance /= sides;
    return face;
  }

  draw<T>(draw: Draw<T>): T {
    if (draw !== this.lastDraw) {
      this.lastRow = this.tables.drawRow(draw);
      this.lastDraw = draw;
    }
    return this.follow(this.lastRow!) as T;
  }

  run<S>(step: Step<S>, state: S): S {
    return this.follow(this.tables.row(step, this.tables.index.idOf(state))) as S;
  }

  mark(event: string): void {
    this.marks |= this.tables.vocabulary.eventBit(event);
  }

  count(stage: string, amount = 1): void {
    if (this.counts) this.counts[this.tables.vocabulary.stageIndex(stage)]! += amount;
  }

  private follow(row: Row): unknown {
    const cell = this.choose(row.states.length);
    this.chance *= row.chances[cell]!;
    if (row.marks) this.marks |= row.marks[cell]!;
    if (this.counts) addCounts(this.counts, row.counts, 1);
    return this.tables.index.stateOf(row.states[cell]!);
  }

  private choose(width: number): number {
    const depth = this.depth;
    if (depth === this.known) {
      if (depth > OPEN_ENDED.depth && this.chance < OPEN_ENDED.chance) throw CUT;
      if (depth > LONGEST_PATH) throw new TablesTooLarge();
      this.picks[depth] = 0;
      this.widths[depth] = width;
      this.known++;
    } else if (this.widths[depth] !== width) {
      throw impure();
    }
    this.depth++;
    return this.picks[depth]!;
  }
}

/** Finds the distributions of rules' results. A rule may need the row of another, and so many can be under way. */
export class Replayer {
  /** Dice that have been down every path are as good as new. */
  private idleDice: PathDice | undefined = undefined;
  /** Where the paths so far have ended, with those of an inner rule on top. */
  private readonly states: number[] = [];
  private readonly chances = doubles(1);
  private readonly marks: number[] = [];
  private paths = 0;

  constructor(private readonly tables: TableSource) {}

  /** Plays a rule once for every sequence of rolls. */
  replay<S>(play: (state: S, dice: Dice) => unknown, state: S): Row {
    const { tables, states, chances, marks, paths: first } = this;
    const { index, budget, merger } = tables;
    const dice = this.idleDice ?? new PathDice(tables);
    this.idleDice = dice.nextIdle;
    const counts = tables.blankCounts();
    let paths = first;
    let cut = 0;
    do {
      budget.spend(COST.replay);
      dice.begin();
      this.paths = paths;
      let result: unknown;
      try {
        result = play(state, dice);
      } catch (error) {
        if (error !== CUT) throw error;
        cut += dice.chance;
        if (cut > MOST_CUT) throw new TablesTooLarge();
        // Unwinding costs far more than a replay.
        budget.spend(20 * COST.replay);
        continue;
      }
      const id = index.idOf(result);
      // Copying and hashing a large state is most of its replay.
      if (id >= PLAIN_IDS) tables.charge(index.valuesIn(id) >> 1);
      states[paths] = id;
      chances[paths] = dice.chance;
      marks[paths++] = dice.marks;
      if (counts) addCounts(counts, dice.counts, dice.chance);
    } while (dice.next());
    dice.nextIdle = this.idleDice;
    this.idleDice = dice;
    this.paths = first;
    merger.open(index.size);
    for (let path = first; path < paths; path++) merger.add(states[path]!, chances[path]!, marks[path]!);
    return merger.close(counts);
  }
}
