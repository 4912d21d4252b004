import { obtain } from "../../../common/maps.js";
import { WordPool } from "../../../engines/random/word-pool.js";
import { TableStepper } from "../../../engines/steppers/table-stepper.js";
import { advance } from "../../../engines/tables/advance.js";
import { Budget, TablesTooLarge } from "../../../engines/tables/budget.js";
import { certain } from "../../../engines/tables/row.js";
import { Tables } from "../../../engines/tables/tables.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import { engineCacheOf } from "../../../matchup/plans.js";
import { afterBoth } from "../../../matchup/turns/both-at-once.js";
import { type Turn, turnAgainst } from "../../../matchup/turns/cached-attack.js";
import { NO_MEMORY } from "../../../matchup/turns/turn-states.js";
import { WIPED } from "../../../matchup/turns/unit-states.js";
import type { TurnEnd } from "../../../matchup/turns/whole-turns.js";
import type { Pairing, Setup } from "../setups.js";
import { DuelCache, type TurnLookup } from "./cache.js";
import { Deployment, KINDS } from "./deployment.js";
import { addEnding, type Endings, noEndings } from "./endings.js";

/** A unit's status is its state and its memory in one number: `unitState * MEMORIES + memory`. */
const MEMORIES = 4096;
/** Moving one cell of the joint distribution takes about as long as multiplying this many cells of a table. */
const JOINT_CELL = 4;
/** Keeps a joint distribution to about the size of the tables. */
const MOST_JOINT_CELLS = 400_000;

const statusOf = (unitState: number, memory: number): number => unitState * MEMORIES + memory;
const unitStateOf = (status: number): number => Math.floor(status / MEMORIES);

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

type TurnDistribution = readonly (TurnEnd & { readonly chance: number })[];

class Solver {
  readonly cache: DuelCache<TableStepper>;
  private readonly distributions = new Map<Turn, Map<number, TurnDistribution>>();

  constructor(
    experiment: Experiment,
    private readonly budget: Budget,
  ) {
    const tables = new Tables(engineCacheOf(experiment.system).vocabulary);
    this.cache = new DuelCache(experiment, new TableStepper(tables, new WordPool()));
  }

  solve(deployment: Deployment): Endings {
    const { units, startingStates, system, setup, pairing } = deployment;
    const endings = noEndings(setup, pairing.rounds);
    const alive = (unit: number, status: number): number => units[unit]!.list[unitStateOf(status)]!.alive;
    const recovered = (unit: number, status: number): number =>
      statusOf(units[unit]!.recovered(unitStateOf(status), system), status % MEMORIES);
    let joint = new Joint();
    joint.add(statusOf(startingStates[0]!, NO_MEMORY), statusOf(startingStates[1]!, NO_MEMORY), 1);
    for (let round = 1; round <= pairing.rounds; round++) {
      const after = this.playRound(deployment, round - 1, joint);
      joint = new Joint();
      after.each((a, b, chance) => {
        if (round === pairing.rounds || unitStateOf(a) === WIPED || unitStateOf(b) === WIPED) {
          addEnding(endings, round, alive(0, a), alive(1, b), chance);
        } else {
          joint.add(recovered(0, a), recovered(1, b), chance);
        }
      });
    }
    return endings;
  }

  private playRound(deployment: Deployment, round: number, joint: Joint): Joint {
    const turnLookups = deployment.turnLookupsOf(round);
    const [kindA, kindB] = deployment.kinds as [number, number];
    if (deployment.setup.first === "both")
      return this.pushBoth(
        deployment,
        turnLookups[kindA * KINDS + kindB]!,
        turnLookups[kindB * KINDS + kindA]!,
        joint,
      );
    const turnOfA = (from: Joint, to: Joint): Joint =>
      this.push(turnLookups[kindA * KINDS + kindB]!, true, from, to);
    const turnOfB = (from: Joint, to: Joint): Joint =>
      this.push(turnLookups[kindB * KINDS + kindA]!, false, from, to);
    const firstSideOf = deployment.firstSideIn(round);
    const byFirstSide = { a: new Joint(), b: new Joint() };
    joint.each((a, b, chance) => {
      const firstSide = firstSideOf(0, unitStateOf(a), 1, unitStateOf(b));
      if (firstSide === "a" || firstSide === "b") return byFirstSide[firstSide].add(a, b, chance);
      byFirstSide.a.add(a, b, chance / 2);
      byFirstSide.b.add(a, b, chance / 2);
    });
    const after = turnOfB(turnOfA(byFirstSide.a, new Joint()), new Joint());
    return turnOfA(turnOfB(byFirstSide.b, new Joint()), after);
  }

  private push(turnLookup: TurnLookup, byA: boolean, from: Joint, to: Joint): Joint {
    from.each((a, b, chance) => {
      const [actor, target] = byA ? [a, b] : [b, a];
      if (unitStateOf(actor) === WIPED || unitStateOf(target) === WIPED) return to.add(a, b, chance);
      const distribution = this.endsOfTurn(turnLookup, actor, target);
      this.budget.spend(distribution.length * JOINT_CELL);
      for (const result of distribution) {
        const actorAfter = statusOf(result.own ?? unitStateOf(actor), result.memory);
        const targetAfter = statusOf(result.unitState, target % MEMORIES);
        if (byA) to.add(actorAfter, targetAfter, chance * result.chance);
        else to.add(targetAfter, actorAfter, chance * result.chance);
      }
    });
    return to;
  }

  private pushBoth({ system, units }: Deployment, ofA: TurnLookup, ofB: TurnLookup, from: Joint): Joint {
    const to = new Joint();
    const after = (unit: number, status: number, own: TurnEnd, enemy: TurnEnd): number => {
      const start = unitStateOf(status);
      return statusOf(afterBoth(system, units[unit]!, start, enemy.unitState, own.own ?? start), own.memory);
    };
    from.each((a, b, chance) => {
      const [endsOfA, endsOfB] = [this.endsOfTurn(ofA, a, b), this.endsOfTurn(ofB, b, a)];
      this.budget.spend(endsOfA.length * endsOfB.length * JOINT_CELL);
      for (const byA of endsOfA)
        for (const byB of endsOfB)
          to.add(after(0, a, byA, byB), after(1, b, byB, byA), chance * byA.chance * byB.chance);
    });
    return to;
  }

  private endsOfTurn(turnLookup: TurnLookup, actor: number, target: number): TurnDistribution {
    const turn = turnAgainst(turnLookup(unitStateOf(actor)), unitStateOf(target));
    return this.distributionOf(turn, turn.cached.startStateOf(unitStateOf(target), actor % MEMORIES));
  }

  private distributionOf(turn: Turn, start: number): TurnDistribution {
    const known = obtain(this.distributions, turn, () => new Map<number, TurnDistribution>());
    return obtain(known, start, () => {
      const { stepper, memories } = this.cache;
      let row = certain(stepper.ids[start]!);
      for (const step of turn.program.steps) row = advance(stepper.tables, row, step, this.budget);
      const merged = new Joint();
      for (const [cell, id] of row.states.entries()) {
        const finalState = stepper.numberOfId(id);
        const { unitState, memory } = turn.cached.resultOf(finalState);
        merged.add(
          statusOf(turn.cached.attackerAfter(finalState) ?? 0, memory),
          unitState,
          row.chances[cell]!,
        );
      }
      if (memories.list.length > MEMORIES) throw new TablesTooLarge();
      const distribution: TurnDistribution[number][] = [];
      merged.each((actor, unitState, chance) => {
        const own = turn.cached.attacker && unitStateOf(actor);
        distribution.push({ unitState, memory: actor % MEMORIES, own, chance });
      });
      return distribution;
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
  return setups.map((setup) => solver.solve(new Deployment(solver.cache, pairing, setup)));
}
