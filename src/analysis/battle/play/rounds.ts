import type { Scenario } from "../../../experiment/model/experiment.js";
import type { Army, BattleUnit } from "./battle-unit.js";
import { Battlefield, type BattleTools, objectiveShareOf } from "./battlefield.js";
import { activate } from "./policy.js";

/** How one battle ended. Each pair has side A's figure and then side B's. */
export interface BattleOutcome {
  /** A's score less B's, from -1 to 1. */
  readonly margin: number;
  /** The score from objectives. */
  readonly held: readonly [number, number];
  /** The score from the enemy's points destroyed. */
  readonly destroyed: readonly [number, number];
  /** The price of each army. */
  readonly points: readonly [number, number];
  /** In the order of the armies, A's first. */
  readonly units: readonly Readonly<Pick<BattleUnit, "side" | "destroyed" | "lost" | "held" | "isAlive">>[];
}

/** A margin nearer to 0 than this is rounding, and so a draw. */
const DRAW = 1e-9;

export const winnerOf = ({ margin }: Pick<BattleOutcome, "margin">): "a" | "b" | null =>
  margin > DRAW ? "a" : margin < -DRAW ? "b" : null;

/** What wears off as a round begins, in a game that has such a thing. */
function recover(field: Battlefield): void {
  const { system } = field.types.turns.experiment;
  if (!system.recover) return;
  for (const unit of field.living.flat()) {
    unit.status = unit.type.statusOf(unit.type.asTarget.states.recovered(unit.status.state, system));
    field.recount(unit);
  }
}

function orderOfPlay({ living, random, scenario }: Battlefield, first: 0 | 1): BattleUnit[] {
  if (scenario.turns === "units") return random.shuffle([...living[0], ...living[1]]);
  return random.shuffle([...living[first]]).concat(random.shuffle([...living[1 - first]!]));
}

function playRound(field: Battlefield, order: readonly BattleUnit[]): void {
  for (let turn = 0; turn < order.length; turn++) if (order[turn]!.isAlive) activate(field, order[turn]!);
}

/** Each objective's prize goes to the side with more control there, and is shared among its units by their control. */
function scoreObjectives(field: Battlefield): void {
  for (let index = 0; index < field.objectives.length; index++) {
    const a = field.controlAt(index, 0);
    const b = field.controlAt(index, 1);
    if (a === b) continue;
    for (const unit of field.living[a > b ? 0 : 1])
      if ((unit.objectives >> index) & 1) unit.held += (field.prize * unit.control) / Math.max(a, b);
  }
  field.record?.({
    kind: "score",
    objectives: field.objectives.map((_, index) => {
      const [a, b] = [field.controlAt(index, 0), field.controlAt(index, 1)];
      return { a, b, holder: a === b ? null : a > b ? "a" : "b" };
    }),
  });
}

function outcomeOf({ units, points, scenario }: Battlefield): BattleOutcome {
  const held: [number, number] = [0, 0];
  const destroyed: [number, number] = [0, 0];
  for (const unit of units) {
    held[unit.side] += unit.held;
    destroyed[unit.side] += ((1 - objectiveShareOf(scenario)) * unit.destroyed) / points[1 - unit.side]!;
  }
  return { margin: held[0] - held[1] + destroyed[0] - destroyed[1], held, destroyed, points, units };
}

/** Plays one battle from deployment to the score. Each army needs a unit, and a price above 0. */
export function playBattle(tools: BattleTools, scenario: Scenario, a: Army, b: Army): BattleOutcome {
  const field = new Battlefield(tools, scenario, [a, b]);
  const first = scenario.turns === "armies" && field.random.chance(0.5) ? 1 : 0;
  for (; field.round < scenario.rounds; field.round++) {
    field.record?.({ kind: "round", round: field.round + 1 });
    if (field.round > 0) recover(field);
    playRound(field, orderOfPlay(field, first));
    scoreObjectives(field);
  }
  return outcomeOf(field);
}
