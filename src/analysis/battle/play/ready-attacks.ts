import { Pool } from "../../../common/pools.js";
import { ContentMap, sameContent } from "../../../dice/content-map.js";
import { unnamed } from "../../../engines/plan.js";
import type { Stepper } from "../../../engines/steppers/stepper.js";
import { CachedStates, Memories, type StateRules } from "../../../matchup/turns/cached-attack.js";
import type { Attack } from "../../../systems/attack.js";
import type { BattleRules } from "../../../systems/battle-rules.js";
import type { BattleTurns } from "./battle-turns.js";
import type { Target } from "./roles.js";

// The places in an attack's record. It ends with each run of one step: the step's number, and how many times it is played.
const STATES = 0;
const SPENDS_ROUND = 1;
const LENGTH = 2;
const RUNS = 3;

/** A game's functions for states hold on to their matchup. */
const BYTES_OF_STATES = 2500;

const remembering = (rules: StateRules, keep: NonNullable<BattleRules["memory"]>): StateRules => ({
  ...rules,
  memory: (state) => keep(rules.memory?.(state)),
});

/**
 * Keeps one round of each attack, ready for one stepper to roll. An attack is known by the place of its record. Attacks
 * share their states if the game gave the same functions for those, so sharing can change nothing.
 */
export class ReadyAttacks {
  readonly #records = new Pool(Int32Array);
  readonly #memories = new Memories();
  readonly #states: CachedStates[] = [];
  readonly #statesByRules = new ContentMap<unknown, number>();

  constructor(
    private readonly stepper: Stepper,
    private readonly turns: BattleTurns,
  ) {}

  get bytes(): number {
    return this.#records.values.byteLength + BYTES_OF_STATES * this.#states.length;
  }

  statesOf(attack: number): CachedStates {
    return this.#states[this.#records.values[attack + STATES]!]!;
  }

  /** The rounds that follow differ from it, as where a game gives a grenade only in the first. */
  spendsRound(attack: number): boolean {
    return this.#records.values[attack + SPENDS_ROUND] === 1;
  }

  /** Plays it from one of the stepper's states, and gives the state reached. */
  roll(attack: number, start: number): number {
    const { values } = this.#records;
    let state = start;
    for (let run = attack + RUNS, end = attack + values[attack + LENGTH]!; run < end; run += 2)
      state = this.stepper.repeat(values[run]!, values[run + 1]!, state);
    return state;
  }

  add(attack: Attack, target: Target, round: number): number {
    const listed = attack.round(round);
    const steps = listed.map(unnamed);
    const differsIn = (later: number): boolean => {
      const others = attack.round(later);
      return others !== listed && !sameContent(others.map(unnamed), steps);
    };
    const fields = [
      this.#numberOfStates(attack, target),
      Number(differsIn(round + 1) || differsIn(round + 2)),
      0,
    ];
    for (const [place, step] of steps.entries()) {
      if (place > 0 && step === steps[place - 1]) fields[fields.length - 1]!++;
      else fields.push(this.stepper.numberOfStep(step), 1);
    }
    fields[LENGTH] = fields.length;
    return this.#records.add(fields);
  }

  #numberOfStates(attack: Attack, target: Target): number {
    const { start, wounds, memory, attacker } = attack;
    const { roles, rules } = this.turns;
    const make = (own: StateRules): number => {
      const kept = rules.memory ? remembering(own, rules.memory) : own;
      return this.#states.push(new CachedStates(kept, target.states, this.stepper, this.#memories)) - 1;
    };
    // The functions of a game written in code may be methods, which read the rest of their attack.
    if (!roles.areShared) return make(attack);
    const key = [
      target.index,
      start,
      wounds,
      memory,
      ...(attacker ? [attacker.wounds, attacker.health] : []),
    ];
    return this.#statesByRules.obtain(key, () => make({ start, wounds, memory, attacker }));
  }
}
