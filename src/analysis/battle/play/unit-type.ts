import { sum } from "../../../common/statistics.js";
import type { Draw } from "../../../dice/dice.js";
import { shared } from "../../../dice/shared.js";
import { step } from "../../../dice/steps.js";
import { DEFAULT_CONTROL } from "../../../experiment/model/battle-profile.js";
import { applyEffects, livingParts } from "../../../experiment/model/effects/apply.js";
import { engage } from "../../../experiment/model/engage.js";
import { survey } from "../../../matchup/plans.js";
import { SurvivorCache, WIPED } from "../../../matchup/turns/unit-states.js";
import type { Effect } from "../../../systems/effect.js";
import { modelsIn, type Part, type Unit } from "../../../systems/unit.js";
import type { BattleTurns } from "./battle-turns.js";
import type { Attacker, Target } from "./roles.js";

/** What a unit is like after some wounds. */
export interface Status {
  /** Its number among the unit's states. */
  readonly state: number;
  readonly survivors: Unit;
  readonly attacker: Attacker;
  readonly models: number;
  /** The share of its models that live. */
  readonly strength: number;
  /** The health that it has left. */
  readonly health: number;
  /** The share of its health that each part has lost. */
  readonly lost: readonly number[];
  /** The living models of each part, once it has lost one. The same numbers are always the same list. */
  readonly livingModels: readonly number[] | undefined;
  /** The same, with every part that lives at its full size, once it has lost a whole part. */
  readonly livingParts: readonly number[] | undefined;
  /** Where its game `harmsByPart`: the health lost by each part behind the first that lives, if any. */
  readonly lostBehind: readonly number[] | undefined;
  /** Its value for each of the game's counters; absent where all are 0. */
  readonly counters: readonly number[] | undefined;
  readonly control: number;
  readonly move: number;
  /** How far it goes in all when a run is a matter of more moves. */
  readonly runningMove: number;
  /** The chance that it passes a morale test. */
  readonly morale: number;
  /** The effects of its living models that reach friends nearby. */
  readonly auras: readonly (Effect & { readonly reach: number })[];
}

const passing = shared((test: Draw<boolean>) => step<boolean>((_, dice) => dice.draw(test)));

const least = (values: readonly number[]): number => (values.length > 0 ? Math.min(...values) : 0);

const isAura = (effect: Effect): effect is Status["auras"][number] => typeof effect.reach === "number";

/** A unit as it was bought. All the units of one type share what has been worked out for it. */
export class UnitType {
  readonly asTarget: Target;
  readonly unhurt: Status;
  readonly #statuses: Status[] = [];
  readonly #survivors: SurvivorCache;

  constructor(
    private readonly turns: BattleTurns,
    readonly unit: Unit,
  ) {
    // A game gives a unit's health only as part of an attack on it.
    const matchup = turns.matchupOf({ attacker: unit, move: 0, target: unit, stance: 0 });
    const attack = engage(applyEffects(matchup, []).matchup, []);
    this.asTarget = turns.roles.targetOf(unit, attack.health, attack.wounds(attack.start()));
    this.#survivors = new SurvivorCache(unit);
    this.unhurt = this.statusOf(this.asTarget.unhurt);
  }

  statusOf(state: number): Status {
    return this.#statuses[state] ?? this.#addStatus(state);
  }

  #addStatus(state: number): Status {
    this.#statuses[state] = this.#makeStatus(state);
    return this.#statuses[state];
  }

  #makeStatus(state: number): Status {
    const { rules, situation } = this.turns;
    const { parts } = this.unit;
    const { health, list } = this.asTarget.states;
    const { survivors: left, alive, wounds, lostBehind } = list[state]!;
    const counts = left.parts.map(({ models }) => models);
    const { roles } = this.turns;
    const survivors = this.#survivors.survivors(
      counts,
      wounds.levels && left.parts.map(({ levels }) => levels!),
    );
    const living = survivors.parts.filter(({ models }) => models > 0);
    const full = parts.map(({ models }, part) => models * health[part]!);
    let model = 0;
    const lost = parts.map(({ models }, part) => {
      const own = wounds.lost.slice(model, model + models);
      model += models;
      return state === WIPED ? full[part]! : sum(own.map((taken) => Math.min(taken, health[part]!)));
    });
    const moveOf = ({ inBattle }: Part): number => {
      const move = inBattle?.move ?? rules.move;
      return rules.moveIn?.(move, situation.profile) ?? move;
    };
    const move = least(living.map(moveOf));
    return {
      state,
      survivors,
      attacker: roles.attackerOf(survivors, move),
      models: alive,
      strength: alive / modelsIn(this.unit),
      health: sum(full) - sum(lost),
      lost: lost.map((taken, part) => taken / full[part]!),
      livingModels: alive < modelsIn(this.unit) ? roles.listOf(counts) : undefined,
      livingParts: counts.includes(0) ? roles.listOf(livingParts(this.unit, counts)) : undefined,
      lostBehind: this.turns.experiment.system.harmsByPart
        ? lostBehind && roles.listOf(lostBehind)
        : undefined,
      counters: wounds.counters,
      control: sum(living.map(({ models, inBattle }) => models * (inBattle?.control ?? DEFAULT_CONTROL))),
      move,
      runningMove: least(
        living.map((part) => moveOf(part) * Math.max(1, rules.movesInARun?.(part.profile) ?? 2)),
      ),
      morale: this.#moraleOf(living),
      auras: [...new Set(living.flatMap(({ effects = [] }) => effects.filter(isAura)))],
    };
  }

  /** A unit of parts takes the best test that a living part states. */
  #moraleOf(living: readonly Part[]): number {
    const stated = living.flatMap(({ inBattle }) => inBattle?.moraleTest?.chance ?? []);
    if (stated.length > 0) return Math.max(...stated);
    const { rules, situation, experiment } = this.turns;
    const last = living.at(-1);
    const test = last && rules.moraleTest?.(last.profile, situation.profile, experiment.system.sequence);
    if (!test) return 1;
    const { states, weights } = survey(experiment.system, { start: false, steps: [passing(test)] }, false);
    return sum(states.map((passed, index) => (passed ? weights[index]! : 0)));
  }
}
