import { obtain } from "../../../common/maps.js";
import { ContentMap } from "../../../dice/content-map.js";
import { defencesOf } from "../../../experiment/model/effects/defences.js";
import { SurvivorCache, UnitStates } from "../../../matchup/turns/unit-states.js";
import type { Wounds } from "../../../systems/attack.js";
import type { BattleRules } from "../../../systems/battle-rules.js";
import { BUILT_IN_SYSTEMS } from "../../../systems/built-in.js";
import { CUSTOM } from "../../../systems/custom/index.js";
import type { Effect } from "../../../systems/effect.js";
import type { System } from "../../../systems/system.js";
import { modelsIn, type Part, partWith, type Unit, unitWith } from "../../../systems/unit.js";
import { STANCES } from "../kernel/stances.js";
import { circumstancesOf } from "./circumstances.js";

/** Some survivors, as they attack. */
export interface Attacker {
  readonly unit: Unit;
  readonly move: number;
  /** Its place among those met so far. No result depends on it. */
  readonly index: number;
}

/** A whole unit, as it is attacked. */
export interface Target {
  readonly unit: Unit;
  readonly states: UnitStates;
  /** The state in which it begins. */
  readonly unhurt: number;
  /** Its place among those met so far. No result depends on it. */
  readonly index: number;
}

function partInRole(part: Part, role: Effect["while"]): Part {
  const effects = part.effects?.filter((effect) => effect.while === role);
  const attacks = role === "attacking";
  return partWith(part, {
    weapons: attacks ? part.weapons : [],
    chooseBest: attacks && part.chooseBest,
    effects: effects?.length ? effects : undefined,
    defences: attacks ? defencesOf(part) : undefined,
    inBattle: undefined,
    points: null,
  });
}

/**
 * Gives one attacker for all the loadouts that attack alike, and one target for all that are hurt alike, so that
 * they share what is worked out. A squad is the same target whichever guns it has bought, and the same attacker
 * whether or not it has paid to move faster.
 *
 * That holds since Pointsmith's own games read no price, and nothing of a target's weapons. A game written in code
 * may read anything, so it is given each unit whole.
 */
export class Roles {
  readonly areShared: boolean;
  readonly #attackers = new ContentMap<unknown, Attacker>();
  readonly #targets = new ContentMap<unknown, Target>();
  readonly #counts = { attackers: 0, targets: 0, values: 0 };
  readonly #byIdentity = new Map<unknown, number>();
  readonly #byContent = new ContentMap<unknown, number>();
  readonly #lists = new ContentMap<readonly number[], readonly number[]>();
  readonly #moves = new Map<number, number>();

  constructor(
    system: System,
    private readonly rules: BattleRules,
  ) {
    this.areShared = system.id === CUSTOM || BUILT_IN_SYSTEMS.includes(system);
  }

  attackerOf(survivors: Unit, move: number): Attacker {
    return this.#attackerLike(this.#inRole(survivors, "attacking"), move);
  }

  /** An attacker with only some of its weapons. `kept` says which, for each part. */
  withOnly({ unit: attacker, move }: Attacker, kept: readonly (readonly boolean[])[]): Attacker {
    const parts = attacker.parts.map((part, index) =>
      partWith(part, { weapons: part.weapons.filter((_, place) => kept[index]![place]) }),
    );
    return this.#attackerLike(unitWith(attacker, parts), move);
  }

  #attackerLike(unit: Unit, move: number): Attacker {
    const make = () => ({ unit, move, index: this.#counts.attackers++ });
    return this.#attackers.obtain([this.#keyOf(unit), this.#keyOfMove(move)], make);
  }

  /** One number for all the attackers that differ only in how many of their models and copies are left, above none. */
  kindOf({ unit, move }: Attacker): number {
    const parts = unit.parts.map((part) =>
      partWith(part, {
        models: Math.min(1, part.models),
        weapons: part.weapons.map(({ weapon, copies }) => ({ weapon, copies: Math.min(1, copies) })),
      }),
    );
    const key = [this.#keyOf(unitWith(unit, parts)), this.#keyOfMove(move)];
    return this.#byContent.obtain(key, () => this.#counts.values++);
  }

  /** `health` is that of one model of each part, and `wounds` are those with which the unit begins. */
  targetOf(whole: Unit, health: readonly number[], wounds: Wounds): Target {
    const unit = this.#inRole(whole, "attacked");
    return this.#targets.obtain([this.#keyOf(unit), health, wounds], () => {
      const states = new UnitStates(new SurvivorCache(unit), modelsIn(unit), health);
      return { unit, states, unhurt: states.numberOf(wounds), index: this.#counts.targets++ };
    });
  }

  /** One list for all that hold the same numbers. */
  listOf(numbers: readonly number[]): readonly number[] {
    return this.#lists.obtain(numbers, () => numbers);
  }

  #inRole(unit: Unit, role: Effect["while"]): Unit {
    if (!this.areShared) return unit;
    return { name: unit.name, parts: unit.parts.map((part) => partInRole(part, role)), points: null };
  }

  #keyOf({ name, parts, points }: Unit): unknown {
    const keys = parts.map((part) => ({
      ...part,
      profile: this.#numberOf(part.profile),
      weapons: part.weapons.map(({ weapon, copies }) => [this.#numberOf(weapon), copies]),
      effects: part.effects?.map((effect) => this.#numberOf(effect)),
      defences: part.defences?.map((effect) => this.#numberOf(effect)),
    }));
    return [name, keys, points];
  }

  /** A move reaches an attack only through its situation, and in most games not at all. */
  #keyOfMove(move: number): number {
    const situationIn = (_: unknown, stance: number) => this.rules.situation(circumstancesOf(stance), move);
    return obtain(this.#moves, move, () => this.#numberOf(Array.from({ length: STANCES }, situationIn)));
  }

  /** One number for all values of the same content. */
  #numberOf(value: unknown): number {
    return obtain(this.#byIdentity, value, () => this.#byContent.obtain(value, () => this.#counts.values++));
  }
}
