import { SLACK } from "../../../analysis/battle/kernel/distances.js";
import type { BattleEvent } from "../../../analysis/battle/play/events.js";
import { distanceBetween, type Point } from "../../../analysis/battle/play/table.js";
import type { Replay } from "../../../analysis/battle/results.js";
import { sum } from "../../../common/statistics.js";
import type { SideKey } from "../wording.js";

export type EventOf<Kind extends BattleEvent["kind"]> = Extract<BattleEvent, { kind: Kind }>;

export type Losses = NonNullable<EventOf<"attack">["attacker"]>;

/** One unit at some moment of a replay. */
export interface UnitState {
  /** Its place in the replay's list. */
  readonly index: number;
  readonly name: string;
  readonly side: SideKey;
  readonly at: Point;
  readonly points: number;
  readonly modelsAtFirst: number;
  readonly models: number;
  /** The health that it has left and had at first. Both are unknown until it is attacked. */
  readonly health?: { readonly left: number; readonly full: number };
  /** The points that it has lost. */
  readonly lost: number;
  readonly isShaken: boolean;
  readonly hasFled: boolean;
}

export const isOnTable = ({ models, hasFled }: UnitState): boolean => models > 0 && !hasFled;

/** Follows a replay's events, to know where every unit is and what it has left. */
export class TableState {
  readonly units: UnitState[];
  /** For each round that has ended, the side that scored each objective. */
  readonly scored: (SideKey | null)[][] = [];

  constructor(readonly replay: Replay) {
    this.units = replay.units.map(({ name, side, points, models }, index) => ({
      index,
      name,
      side,
      points,
      models,
      modelsAtFirst: models,
      at: { x: 0, y: 0 },
      lost: 0,
      isShaken: false,
      hasFled: false,
    }));
  }

  unit(index: number): UnitState {
    return this.units[index] as UnitState;
  }

  #change(index: number, change: Partial<UnitState>): void {
    this.units[index] = { ...this.unit(index), ...change };
  }

  apply(event: BattleEvent): void {
    if (event.kind === "deploy") this.#change(event.unit, { at: event.at });
    if (event.kind === "move") this.#change(event.unit, { at: event.to });
    if (event.kind === "recover") this.#change(event.unit, { isShaken: false });
    if (event.kind === "morale" && event.result === "shaken") this.#change(event.unit, { isShaken: true });
    if (event.kind === "morale" && event.result === "flees")
      this.#change(event.unit, { hasFled: true, lost: this.replay.units[event.unit]?.lost });
    if (event.kind === "score") this.scored.push(event.objectives.map(({ holder }) => holder));
    if (event.kind === "attack") {
      this.#hurt(event.target, event);
      if (event.attacker) this.#hurt(event.unit, event.attacker);
    }
  }

  #hurt(index: number, { models, health, damage, lost }: Losses): void {
    const full = this.unit(index).health?.full ?? health + damage;
    this.#change(index, { models, lost, health: { left: health, full } });
  }

  /** A side's score so far. Kills score in proportion to the points destroyed. */
  scoreOf(side: SideKey): Replay["score"][SideKey] {
    const { units, table, score } = this.replay;
    const destroyedIn = (all: readonly Pick<UnitState, "side" | "lost">[]): number =>
      sum(all.map((unit) => (unit.side === side ? 0 : unit.lost)));
    return {
      fromObjectives: table.prize * this.scored.flat().filter((holder) => holder === side).length,
      fromKills: (score[side].fromKills * destroyedIn(this.units)) / (destroyedIn(units) || 1),
    };
  }

  distanceTo(objective: number, { at }: UnitState): number {
    return distanceBetween(at, this.replay.objectives[objective] as Point);
  }

  #countsFor(objective: number, unit: UnitState): boolean {
    return isOnTable(unit) && this.distanceTo(objective, unit) <= this.replay.table.hold + SLACK;
  }

  /** The units that are near enough to count for an objective. */
  near(objective: number): UnitState[] {
    return this.units.filter((unit) => this.#countsFor(objective, unit));
  }

  objectivesNear(unit: UnitState): number[] {
    return [...this.replay.objectives.keys()].filter((objective) => this.#countsFor(objective, unit));
  }

  /** The enemies that a unit is in melee with. */
  foesOf({ side, at }: UnitState): UnitState[] {
    return this.units.filter(
      (other) => other.side !== side && isOnTable(other) && other.at.x === at.x && other.at.y === at.y,
    );
  }
}
