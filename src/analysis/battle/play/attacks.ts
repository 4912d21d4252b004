import { PairMap, Pool } from "../../../common/pools.js";
import type { Stepper } from "../../../engines/steppers/stepper.js";
import { casualtiesRead } from "../../../experiment/model/effects/apply.js";
import { checkSameHealth } from "../../../matchup/turns/turn.js";
import type { Effect } from "../../../systems/effect.js";
import type { BattleUnit } from "./battle-unit.js";
import { ReadyAttacks } from "./ready-attacks.js";
import type { Attacker } from "./roles.js";
import type { Stance } from "./stances.js";
import { type TargetCase, TargetCases } from "./target-cases.js";
import { pairOf, type TurnForms, turnOf } from "./turn-forms.js";
import type { Status } from "./unit-type.js";

// The places in the record of some survivors and one case of a target. Its ready attack in each form comes last.
const PAIR_FORMS = 0;
const FORMS = 1;
const CASUALTIES_READ = 2;
const ATTACKS = 3;

const CASUALTIES = [undefined, "parts", "models"] as const;
const NOT_PREPARED = 0;
const NO_ATTACK = -1;

/** Makes a battle's attacks with one stepper, and keeps those that it has prepared. No result depends on what it keeps. */
export class Attacks {
  /** The attacker's status after the last attack rolled. */
  attackerStatus: Status | undefined;
  private readonly ready: ReadyAttacks;
  private readonly cases = new TargetCases();
  private readonly pairs = new PairMap();
  private readonly records = new Pool(Int32Array);

  constructor(
    private readonly forms: TurnForms,
    stepper: Stepper,
  ) {
    this.ready = new ReadyAttacks(stepper, forms.turns);
  }

  /** Roughly the memory that it holds. */
  get bytes(): number {
    return this.pairs.bytes + this.records.values.byteLength + this.ready.bytes;
  }

  /** Rolls an attack, notes what the attacker has spent, and gives the target's new status, if there was one to make. */
  roll(
    unit: BattleUnit,
    enemy: BattleUnit,
    stance: Stance,
    distance: number,
    auras: readonly Effect[] | undefined,
  ): Status | undefined {
    const { ready } = this;
    const { attacker } = unit.status;
    const attack = this.attackOf(attacker, this.caseOf(unit, enemy, auras), stance, distance);
    if (attack === NO_ATTACK) return undefined;
    // A weapon that a game gives only in the first rounds, as a grenade, waits until the unit has a use for it.
    if (ready.spendsRound(attack)) unit.roundsSpent++;
    const states = ready.statesOf(attack).madeBy(unit.target.states, unit.status.state);
    const state = ready.roll(attack, states.startStateOf(enemy.status.state, unit.memory));
    const { unitState, memory } = states.resultOf(state);
    const own = states.attackerAfter(state);
    this.attackerStatus = own === undefined ? unit.status : unit.type.statusOf(own);
    unit.memory = memory;
    return enemy.type.statusOf(unitState);
  }

  private caseOf(unit: BattleUnit, enemy: BattleUnit, auras: readonly Effect[] | undefined): TargetCase {
    const { cases } = this;
    const { livingModels, livingParts, lostBehind } = enemy.status;
    let found = cases.plain(enemy.target);
    if (auras !== undefined) found = cases.withAuras(found, auras);
    if (livingModels !== undefined) {
      const record = this.recordOf(unit.status.attacker, found);
      const read = CASUALTIES[this.records.values[record + CASUALTIES_READ]!];
      const living = read && (read === "models" ? livingModels : livingParts);
      if (living !== undefined) found = cases.withLiving(found, living);
    }
    if (lostBehind !== undefined) found = cases.withLostBehind(found, lostBehind);
    return unit.roundsSpent === 0 ? found : cases.inRound(found, unit.roundsSpent);
  }

  private attackOf(attacker: Attacker, target: TargetCase, stance: Stance, distance: number): number {
    const record = this.recordOf(attacker, target);
    const { values } = this.records;
    const form = this.forms.formAt(values[record + FORMS]!, stance, distance);
    const known = values[record + ATTACKS + form]!;
    return known === NOT_PREPARED ? this.addAttack(attacker, target, record, form) : known;
  }

  private recordOf(attacker: Attacker, target: TargetCase): number {
    const known = this.pairs.get(attacker.index, target.index);
    return known === 0 ? this.addRecord(attacker, target) : known;
  }

  private addRecord(attacker: Attacker, target: TargetCase): number {
    const pair = pairOf(attacker, target.target, target);
    const { forms, number } = this.forms.of(pair);
    const record = this.records.take(ATTACKS + forms.list.length);
    const { values } = this.records;
    values[record + PAIR_FORMS] = number;
    values[record + FORMS] = forms.index;
    values[record + CASUALTIES_READ] = CASUALTIES.indexOf(
      casualtiesRead(this.forms.turns.matchupOf(turnOf(pair, 0))),
    );
    this.pairs.add(attacker.index, target.index, record);
    return record;
  }

  private addAttack(attacker: Attacker, target: TargetCase, record: number, form: number): number {
    const attack = this.prepare(attacker, target, record, form);
    this.records.values[record + ATTACKS + form] = attack;
    return attack;
  }

  private prepare(attacker: Attacker, target: TargetCase, record: number, form: number): number {
    const found = this.forms.numbered(this.records.values[record + PAIR_FORMS]!);
    const [stance, distance = 0] = found.forms.list[form] ?? [];
    if (stance === undefined) return NO_ATTACK;
    const narrowed = this.forms.narrowed(attacker, found, form);
    if (narrowed) return this.attackOf(narrowed, target, stance, distance);
    const prepared = this.forms.turns.prepare(
      turnOf(pairOf(attacker, target.target, target), stance),
      distance,
    );
    if (!prepared) return NO_ATTACK;
    checkSameHealth(prepared, target.target.states.health);
    return this.ready.add(prepared.attack, target.target, target.round);
  }
}
