import { obtain } from "../../../common/maps.js";
import type { Stepper } from "../../../engines/steppers/stepper.js";
import { livingFor } from "../../../experiment/model/effects/apply.js";
import { CachedAttack, Memories } from "../../../matchup/turns/cached-attack.js";
import { checkSameHealth } from "../../../matchup/turns/turn.js";
import type { Attack } from "../../../systems/attack.js";
import type { Effect } from "../../../systems/effect.js";
import type { Unit } from "../../../systems/unit.js";
import type { Bands, BattleTurns, Turn } from "./battle-turns.js";
import type { BattleUnit } from "./battle-unit.js";
import type { Stance } from "./stances.js";
import type { Status, UnitType } from "./unit-type.js";

/** One turn's attack in each band of distance, and the turns that differ from it only in their effects. */
class TurnAttacks {
  readonly bands: Bands;
  /** `null` where there is no attack. */
  readonly byBand: (CachedAttack | null | undefined)[] = [];
  readonly #livingOf: ReturnType<typeof livingFor>;
  readonly #byState: TurnAttacks[] = [];
  #variants: Map<string, TurnAttacks> | undefined;

  constructor(
    private readonly turns: BattleTurns,
    readonly turn: Turn,
  ) {
    this.bands = turns.bandsOf(turn);
    this.#livingOf = turn.living ? undefined : livingFor(turns.matchupOf(turn));
  }

  withAuras(auras: readonly Effect[]): TurnAttacks {
    const key = JSON.stringify(auras.map(({ order }) => order));
    return this.#variant(`auras ${key}`, { auras });
  }

  against({ state, survivors }: Status): TurnAttacks {
    if (!this.#livingOf) return this;
    if (!this.#byState[state]) {
      const living = this.#livingOf(survivors.parts.map(({ models }) => models));
      this.#byState[state] = this.#variant(`living ${living}`, { living });
    }
    return this.#byState[state];
  }

  #variant(key: string, more: Partial<Turn>): TurnAttacks {
    this.#variants ??= new Map();
    return obtain(this.#variants, key, () => new TurnAttacks(this.turns, { ...this.turn, ...more }));
  }
}

/** Makes a battle's attacks with one stepper, and keeps those that it has prepared. No result depends on what it keeps. */
export class Attacks {
  /** How many attacks it holds. */
  size = 0;
  readonly #memories = new Memories();
  readonly #lane = new Int32Array(1);
  /** By the target's type, the attacker's survivors, and the stance. */
  readonly #known: Map<Unit, TurnAttacks[]>[] = [];

  constructor(
    private readonly turns: BattleTurns,
    private readonly stepper: Stepper,
  ) {}

  /** Rolls an attack, notes what the attacker has spent, and gives the target's new status, if there was one to make. */
  roll(
    unit: BattleUnit,
    enemy: BattleUnit,
    stance: Stance,
    distance: number,
    auras: readonly Effect[] | undefined,
  ): Status | undefined {
    const plain = this.#attacksOf(unit.status, enemy.type, this.turns.sameStance[stance]!);
    const attacks = (auras ? plain.withAuras(auras) : plain).against(enemy.status);
    const band = attacks.bands.at[distance]!;
    let cached = attacks.byBand[band];
    if (cached === undefined) {
      cached = this.#prepare(attacks.turn, attacks.bands.limits[band]!, enemy.type);
      attacks.byBand[band] = cached;
    }
    if (cached === null) return undefined;
    const turn = cached.turn(unit.roundsSpent);
    // A weapon that a game gives only in the first rounds, as a grenade, waits until the unit has a use for it.
    if (turn !== cached.turn(unit.roundsSpent + 1) || turn !== cached.turn(unit.roundsSpent + 2))
      unit.roundsSpent++;
    const lane = this.#lane;
    lane[0] = cached.startStateOf(enemy.status.state, unit.memory);
    this.stepper.play(turn.program, lane, 1);
    const { unitState, memory } = cached.resultOf(lane[0]);
    unit.memory = memory;
    return enemy.type.statusOf(unitState);
  }

  #attacksOf({ survivors, move }: Status, target: UnitType, stance: Stance): TurnAttacks {
    this.#known[target.index] ??= new Map();
    const byStance = obtain(this.#known[target.index]!, survivors, newList);
    byStance[stance] ??= new TurnAttacks(this.turns, {
      attacker: survivors,
      move,
      target: target.unit,
      stance,
    });
    return byStance[stance];
  }

  #prepare(turn: Turn, distance: number, target: UnitType): CachedAttack | null {
    const prepared = this.turns.prepare(turn, distance);
    this.size++;
    if (!prepared) return null;
    checkSameHealth(prepared, target.states.health);
    const { attack } = prepared;
    const { memory: keep } = this.turns.rules;
    const rules: Attack = keep ? { ...attack, memory: (state) => keep(attack.memory?.(state)) } : attack;
    return new CachedAttack(rules, target.states, this.stepper, this.#memories);
  }
}

const newList = (): TurnAttacks[] => [];
