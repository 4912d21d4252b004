import { mapped } from "../common/arrays.js";
import type { Outcomes, Plan } from "./plan.js";
import { advance } from "./tables/advance.js";
import { Budget } from "./tables/budget.js";
import { certain } from "./tables/row.js";
import type { Tables } from "./tables/tables.js";
import { addMarks, zeros } from "./vocabulary.js";

/** The most cells that pushing one matchup's distribution may multiply: a second or two. */
export const PUSH_BUDGET = 200_000_000;

export interface ExactOutcomes<S> extends Outcomes<S> {
  /** The mean count of each stage, if the tables are counting. */
  readonly counts: readonly number[] | undefined;
}

/** Pushes the whole distribution through a plan. Past either budget it throws `TablesTooLarge`. */
export function solve<S>(plan: Plan<S>, tables: Tables, pushBudget = PUSH_BUDGET): ExactOutcomes<S> {
  const budget = new Budget(pushBudget);
  let row = certain(tables.index.idOf(plan.start));
  for (const step of plan.steps) row = advance(tables, row, step, budget);
  const { chances, marks, counts } = row;
  const events = zeros(tables.vocabulary.events.length);
  if (marks) for (let cell = 0; cell < marks.length; cell++) addMarks(events, marks[cell]!, chances[cell]!);
  return {
    states: mapped(row.states, (id) => tables.index.stateOf(id) as S),
    weights: chances,
    events,
    counts,
  };
}
