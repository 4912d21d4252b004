import type { Stepper } from "../../engines/steppers/stepper.js";
import type { Experiment, Situation } from "../../experiment/model/experiment.js";
import type { Unit } from "../../systems/unit.js";
import { Memories, prepareTurn, Strike, type Turn } from "./strike.js";
import { SurvivorCache, UnitStates } from "./unit-states.js";

export function obtain<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  let value = map.get(key);
  if (value === undefined) {
    value = make();
    map.set(key, value);
  }
  return value;
}

/** One unit's turn against another in one round, by the attacker's condition. */
export type Slot = (condition: number) => Turn;

/** What the fights between two units have met so far. It only saves work: no result depends on its content. */
export class Arena<S extends Stepper = Stepper> {
  readonly memories = new Memories();
  private readonly units = new Map<
    Unit,
    { unit: SurvivorCache; health: readonly number[]; sizes: Map<number, UnitStates> }
  >();
  private readonly fronts = new Map<UnitStates, Map<Situation, Map<Unit, Strike>>>();
  private strikes = 0;

  constructor(
    readonly experiment: Experiment,
    readonly stepper: S,
  ) {}

  /** About how many bytes it holds, besides its stepper's tables. */
  get bytes(): number {
    return this.strikes * 4000 + this.stepper.ids.length * (500 + 16 * this.strikes);
  }

  /** A unit of some size. A game tells a unit's health only as a target, so this takes an attack on it. */
  muster(force: Unit, models: number, enemy: Unit, situation: Situation): UnitStates {
    const { unit, health, sizes } = obtain(this.units, force, () => ({
      unit: new SurvivorCache(force),
      health: prepareTurn(this.experiment, enemy, force, situation).attack.health,
      sizes: new Map(),
    }));
    return obtain(sizes, models, () => new UnitStates(unit, models, health));
  }

  strike(survivors: Unit, target: UnitStates, situation: Situation): Strike {
    return obtain(this.front(target, situation), survivors, () => {
      const { attack } = prepareTurn(this.experiment, survivors, target.force, situation);
      this.strikes++;
      return new Strike(attack, target, this.stepper, this.memories);
    });
  }

  slot(attacker: UnitStates, target: UnitStates, situation: Situation, round: number): Slot {
    const front = this.front(target, situation);
    return (condition) => {
      const { survivors } = attacker.conditions[condition]!;
      return (front.get(survivors) ?? this.strike(survivors, target, situation)).turn(round);
    };
  }

  /** The strikes on one target in one situation, by the survivors who make them. */
  private front(target: UnitStates, situation: Situation): Map<Unit, Strike> {
    const bySituation = obtain(this.fronts, target, () => new Map<Situation, Map<Unit, Strike>>());
    return obtain(bySituation, situation, () => new Map());
  }
}
