import { obtain } from "../../common/maps.js";
import { Pool } from "../../common/pools.js";
import { ContentMap } from "../../dice/content-map.js";
import type { Draw, Step } from "../../dice/dice.js";
import type { RolledDice } from "../dice/rolled-dice.js";
import { aliasOf } from "../monte-carlo/alias.js";
import { unnamed } from "../plan.js";
import type { WordPool } from "../random/word-pool.js";
import { PLAIN_IDS, type StateIndex } from "../state-index.js";
import type { TableCache } from "../tables/cache.js";
import type { Row } from "../tables/row.js";
import { AliasRows, drawFrom } from "./alias-rows.js";
import { BYTES_A_STEP } from "./stepper.js";

// A step's record: its kind, its place in `steps`, and then two numbers that depend on its kind.
const KIND = 0;
const STEP = 1;
/** For `REPEAT` and `REPEAT_ROLLED`: the inner step, and the times or their row. */
const INNER = 2;
const TIMES = 3;
/** For the others: where its list begins, and its length. A `CHAIN` lists its steps, and the rest an entry for each state. */
const LIST = 2;
const LENGTH = 3;

const RULE = 0;
const SELECT = 1;
const REPEAT = 2;
const REPEAT_ROLLED = 3;
const CHAIN = 4;

const NOT_BUILT = 0;
/** In place of a row that leads to a state which is no small number. */
const NO_TABLE = -1;

/**
 * Plays the repeats and chains of a step, and draws once for each of its innermost rules, such as one shot. Those have
 * few and small tables, which suits work in which a whole weapon seldom meets the same state twice. A row holds how far
 * it moves the state, so most states share one. A state that is no small number has no table, and is played with `dice`.
 */
export class RuleTables {
  private readonly records = new Pool(Int32Array);
  private readonly aliases = new AliasRows();
  private readonly rows = new ContentMap<unknown, number>();
  private readonly steps: Step<unknown>[] = [];
  private readonly numbers = new Map<Step<unknown>, number>();

  constructor(
    private readonly index: StateIndex,
    private readonly tables: TableCache,
    private readonly pool: WordPool,
  ) {}

  get bytes(): number {
    return (
      this.records.values.byteLength + 4 * this.aliases.cells.byteLength + BYTES_A_STEP * this.steps.length
    );
  }

  numberOf(named: Step<unknown>): number {
    const step = unnamed(named);
    return obtain(this.numbers, step, () => {
      const [kind, ...fields] = this.fieldsOf(step);
      return this.records.add([kind, this.steps.push(step) - 1, ...fields]);
    });
  }

  /** Plays a step several times over, from the state of one id to that of another. */
  play(step: number, times: number, start: number, dice: RolledDice): number {
    let state = start;
    for (let left = times; left > 0; left--) {
      const { values } = this.records;
      const kind = values[step + KIND];
      if (kind === REPEAT) {
        state = this.play(values[step + INNER]!, values[step + TIMES]!, state, dice);
      } else if (kind === REPEAT_ROLLED) {
        state = this.play(values[step + INNER]!, this.drawFrom(values[step + TIMES]!), state, dice);
      } else if (kind === CHAIN) {
        for (let at = values[step + LIST]!, end = at + values[step + LENGTH]!; at < end; at++)
          state = this.play(values[at]!, 1, state, dice);
      } else {
        let entry = state < values[step + LENGTH]! ? values[values[step + LIST]! + state]! : NOT_BUILT;
        if (entry === NOT_BUILT) entry = this.addEntry(step, state);
        if (entry === NO_TABLE) state = this.playWith(dice, step, state);
        else state = kind === RULE ? state + this.drawFrom(entry) : this.play(entry, 1, state, dice);
      }
    }
    return state;
  }

  private drawFrom(row: number): number {
    return drawFrom(this.aliases.cells, row, this.pool.next());
  }

  private playWith(dice: RolledDice, step: number, state: number): number {
    dice.beginTrial();
    return this.index.idOf(dice.run(this.stepOf(step), this.index.stateOf(state)));
  }

  private stepOf(record: number): Step<unknown> {
    return this.steps[this.records.values[record + STEP]!]!;
  }

  private fieldsOf({ form }: Step<unknown>): [kind: number, number, number] {
    if (form.kind === "repeat") {
      const { step, times } = form;
      return typeof times === "number"
        ? [REPEAT, this.numberOf(step), Math.ceil(times)]
        : [REPEAT_ROLLED, this.numberOf(step), this.rowOfTimes(times)];
    }
    if (form.kind !== "chain") return [form.kind === "select" ? SELECT : RULE, 0, 0];
    const inner = form.steps.map((step) => this.numberOf(step));
    return [CHAIN, this.records.add(inner), inner.length];
  }

  private rowOfTimes(times: Draw<number>): number {
    return this.tables.use((tables) =>
      this.numberOfRow(tables.drawRow(times), (id) => Math.ceil(tables.index.stateOf(id) as number)),
    );
  }

  private numberOfRow(row: Row, valueFor: (id: number) => number): number {
    return this.rows.obtain([row.states.map(valueFor), aliasOf(row)], () => this.aliases.add(row, valueFor));
  }

  private addEntry(record: number, state: number): number {
    if (state >= PLAIN_IDS) return NO_TABLE;
    const step = this.stepOf(record);
    const entry =
      step.form.kind === "select" ? this.numberOf(step.form.pick(state)) : this.rowOfRule(step, state);
    if (state >= this.records.values[record + LENGTH]!)
      this.lengthen(record, Math.min(PLAIN_IDS, 2 * state + 8));
    const { values } = this.records;
    values[values[record + LIST]! + state] = entry;
    return entry;
  }

  private rowOfRule(step: Step<unknown>, state: number): number {
    const row = this.tables.use((tables) => tables.row(step, state));
    return row.states.every((id) => id < PLAIN_IDS) ? this.numberOfRow(row, (id) => id - state) : NO_TABLE;
  }

  private lengthen(record: number, length: number): void {
    const list = this.records.take(length);
    const { values } = this.records;
    values.copyWithin(list, values[record + LIST]!, values[record + LIST]! + values[record + LENGTH]!);
    values[record + LIST] = list;
    values[record + LENGTH] = length;
  }
}
