import { wholes } from "../../../common/arrays.js";
import { sum } from "../../../common/statistics.js";
import type { Scenario } from "../../../experiment/model/experiment.js";
import { WIPED } from "../../../matchup/turns/unit-states.js";
import type { Effect } from "../../../systems/effect.js";
import { attackEvent } from "./attack-event.js";
import type { Attacks } from "./attacks.js";
import { type Army, BattleUnit, distanceBetween, type Point, SLACK } from "./battle-unit.js";
import type { BattleEvent } from "./events.js";
import type { MeanDamages } from "./mean-damage.js";
import type { Random } from "./random.js";
import { IN_COVER, type Stance } from "./stances.js";
import type { Status } from "./unit-type.js";
import type { UnitTypes } from "./unit-types.js";

export interface BattleTools {
  readonly types: UnitTypes;
  readonly attacks: Attacks;
  readonly random: Random;
  /** Is told all that happens. */
  readonly record?: (event: BattleEvent) => void;
}

export const objectivesOf = ({ objectives, width }: Scenario): Point[] =>
  Array.from({ length: objectives }, (_, index) => ({ x: (width * (index + 0.5)) / objectives, y: 0 }));

const knownObjectives = new WeakMap<Scenario, readonly Point[]>();

export const objectiveShareOf = ({ objectives, objectiveShare }: Scenario): number =>
  objectives > 0 ? objectiveShare : 0;

/** What one objective scores in one round. */
export const prizeOf = (scenario: Scenario): number =>
  objectiveShareOf(scenario) / Math.max(1, scenario.objectives * scenario.rounds);

/** The table during one battle, and what can happen on it. What a unit chooses to do is in policy.ts. */
export class Battlefield {
  readonly units: BattleUnit[] = [];
  /** Each side's living units. */
  readonly living: readonly [BattleUnit[], BattleUnit[]] = [[], []];
  readonly objectives: readonly Point[];
  readonly prize: number;
  /** The price of each army. */
  readonly points: [number, number] = [0, 0];
  readonly types: UnitTypes;
  readonly means: MeanDamages;
  readonly random: Random;
  readonly record: BattleTools["record"];
  /** The places, among its enemies, of those that the unit which is now acting may shoot at: the first `targetCount`. */
  readonly targets: number[];
  targetCount = 0;
  /** Counted from 0. */
  round = 0;
  readonly #attacks: Attacks;
  /** Each side's at each objective. */
  readonly #control: number[] = [];
  /** For each attacker and each target, where their mean damage lies. */
  readonly #pairs: number[];
  readonly #hasAuras: boolean;

  constructor(
    tools: BattleTools,
    readonly scenario: Scenario,
    armies: readonly [Army, Army],
  ) {
    this.types = tools.types;
    this.means = tools.types.means;
    this.random = tools.random;
    this.record = tools.record;
    this.#attacks = tools.attacks;
    if (!knownObjectives.has(scenario)) knownObjectives.set(scenario, objectivesOf(scenario));
    this.objectives = knownObjectives.get(scenario)!;
    this.prize = prizeOf(scenario);
    for (const _ of this.objectives) this.#control.push(0, 0);
    this.#deploy(0, armies[0]);
    this.#deploy(1, armies[1]);
    this.targets = wholes(this.units.length);
    this.#pairs = wholes(this.units.length ** 2);
    this.#findPairs(...this.living);
    this.#hasAuras = this.units.some(({ status }) => status.auras.length > 0);
  }

  #deploy(side: 0 | 1, army: Army): void {
    const { scenario, random } = this;
    for (const { points } of army) this.points[side] += sum(points);
    for (const { unit: bought, points } of army) {
      const unit = new BattleUnit(this.types.of(bought), points, side, this.units.length);
      unit.worth =
        ((1 - objectiveShareOf(scenario)) * sum(points)) / (unit.status.health * this.points[side]);
      unit.cover = this.drawCover();
      this.units.push(unit);
      this.living[side].push(unit);
      unit.x = random.uniform() * scenario.width;
      unit.y = ((side ? 1 : -1) * scenario.gap) / 2;
      this.recount(unit);
      this.#arrive(unit);
      this.record?.({
        kind: "deploy",
        unit: unit.index,
        at: { x: unit.x, y: unit.y },
        inCover: unit.cover === IN_COVER,
      });
    }
    // Of equally good targets the first is taken, and the order in the file must not decide which that is.
    random.shuffle(this.living[side]);
  }

  #findPairs(a: readonly BattleUnit[], b: readonly BattleUnit[]): void {
    const { means } = this;
    const { length } = this.units;
    for (let one = 0; one < a.length; one++) {
      const unit = a[one]!;
      for (let other = 0; other < b.length; other++) {
        const enemy = b[other]!;
        this.#pairs[unit.index * length + enemy.index] = means.of(unit.status.attacker, enemy.target);
        this.#pairs[enemy.index * length + unit.index] = means.of(enemy.status.attacker, unit.target);
      }
    }
  }

  pairOf(unit: BattleUnit, enemy: BattleUnit): number {
    return this.#pairs[unit.index * this.units.length + enemy.index]!;
  }

  enemiesOf(unit: BattleUnit): readonly BattleUnit[] {
    return this.living[1 - unit.side]!;
  }

  /** One side's control at an objective. */
  controlAt(objective: number, side: number): number {
    return this.#control[2 * objective + side]!;
  }

  drawCover(): Stance {
    return +this.random.chance(this.scenario.cover) * IN_COVER;
  }

  /** Must follow every change to a unit's status, or to whether it is shaken. */
  recount(unit: BattleUnit): void {
    const control = unit.isShaken ? 0 : unit.status.control;
    this.#addControl(unit, control - unit.control);
    unit.control = control;
    unit.strength = unit.status.strength;
    unit.health = unit.status.health;
  }

  #addControl({ side, objectives }: BattleUnit, control: number): void {
    for (let left = objectives; left !== 0; left &= left - 1)
      this.#control[2 * (31 - Math.clz32(left & -left)) + side]! += control;
  }

  /** Counts a unit that is not in melee at the objectives near its spot, and for the enemies on it. */
  #arrive(unit: BattleUnit): void {
    const { objectives } = this;
    const reach = this.scenario.hold + SLACK;
    this.#addControl(unit, 0 - unit.control);
    unit.objectives = 0;
    // Objectives lie along the centre line.
    if (Math.abs(unit.y) <= reach) {
      for (let index = 0; index < objectives.length; index++)
        unit.objectives |= +(distanceBetween(unit, objectives[index]!) <= reach) << index;
    }
    this.#addControl(unit, unit.control);
    this.#countFoes(unit, 1);
  }

  #countFoes(unit: BattleUnit, change: 1 | -1): void {
    const enemies = this.enemiesOf(unit);
    for (let index = 0; index < enemies.length; index++) {
      const enemy = enemies[index]!;
      if (enemy.x !== unit.x || enemy.y !== unit.y) continue;
      enemy.foes += change;
      unit.foes += change;
    }
  }

  move(unit: BattleUnit, how: "move" | "run" | "charge", x: number, y: number, cover: Stance): void {
    this.record?.({
      kind: "move",
      unit: unit.index,
      how,
      from: { x: unit.x, y: unit.y },
      to: { x, y },
      inCover: cover === IN_COVER,
    });
    // A move can end on an enemy's spot by chance, and a charge can follow it.
    if (unit.foes > 0) this.#countFoes(unit, -1);
    unit.cover = cover;
    unit.x = x;
    unit.y = y;
    this.#arrive(unit);
  }

  /** `distance` is 0 in melee. */
  attack(unit: BattleUnit, enemy: BattleUnit, stance: Stance, distance: number, isStrikeBack = false): void {
    const auras = this.#hasAuras ? this.#aurasFor(unit, enemy) : undefined;
    const after = this.#attacks.roll(unit, enemy, stance, distance, auras);
    if (!after) return;
    const own = this.#attacks.attackerStatus!;
    this.record?.(
      attackEvent(this.types.turns.experiment.system, [unit, own], [enemy, after], {
        stance,
        distance,
        isStrikeBack,
        auras,
      }),
    );
    if (after !== enemy.status) this.#suffer(enemy, after, unit);
    // What a unit loses by its own attack counts as destroyed by the enemy that it attacked.
    if (own !== unit.status) this.#suffer(unit, own, enemy);
  }

  #suffer(unit: BattleUnit, after: Status, by: BattleUnit): void {
    const before = unit.status;
    this.#hurt(unit, after, by);
    if (after.models > 0 && after.health < before.health && 2 * after.health <= unit.type.unhurt.health)
      this.#testMorale(unit, by);
  }

  #hurt(unit: BattleUnit, status: Status, by: BattleUnit): void {
    const lost = unit.lostAt(status);
    by.destroyed += lost - unit.lost;
    unit.lost = lost;
    unit.status = status;
    this.recount(unit);
    if (status.models > 0) return;
    unit.isAlive = false;
    if (unit.foes > 0) this.#countFoes(unit, -1);
    const living = this.living[unit.side];
    for (let index = living.indexOf(unit) + 1; index < living.length; index++)
      living[index - 1] = living[index]!;
    living.pop();
  }

  setShaken(unit: BattleUnit, isShaken: boolean): void {
    unit.isShaken = isShaken;
    this.recount(unit);
  }

  #testMorale(unit: BattleUnit, attacker: BattleUnit): void {
    const { morale } = this.scenario;
    if (morale === "none" || unit.status.morale === 1) return;
    const result = this.random.chance(unit.status.morale) ? "passed" : morale;
    this.record?.({ kind: "morale", unit: unit.index, result });
    if (result === "shaken") this.setShaken(unit, true);
    if (result === "flees") this.#hurt(unit, unit.type.statusOf(WIPED), attacker);
  }

  /** The auras of each side's other units that reach the one in this attack, in the file's order. */
  #aurasFor(attacker: BattleUnit, target: BattleUnit): Effect[] | undefined {
    const auras: Effect[] = [];
    for (const unit of [attacker, target]) {
      const role = unit === attacker ? "attacking" : "attacked";
      for (const friend of this.living[unit.side]) {
        for (const aura of friend.status.auras) {
          if (friend === unit || aura.while !== role || auras.includes(aura)) continue;
          if (distanceBetween(unit, friend) <= aura.reach + SLACK) auras.push(aura);
        }
      }
    }
    return auras.length > 0 ? auras.sort((a, b) => a.order - b.order) : undefined;
  }
}
