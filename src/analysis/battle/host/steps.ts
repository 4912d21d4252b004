import { obtain } from "../../../common/maps.js";
import { sum } from "../../../common/statistics.js";
import { ContentMap } from "../../../dice/content-map.js";
import type { Draw, Step } from "../../../dice/dice.js";
import type { RolledDice } from "../../../engines/dice/rolled-dice.js";
import { aliasOf, columnBits } from "../../../engines/monte-carlo/alias.js";
import { unnamed } from "../../../engines/plan.js";
import { PLAIN_IDS, type StateIndex } from "../../../engines/state-index.js";
import type { TableCache } from "../../../engines/tables/cache.js";
import type { Row } from "../../../engines/tables/row.js";
import type { Tables } from "../../../engines/tables/tables.js";
import * as records from "../kernel/records/steps.js";
import type { Kernel } from "./kernel.js";

/**
 * How a battle's steps are played. The ways use different random words, so the choice must follow from the file alone.
 *
 * - By `steps`: one draw for each, such as one copy of a weapon.
 * - By `rules`: a step's repeats and chains are played out, with one draw for each innermost rule, such as one shot.
 *   Those have few and small tables, which suits work in which a whole weapon seldom meets the same state twice. A state
 *   that is no small number has no table, and is played with the dice.
 * - By `dice`: every die is rolled.
 */
export type StepMethod = { readonly index: StateIndex } & (
  | { readonly by: "steps"; readonly tables: Tables }
  | { readonly by: "rules"; readonly tables: TableCache; dice: RolledDice }
  | { readonly by: "dice"; dice: RolledDice }
);

/** States from this id on have no tables. */
export const firstUntabled = ({ by }: StepMethod): number => (by === "rules" ? PLAIN_IDS : 2 ** 31 - 1);

export type Copies = readonly [step: Step<unknown>, copies: number];

/** About what a step takes, with its closure and its entry in a shared factory. */
const BYTES_A_STEP = 500;

/** Makes the kernel's records of a game's steps, and of their rows. */
export class HostSteps {
  private readonly steps: Step<unknown>[] = [];
  private readonly records = new Map<Step<unknown>, records.Step>();
  /** A row holds how far it moves the state, so most of a rule's states share one, and many rules too. */
  private readonly rows = new ContentMap<readonly number[], records.AliasRow>();
  private readonly ofTimes = new Map<Draw<number>, records.AliasRow>();

  constructor(
    private readonly kernel: Kernel,
    private readonly method: StepMethod,
  ) {}

  get bytes(): number {
    return BYTES_A_STEP * this.steps.length;
  }

  recordOf(named: Step<unknown>): records.Step {
    const step = unnamed(named);
    return obtain(this.records, step, () => {
      const kind = this.kindOf(step);
      const inner = step.form.kind === "chain" ? step.form.steps : [step];
      const first = kind === records.RUNS ? this.runsOf(inner.map((each) => [each, 1])) : null;
      return this.kernel.create.Step(kind, this.steps.push(step) - 1, first);
    });
  }

  /** The first of a list of new runs. They are made last, so as to lie together, next to the record that will hold them. */
  runsOf(all: readonly Copies[]): records.Run | null {
    const fields = all.map(([named, copies]) => {
      const step = unnamed(named);
      const { form } = step;
      if (this.method.by !== "rules" || form.kind !== "repeat")
        return [this.recordOf(step), copies, 1, null] as const;
      return typeof form.times === "number"
        ? ([this.recordOf(form.step), copies, Math.ceil(form.times), null] as const)
        : ([this.recordOf(form.step), copies, 0, this.rowOfTimes(form.times)] as const);
    });
    return fields.reduceRight<records.Run | null>(
      (next, [step, copies, count, times]) => this.kernel.create.Run(step, copies, count, times, next),
      null,
    );
  }

  row(number: number, state: number): records.AliasRow {
    const { method } = this;
    const step = this.steps[number]!;
    const row =
      method.by === "steps"
        ? method.tables.row(step, state)
        : this.ruleTables.use((tables) => tables.row(step, state));
    // Other ids follow from the order in which a thread met their states, so how far those move says nothing.
    const isPlain = state < PLAIN_IDS && row.states.every((id) => id < PLAIN_IDS);
    if (method.by === "rules" && !isPlain) return this.sharedRow([0, 0, 0]);
    const cells = cellsOf(row, (id) => id - state, isPlain);
    return method.by === "rules" ? this.sharedRow(cells) : this.kernel.list(cells);
  }

  pick(number: number, state: number): records.Step {
    const { form } = this.steps[number]!;
    return this.recordOf((form as typeof form & { kind: "select" }).pick(state));
  }

  roll(number: number, times: number, id: number): number {
    const { dice, index } = this.method as StepMethod & { dice: RolledDice };
    const step = this.steps[number]!;
    let state = index.stateOf(id);
    for (let left = times; left > 0; left--) {
      dice.beginTrial();
      state = dice.run(step, state);
    }
    return index.idOf(state);
  }

  private get ruleTables(): TableCache {
    return (this.method as StepMethod & { by: "rules" }).tables;
  }

  private kindOf({ form: { kind } }: Step<unknown>): number {
    const { by } = this.method;
    if (by !== "rules") return by === "dice" ? records.ROLLED : records.TABLED;
    if (kind === "chain" || kind === "repeat") return records.RUNS;
    return kind === "select" ? records.SELECT : records.TABLED;
  }

  private rowOfTimes(times: Draw<number>): records.AliasRow {
    return obtain(this.ofTimes, times, () =>
      this.sharedRow(
        this.ruleTables.use((tables) =>
          cellsOf(tables.drawRow(times), (id) => Math.ceil(tables.index.stateOf(id) as number), true),
        ),
      ),
    );
  }

  private sharedRow(cells: readonly number[]): records.AliasRow {
    return this.rows.obtain(cells, () => this.kernel.list(cells));
  }
}

/** A row as an `AliasRow` holds it, with a value for the id of each of its states. */
function cellsOf(row: Row, valueFor: (id: number) => number, countsLuck: boolean): number[] {
  const { states, chances } = row;
  const alias = aliasOf(row);
  const values = states.map(valueFor);
  // Larger values would not fit the kernel's whole numbers.
  const factor = countsLuck && values.every((value) => Math.abs(value) < PLAIN_IDS) ? records.LUCK_UNIT : 0;
  const mean = sum(values.map((value, cell) => chances[cell]! * value)) / sum(chances);
  const cells = [32 - columnBits(states.length), factor, Math.round(factor * mean) | 0];
  for (let entry = 0; entry < alias.length; entry++)
    cells.push(entry % 3 === 0 ? alias[entry]! : values[alias[entry]!]!);
  return cells;
}
