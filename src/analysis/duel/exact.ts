import { WordPool } from "../../engines/random/word-pool.js";
import { TableStepper } from "../../engines/steppers/table-stepper.js";
import { advance } from "../../engines/tables/advance.js";
import { Budget, TablesTooLarge } from "../../engines/tables/budget.js";
import { certain } from "../../engines/tables/row.js";
import { Tables } from "../../engines/tables/tables.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { engineCacheOf } from "../../matchup/plans.js";
import { Arena, obtain, type Slot } from "./arena.js";
import { Bout, KINDS } from "./bout.js";
import { addEnding, type Endings, noEndings } from "./endings.js";
import type { Pairing, Setup } from "./setups.js";
import { type Exit, NO_MEMORY, type Turn } from "./strike.js";
import { WIPED } from "./unit-states.js";

/** A unit's status is its condition times this, plus its memory. */
const MEMORIES = 4096;
/** Moving one cell of the joint distribution takes about as long as multiplying this many cells of a table. */
const JOINT_CELL = 4;
/** Keeps the memory to about that of the tables. */
const MOST_JOINT_CELLS = 400_000;

const statusOf = (condition: number, memory: number): number => condition * MEMORIES + memory;
const conditionOf = (status: number): number => Math.floor(status / MEMORIES);

/** The chance of each pair of statuses, by side A's and then by side B's. */
class Joint {
  private readonly rows = new Map<number, Map<number, { chance: number }>>();
  private cells = 0;

  add(a: number, b: number, chance: number): void {
    const row = obtain(this.rows, a, newRow);
    const cell = row.get(b);
    if (cell) cell.chance += chance;
    else if (++this.cells > MOST_JOINT_CELLS) throw new TablesTooLarge();
    else row.set(b, { chance });
  }

  each(visit: (a: number, b: number, chance: number) => void): void {
    for (const [a, row] of this.rows) for (const [b, { chance }] of row) visit(a, b, chance);
  }
}

const newRow = () => new Map<number, { chance: number }>();

type Spread = readonly (Exit & { readonly chance: number })[];

class Solver {
  readonly arena: Arena<TableStepper>;
  private readonly spreads = new Map<Turn, Map<number, Spread>>();

  constructor(
    experiment: Experiment,
    private readonly budget: Budget,
  ) {
    const tables = new Tables(engineCacheOf(experiment.system).vocabulary);
    this.arena = new Arena(experiment, new TableStepper(tables, new WordPool()));
  }

  solve(bout: Bout): Endings {
    const { musters, openings, system, setup, pairing } = bout;
    const endings = noEndings(setup, pairing.rounds);
    const alive = (unit: number, status: number): number =>
      musters[unit]!.conditions[conditionOf(status)]!.alive;
    const recovered = (unit: number, status: number): number =>
      statusOf(musters[unit]!.recovered(conditionOf(status), system), status % MEMORIES);
    let joint = new Joint();
    joint.add(statusOf(openings[0]!, NO_MEMORY), statusOf(openings[1]!, NO_MEMORY), 1);
    for (let round = 1; round <= pairing.rounds; round++) {
      const after = this.playRound(bout, round - 1, joint);
      joint = new Joint();
      after.each((a, b, chance) => {
        if (round === pairing.rounds || conditionOf(a) === WIPED || conditionOf(b) === WIPED) {
          addEnding(endings, round, alive(0, a), alive(1, b), chance);
        } else {
          joint.add(recovered(0, a), recovered(1, b), chance);
        }
      });
    }
    return endings;
  }

  private playRound(bout: Bout, round: number, joint: Joint): Joint {
    const slots = bout.slotsOf(round);
    const [kindA, kindB] = bout.kinds as [number, number];
    const turnOfA = (from: Joint, to: Joint): Joint =>
      this.push(slots[kindA * KINDS + kindB]!, true, from, to);
    const turnOfB = (from: Joint, to: Joint): Joint =>
      this.push(slots[kindB * KINDS + kindA]!, false, from, to);
    const leaderOf = bout.leadersOf(round);
    const led = { a: new Joint(), b: new Joint() };
    joint.each((a, b, chance) => {
      const leader = leaderOf(0, conditionOf(a), 1, conditionOf(b));
      if (leader !== "random") return led[leader].add(a, b, chance);
      led.a.add(a, b, chance / 2);
      led.b.add(a, b, chance / 2);
    });
    const after = turnOfB(turnOfA(led.a, new Joint()), new Joint());
    return turnOfA(turnOfB(led.b, new Joint()), after);
  }

  private push(slot: Slot, byA: boolean, from: Joint, to: Joint): Joint {
    from.each((a, b, chance) => {
      const [actor, target] = byA ? [a, b] : [b, a];
      if (conditionOf(actor) === WIPED) return to.add(a, b, chance);
      const turn = slot(conditionOf(actor));
      const spread = this.spreadOf(turn, turn.strike.entry(conditionOf(target), actor % MEMORIES));
      this.budget.spend(spread.length * JOINT_CELL);
      for (const exit of spread) {
        const actorAfter = statusOf(conditionOf(actor), exit.memory);
        const targetAfter = statusOf(exit.condition, target % MEMORIES);
        if (byA) to.add(actorAfter, targetAfter, chance * exit.chance);
        else to.add(targetAfter, actorAfter, chance * exit.chance);
      }
    });
    return to;
  }

  private spreadOf(turn: Turn, start: number): Spread {
    const known = obtain(this.spreads, turn, () => new Map<number, Spread>());
    return obtain(known, start, () => {
      const { stepper, memories } = this.arena;
      let row = certain(stepper.ids[start]!);
      for (const step of turn.program.steps) row = advance(stepper.tables, row, step, this.budget);
      const merged = new Joint();
      for (const [cell, id] of row.states.entries()) {
        const { condition, memory } = turn.strike.exit(stepper.numberOfId(id));
        merged.add(memory, condition, row.chances[cell]!);
      }
      if (memories.list.length > MEMORIES) throw new TablesTooLarge();
      const spread: Spread[number][] = [];
      merged.each((memory, condition, chance) => spread.push({ condition, memory, chance }));
      return spread;
    });
  }
}

/**
 * The chances of each setup's endings, found by pushing both units' joint distribution through the rounds.
 * Each side must be one unit. It throws `TablesTooLarge` past `limit`.
 */
export function solveDuel(
  experiment: Experiment,
  pairing: Pairing,
  setups: readonly Setup[],
  limit: number,
): Endings[] {
  const solver = new Solver(experiment, new Budget(limit));
  return setups.map((setup) => solver.solve(new Bout(solver.arena, pairing, setup)));
}
