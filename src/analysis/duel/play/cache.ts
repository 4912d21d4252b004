import { obtain } from "../../../common/maps.js";
import type { Stepper } from "../../../engines/steppers/stepper.js";
import { WholeAttackStepper } from "../../../engines/steppers/whole-attack-stepper.js";
import { livingFor } from "../../../experiment/model/effects/apply.js";
import type { Experiment, Situation } from "../../../experiment/model/experiment.js";
import { CachedAttack, type Turn } from "../../../matchup/turns/cached-attack.js";
import { checkSameHealth, prepareTurn, turnOf } from "../../../matchup/turns/turn.js";
import { Memories } from "../../../matchup/turns/turn-states.js";
import { SurvivorCache, UnitStates } from "../../../matchup/turns/unit-states.js";
import { TurnRows, WholeTurns } from "../../../matchup/turns/whole-turns.js";
import type { Unit } from "../../../systems/unit.js";

/** Gives one unit's turn against another in one round, from the number of the attacker's state. */
export type TurnLookup = (unitState: number) => Turn;

/** What some survivors do to one target in one situation. */
interface Attacks {
  readonly onUnhurt: CachedAttack;
  /** Only where the target's casualties change what effects do. */
  readonly onState?: (unitState: number) => CachedAttack;
  /** Only where the target may be hurt behind its first living part, and then for such a state alone. */
  readonly onHurtBehind?: (unitState: number) => CachedAttack;
}

/**
 * The unit states and attacks that fights between two units have needed so far. It only saves work: no result
 * depends on what it holds.
 */
export class DuelCache<S extends Stepper = Stepper> {
  readonly memories = new Memories();
  private readonly units = new Map<
    Unit,
    { survivors: SurvivorCache; health: readonly number[]; sizes: Map<number, UnitStates> }
  >();
  private readonly attacks = new Map<UnitStates, Map<Situation, Map<Unit, Attacks>>>();
  private attackCount = 0;
  /** These three are for a stepper that draws whole attacks. */
  readonly wholeTurns: WholeTurns | undefined;
  /** For each deployment and round, the rows of each attack's key. */
  readonly rowsByRound = new Map<string, (TurnRows | undefined)[][]>();
  private readonly rowsByTurn = new Map<Turn, TurnRows>();

  constructor(
    readonly experiment: Experiment,
    readonly stepper: S,
  ) {
    this.wholeTurns = stepper instanceof WholeAttackStepper ? new WholeTurns(stepper) : undefined;
  }

  /** About how many bytes it holds, besides its stepper's tables. */
  get bytes(): number {
    return this.attackCount * 4000 + this.stepper.ids.length * (500 + 16 * this.attackCount);
  }

  /**
   * The states of a unit of this many models. A game gives a unit's health only as part of an attack on it,
   * which is why an enemy and a situation are needed.
   */
  statesOf(unit: Unit, models: number, enemy: Unit, situation: Situation): UnitStates {
    const { survivors, health, sizes } = obtain(this.units, unit, () => ({
      survivors: new SurvivorCache(unit),
      health: prepareTurn(this.experiment, enemy, unit, situation).attack.health,
      sizes: new Map(),
    }));
    return obtain(sizes, models, () => new UnitStates(survivors, models, health));
  }

  attacksOf(survivors: Unit, target: UnitStates, situation: Situation): Attacks {
    return obtain(this.attacksOn(target, situation), survivors, () => {
      const attackWith = (living?: readonly number[], lostBehind?: readonly number[]): CachedAttack => {
        const prepared = prepareTurn(this.experiment, survivors, target.unit, situation, living, lostBehind);
        checkSameHealth(prepared, target.ownParts(target.health));
        this.attackCount++;
        return new CachedAttack(prepared.attack, target, this.stepper, this.memories);
      };
      const onUnhurt = attackWith();
      const livingOf = livingFor(turnOf(this.experiment, survivors, target.unit, situation));
      const { harmsByPart } = this.experiment.system;
      if (!livingOf && !this.mayBeHurtBehind(target)) return { onUnhurt };
      const byLiving = new Map([[target.unit.parts.map(({ models }) => models).join(), onUnhurt]]);
      const byState: CachedAttack[] = [];
      const onState = (unitState: number): CachedAttack => {
        if (byState[unitState]) return byState[unitState];
        const state = target.list[unitState]!;
        const living = livingOf?.(target.ownParts(state.survivors.parts).map(({ models }) => models));
        const lostBehind = harmsByPart ? state.lostBehind : undefined;
        const key = lostBehind ? `${living} ${lostBehind}` : `${living}`;
        byState[unitState] = obtain(byLiving, key, () => attackWith(living, lostBehind));
        return byState[unitState];
      };
      return livingOf ? { onUnhurt, onState } : { onUnhurt, onHurtBehind: onState };
    });
  }

  turnLookup(attacker: UnitStates, target: UnitStates, situation: Situation, round: number): TurnLookup {
    const attacks = this.attacksOn(target, situation);
    return (unitState) => {
      const { survivors } = attacker.list[unitState]!;
      const { onUnhurt, onState, onHurtBehind } =
        attacks.get(survivors) ?? this.attacksOf(survivors, target, situation);
      const turn = onUnhurt.madeBy(attacker, unitState).turn(round);
      if (onState)
        return { ...turn, against: (state) => onState(state).madeBy(attacker, unitState).turn(round) };
      if (!onHurtBehind || !target.isEverHurtBehind) return turn;
      const againstHurtBehind = (state: number): Turn | undefined =>
        target.list[state]!.lostBehind && onHurtBehind(state).madeBy(attacker, unitState).turn(round);
      return { ...turn, againstHurtBehind };
    };
  }

  /** A turn that is the same against every state of its target has one set of rows, whoever makes it and whenever. */
  rowsOf(usual: Turn, target: UnitStates): TurnRows {
    if (usual.against || this.mayBeHurtBehind(target)) return new TurnRows();
    return obtain(this.rowsByTurn, usual, () => new TurnRows());
  }

  private mayBeHurtBehind({ unit }: UnitStates): boolean {
    return Boolean(this.experiment.system.harmsByPart) && unit.parts.length > 1;
  }

  /** The attacks on one target in one situation, by the survivors who make them. */
  private attacksOn(target: UnitStates, situation: Situation): Map<Unit, Attacks> {
    const bySituation = obtain(this.attacks, target, () => new Map<Situation, Map<Unit, Attacks>>());
    return obtain(bySituation, situation, () => new Map());
  }
}
