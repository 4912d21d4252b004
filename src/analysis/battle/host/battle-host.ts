import { LIMITS } from "../../../common/limits.js";
import { obtain } from "../../../common/maps.js";
import type { Step } from "../../../dice/dice.js";
import { POOL_SIZE, type WordPool } from "../../../engines/random/word-pool.js";
import { scenariosOf } from "../../../experiment/model/battle.js";
import type { Scenario } from "../../../experiment/model/experiment.js";
import type { BattleUnit } from "../kernel/battle-unit.js";
import type { Battlefield } from "../kernel/battlefield.js";
import type { Host } from "../kernel/host.js";
import type { Plan } from "../kernel/plans.js";
import { FLEES, NO_TEST, SECOND_MOVE, type Settings, SHAKEN } from "../kernel/records/settings.js";
import { type Army, priceOf } from "../play/army.js";
import type { BattleEvent } from "../play/events.js";
import type { PreparedListener } from "../play/mean-damage.js";
import { type BattleOutcome, outcomeOf, type UnitOutcome } from "../play/outcome.js";
import { objectiveShareOf, objectivesOf, prizeOf } from "../play/table.js";
import type { UnitTypes } from "../play/unit-types.js";
import { HostStates } from "./attack-states.js";
import { HostAttacks } from "./attacks.js";
import { type Kernel, newKernel } from "./kernel.js";
import { HostPairs } from "./pairs.js";
import { PairsAhead } from "./pairs-ahead.js";
import { type Recorder, recorderFor } from "./recorder.js";
import { firstUntabled, HostSteps, type StepMethod } from "./steps.js";
import { TargetCases } from "./target-cases.js";
import { HostUnits } from "./units.js";
import { HostUsages } from "./usages.js";

const MORALE = { none: NO_TEST, shaken: SHAKEN, flees: FLEES } as const;

const addedBy = (setting: number | "move"): number => (setting === "move" ? SECOND_MOVE : setting);

/** Plays battles in a kernel of its own, and answers all that the kernel asks. No result depends on what it has kept. */
export class BattleHost {
  private readonly kernel: Kernel;
  private readonly cases: TargetCases;
  private readonly units: HostUnits;
  private readonly pairs: HostPairs;
  private readonly ahead: PairsAhead;
  private readonly steps: HostSteps;
  private readonly states: HostStates;
  private readonly usages: HostUsages;
  private readonly attacks: HostAttacks;
  private readonly field: Battlefield;
  private readonly plan: Plan;
  private readonly settings = new Map<Scenario, Settings>();
  /** The units of the battle in hand. */
  private readonly enlisted: BattleUnit[] = [];
  private recorder: Recorder | undefined;
  /** How often the pool had been filled when the kernel last took its words. */
  private fills = -1;

  constructor(
    private readonly types: UnitTypes,
    private readonly method: StepMethod,
    private readonly pool: WordPool,
    wantsWebAssembly = true,
  ) {
    const { turns, forms, means } = types;
    const kernel = newKernel(this.answers(), wantsWebAssembly);
    this.kernel = kernel;
    this.cases = new TargetCases(kernel, turns);
    this.units = new HostUnits(kernel, types, this.cases);
    this.pairs = new HostPairs(kernel, means);
    this.ahead = new PairsAhead(this.units);
    this.steps = new HostSteps(kernel, method);
    this.states = new HostStates(kernel, turns, method.index);
    this.usages = new HostUsages(kernel, forms, this.pairs);
    this.attacks = new HostAttacks(kernel, this.usages, this.cases, this.states, this.steps);
    const first = this.settingsOf(scenariosOf(turns.experiment)[0]!);
    const mostUnits = 2 * LIMITS.armyUnits;
    this.field = kernel.create.Battlefield(
      first,
      mostUnits,
      LIMITS.objectives,
      POOL_SIZE,
      firstUntabled(method),
    );
    this.plan = kernel.create.Plan(LIMITS.rounds);
  }

  /** Roughly the memory that it holds. */
  get bytes(): number {
    return this.kernel.bytes + this.steps.bytes + this.states.bytes + this.ahead.bytes;
  }

  /** Gets ready for these battles. It only saves time. */
  expect(battles: readonly { readonly a: Army; readonly b: Army }[]): void {
    this.kernel.enter();
    for (const [type, enemy] of this.ahead.newIn(battles))
      this.kernel.calls.findPair(type.record, enemy.record);
  }

  /** Plays one battle from deployment to the score. Each army needs a unit, and a price above 0. */
  play(scenario: Scenario, a: Army, b: Army, record?: (event: BattleEvent) => void): BattleOutcome {
    const { field, enlisted, kernel } = this;
    const { calls } = kernel;
    this.recorder =
      record && recorderFor(record, scenario, this.types.turns.experiment.system, this.units, this.cases);
    calls.clear(field, this.settingsOf(scenario), record !== undefined);
    const points = [this.enlist(a, 0, 0), this.enlist(b, 1, a.length)] as const;
    this.giveWords();
    calls.playBattle(this.plan, field);
    this.takeWords();
    const units: UnitOutcome[] = [];
    for (let index = 0; index < a.length + b.length; index++) {
      const unit = enlisted[index]!;
      units.push({
        side: index < a.length ? 0 : 1,
        destroyed: calls.destroyedBy(unit),
        lost: calls.lostBy(unit),
        held: calls.heldBy(unit),
        isAlive: Boolean(calls.isAlive(unit)),
      });
    }
    return outcomeOf(units, points, 1 - objectiveShareOf(scenario), calls.luckIn(field));
  }

  /** Plays one step several times over, as an attack would. */
  playStep<S>(step: Step<S>, times: number, start: S): S {
    const { index } = this.method;
    const record = this.steps.recordOf(step as Step<unknown>);
    this.giveWords();
    const end = this.kernel.calls.playStep(this.field, record, times, index.idOf(start));
    this.takeWords();
    return index.stateOf(end) as S;
  }

  /** Gives the army's price. `first` is the place of its first unit. */
  private enlist(army: Army, side: 0 | 1, first: number): number {
    // The kernel's lists have no checks of their own.
    if (army.length > LIMITS.armyUnits) throw new RangeError(`An army has ${army.length} units.`);
    const { calls } = this.kernel;
    let price = 0;
    for (let index = 0; index < army.length; index++) {
      const { unit, points } = army[index]!;
      const enlisted = calls.enlist(this.field, this.units.typeOf(unit).record, side, points.length);
      for (let part = 0; part < points.length; part++) calls.addPart(enlisted, points[part]!);
      this.enlisted[first + index] = enlisted;
      price += priceOf(army[index]!);
    }
    return price;
  }

  /** The kernel goes on from the pool's next word, until `takeWords`. */
  private giveWords(): void {
    const { kernel, field, pool } = this;
    kernel.enter();
    if (this.fills !== pool.fills) kernel.overwrite(kernel.calls.wordsOf(field), pool.words);
    this.fills = pool.fills;
    kernel.calls.setWordsUsed(field, pool.used);
  }

  private takeWords(): void {
    this.pool.used = this.kernel.calls.wordsUsed(this.field);
  }

  private settingsOf(scenario: Scenario): Settings {
    return obtain(this.settings, scenario, () => {
      const places = objectivesOf(scenario).map(({ x }) => x);
      return this.kernel.create.Settings(
        scenario.width,
        scenario.gap,
        scenario.hold,
        scenario.cover,
        scenario.sight,
        addedBy(scenario.run),
        addedBy(scenario.charge),
        1 - objectiveShareOf(scenario),
        prizeOf(scenario),
        scenario.rounds,
        scenario.objectives,
        this.kernel.list(places, "reals"),
        MORALE[scenario.morale],
        scenario.shootAndCharge,
        scenario.strikeBack,
        scenario.turns === "armies",
        this.types.turns.experiment.system.recover !== undefined,
      );
    });
  }

  private answers(): Host {
    const attackerAt = (number: number) => this.units.attackers[number]!;
    const caseAt = (number: number) => this.cases.list[number]!;
    const keepAttack: PreparedListener = (...prepared) => this.attacks.keep(...prepared);
    return {
      refill: () => {
        this.pool.refill();
        this.giveWords();
      },
      status: (type, state) => this.units.status(type, state),
      recovered: (type, state) => this.units.recovered(type, state),
      pair: (attacker, target) =>
        this.pairs.pair(attackerAt(attacker), this.units.targets[target]!, keepAttack),
      targetCase: (base, detail, value) => this.cases.with(base, detail, value),
      usages: (attacker, target) => this.usages.of(attackerAt(attacker), caseAt(target)),
      usage: (usages, form, target) => this.usages.usage(usages, form, caseAt(target)),
      attack: (armament, target) => this.attacks.attack(armament, caseAt(target)),
      statesByAttacker: (states, status) => this.states.byAttacker(states, ...this.units.statuses[status]!),
      statesByMemory: (states, memory) => this.states.byMemory(states, memory),
      start: (states, unitState) => this.states.start(states, unitState),
      end: (states, state) => this.states.end(states, state),
      row: (step, state) => this.steps.row(step, state),
      pick: (step, state) => this.steps.pick(step, state),
      roll: (step, times, state) => {
        this.takeWords();
        const end = this.steps.roll(step, times, state);
        this.giveWords();
        return end;
      },
      recordDeploy: (...told) => this.recorder?.recordDeploy(...told),
      recordRound: (...told) => this.recorder?.recordRound(...told),
      recordRecovery: (...told) => this.recorder?.recordRecovery(...told),
      recordPlan: (...told) => this.recorder?.recordPlan(...told),
      recordMove: (...told) => this.recorder?.recordMove(...told),
      recordChange: (...told) => this.recorder?.recordChange(...told),
      recordAttack: (...told) => this.recorder?.recordAttack(...told),
      recordMorale: (...told) => this.recorder?.recordMorale(...told),
      recordControl: (...told) => this.recorder?.recordControl(...told),
      recordScore: () => this.recorder?.recordScore(),
    };
  }
}
