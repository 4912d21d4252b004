import { mapped } from "../../common/arrays.js";
import type { Step } from "../../dice/dice.js";
import { type Plan, unnamed } from "../plan.js";
import { Budget, TABLE_BUDGET, TablesTooLarge } from "../tables/budget.js";
import type { Row } from "../tables/row.js";
import type { Tables } from "../tables/tables.js";
import { columnBits } from "./alias.js";

/** The kernel keeps a state in 16 bits. */
const MOST_STATES = 65_536;
const MOST_BYTES = 96 * 2 ** 20;

/** One step's rows for the states that can meet it. */
export class CompiledStep {
  /** By the compiled plan's state numbers. */
  readonly rows: (Row | undefined)[] = [];
  /** How many bits of a random word pick a column. */
  bits = 1;
  /** Every event that it can mark. */
  events = 0;
  /** It can change a state or mark an event. */
  changesAnything = false;

  get bytes(): number {
    return this.changesAnything ? this.rows.length * (8 << this.bits) * (this.events === 0 ? 1 : 2) : 0;
  }
}

/** A plan as integers: states numbered from 0 in the order in which they are reached, and tables between them. */
export interface CompiledPlan<S> {
  readonly states: readonly S[];
  /** This plan's number for each state id of the tables. */
  readonly numbers: readonly number[];
  readonly distinctSteps: readonly CompiledStep[];
  /** The steps in the order played. */
  readonly program: readonly CompiledStep[];
}

class Compiler {
  readonly numbers: number[] = [];
  readonly ids: number[] = [];
  readonly distinctSteps = new Map<Step<unknown>, CompiledStep>();
  private readonly budget = new Budget(TABLE_BUDGET);
  /** The states that a trial can be in after the steps added so far. */
  private reach: number[];
  /** For each state, the last `turn` at which it was in `reach`. */
  private readonly reachedAt: number[] = [];
  private turn = 0;
  /** Set if the last step took no state out of `reach`: that step, and the states that it added. */
  private widening: { readonly compiled: CompiledStep; readonly added: number[] } | undefined;

  constructor(
    private readonly tables: Tables,
    start: unknown,
  ) {
    this.reach = [this.numberOf(tables.index.idOf(start))];
    this.reachedAt[0] = 0;
  }

  add(step: Step<unknown>): CompiledStep {
    const compiled = this.distinctSteps.get(step) ?? new CompiledStep();
    this.distinctSteps.set(step, compiled);
    const before = this.reach;
    // Many copies of one weapon come in a row: if the last kept all its states, only the new ones need a look.
    const again = this.widening?.compiled === compiled ? this.widening.added : undefined;
    const turn = again ? this.turn : ++this.turn;
    const reach = again ? before : [];
    const added: number[] = [];
    const table = this.tables.tableOf(step);
    for (const from of again ?? before) {
      const row = compiled.rows[from] ?? this.enter(compiled, from, table.row(this.ids[from]!));
      this.budget.spend(row.states.length);
      for (const id of row.states) {
        const next = this.numberOf(id);
        if (this.reachedAt[next] === turn) continue;
        if (again || this.reachedAt[next] !== turn - 1) added.push(next);
        this.reachedAt[next] = turn;
        reach.push(next);
      }
    }
    this.widening = again || reach.length - added.length === before.length ? { compiled, added } : undefined;
    this.reach = reach;
    return compiled;
  }

  private enter(compiled: CompiledStep, from: number, row: Row): Row {
    compiled.rows[from] = row;
    compiled.bits = Math.max(compiled.bits, columnBits(row.states.length));
    for (const marks of row.marks ?? []) compiled.events |= marks;
    compiled.changesAnything ||=
      compiled.events !== 0 || row.states.length > 1 || row.states[0] !== this.ids[from];
    return row;
  }

  private numberOf(id: number): number {
    let number = this.numbers[id];
    if (number === undefined) {
      number = this.ids.push(id) - 1;
      if (number === MOST_STATES) throw new TablesTooLarge();
      this.numbers[id] = number;
      this.reachedAt.push(-2);
    }
    return number;
  }
}

/** Builds the rows of every state that a plan can reach, or throws `TablesTooLarge`. */
export function compile<S>(plan: Plan<S>, tables: Tables): CompiledPlan<S> {
  const compiler = new Compiler(tables, plan.start);
  const played = mapped(plan.steps, (step) => compiler.add(unnamed(step) as Step<unknown>));
  const program: CompiledStep[] = [];
  for (const step of played) if (step.changesAnything) program.push(step);
  const distinctSteps: CompiledStep[] = [];
  let bytes = 0;
  for (const step of compiler.distinctSteps.values()) {
    if (step.changesAnything) distinctSteps.push(step);
    bytes += step.bytes;
  }
  if (bytes > MOST_BYTES) throw new TablesTooLarge();
  const states = mapped(compiler.ids, (id) => tables.index.stateOf(id) as S);
  return { states, numbers: compiler.numbers, distinctSteps, program };
}
