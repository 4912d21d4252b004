import { put, type Stepper } from "../../engines/steppers/stepper.js";
import type { Experiment, Situation } from "../../experiment/experiment.js";
import type { Force } from "../../systems/force.js";
import { Muster, Unit } from "./muster.js";
import { Memories, prepareTurn, Strike, type Turn } from "./strike.js";

export function obtain<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  let value = map.get(key);
  if (value === undefined) {
    value = make();
    map.set(key, value);
  }
  return value;
}

/** One unit's turns against another in one round, by the attacker's condition. */
export class Slot {
  private readonly turns: (Turn | undefined)[] = [undefined];

  constructor(private readonly learn: (condition: number) => Turn) {}

  turn(condition: number): Turn {
    return (condition < this.turns.length ? this.turns[condition] : undefined) ?? this.add(condition);
  }

  private add(condition: number): Turn {
    const turn = this.learn(condition);
    put(this.turns, condition, turn, undefined);
    return turn;
  }
}

/** All that is known of attacks on one target in one situation. */
interface Front {
  readonly strikes: Map<Force, Strike>;
  /** By attacker, and then by round. */
  readonly slots: Map<Muster, Slot[]>;
}

/** What the fights between two units have met so far. It only saves work: no result depends on its content. */
export class Arena<S extends Stepper = Stepper> {
  readonly memories = new Memories();
  private readonly units = new Map<
    Force,
    { unit: Unit; health: readonly number[]; sizes: Map<number, Muster> }
  >();
  private readonly fronts = new Map<Muster, Map<Situation, Front>>();
  private strikes = 0;

  constructor(
    readonly experiment: Experiment,
    readonly stepper: S,
  ) {}

  /** About how many bytes it holds, besides its stepper's tables. */
  get bytes(): number {
    return this.strikes * 4000 + this.stepper.ids.length * (500 + 4 * this.strikes);
  }

  /** A unit of some size. A game tells a unit's health only as a target, so this takes an attack on it. */
  muster(force: Force, models: number, enemy: Force, situation: Situation): Muster {
    const { unit, health, sizes } = obtain(this.units, force, () => ({
      unit: new Unit(force),
      health: prepareTurn(this.experiment, enemy, force, situation).attack.health,
      sizes: new Map(),
    }));
    return obtain(sizes, models, () => new Muster(unit, models, health));
  }

  strike(survivors: Force, target: Muster, situation: Situation): Strike {
    return obtain(this.front(target, situation).strikes, survivors, () => {
      const { attack } = prepareTurn(this.experiment, survivors, target.force, situation);
      this.strikes++;
      return new Strike(attack, target, this.stepper, this.memories);
    });
  }

  slot(attacker: Muster, target: Muster, situation: Situation, round: number): Slot {
    const rounds = obtain(this.front(target, situation).slots, attacker, (): Slot[] => []);
    rounds[round] ??= new Slot((condition) =>
      this.strike(attacker.conditions[condition]!.survivors, target, situation).turn(round),
    );
    return rounds[round];
  }

  private front(target: Muster, situation: Situation): Front {
    const bySituation = obtain(this.fronts, target, () => new Map<Situation, Front>());
    return obtain(bySituation, situation, () => ({ strikes: new Map(), slots: new Map() }));
  }
}
