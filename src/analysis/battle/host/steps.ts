import { obtain } from "../../../common/maps.js";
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

/** About what a step takes, with its closure and its entry in a shared factory. */
const BYTES_A_STEP = 500;

/** Makes the kernel's records of a game's steps, and of their rows. */
export class HostSteps {
  private readonly steps: Step<unknown>[] = [];
  private readonly records = new Map<Step<unknown>, records.Step>();
  /** A row holds how far it moves the state, so most of a rule's states share one, and many rules too. */
  private readonly rows = new ContentMap<readonly number[], records.AliasRow>();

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
      const [kind, inner, count = 0, times = null] = this.fieldsOf(step);
      const list = inner ? this.kernel.list(inner.map((each) => this.recordOf(each))) : null;
      return this.kernel.create.Step(kind, this.steps.push(step) - 1, list, count, times);
    });
  }

  row(number: number, state: number): records.AliasRow {
    const { method } = this;
    const step = this.steps[number]!;
    const moved = (id: number): number => id - state;
    if (method.by === "steps") return this.kernel.list(cellsOf(method.tables.row(step, state), moved));
    const row = this.ruleTables.use((tables) => tables.row(step, state));
    return this.sharedRow(row.states.every((id) => id < PLAIN_IDS) ? cellsOf(row, moved) : [0]);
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

  private fieldsOf({
    form,
  }: Step<unknown>): [
    kind: number,
    inner?: readonly Step<unknown>[],
    count?: number,
    times?: records.AliasRow,
  ] {
    const { by } = this.method;
    if (by !== "rules") return [by === "dice" ? records.ROLLED : records.TABLED];
    if (form.kind === "chain") return [records.CHAIN, form.steps, form.steps.length];
    if (form.kind !== "repeat") return [form.kind === "select" ? records.SELECT : records.TABLED];
    return typeof form.times === "number"
      ? [records.REPEAT, [form.step], Math.ceil(form.times)]
      : [records.REPEAT, [form.step], 0, this.rowOfTimes(form.times)];
  }

  private rowOfTimes(times: Draw<number>): records.AliasRow {
    return this.sharedRow(
      this.ruleTables.use((tables) =>
        cellsOf(tables.drawRow(times), (id) => Math.ceil(tables.index.stateOf(id) as number)),
      ),
    );
  }

  private sharedRow(cells: readonly number[]): records.AliasRow {
    return this.rows.obtain(cells, () => this.kernel.list(cells));
  }
}

/** A row as an `AliasRow` holds it, with a value for the id of each of its states. */
function cellsOf(row: Row, valueFor: (id: number) => number): number[] {
  const alias = aliasOf(row);
  const cells = [32 - columnBits(row.states.length)];
  for (let entry = 0; entry < alias.length; entry++)
    cells.push(entry % 3 === 0 ? alias[entry]! : valueFor(row.states[alias[entry]!]!));
  return cells;
}
