import { sameContent } from "../../../dice/content-map.js";
import type { Step } from "../../../dice/dice.js";
import { unnamed } from "../../../engines/plan.js";
import type { Prepared } from "../../../matchup/prepare.js";
import { checkSameHealth } from "../../../matchup/turns/turn.js";
import type { Attack, WeaponUse } from "../../../systems/attack.js";
import type * as records from "../kernel/records/attacks.js";
import type { Attacker, Target } from "../play/roles.js";
import type { PairForms } from "../play/turn-forms.js";
import type { HostStates } from "./attack-states.js";
import type { Kernel } from "./kernel.js";
import type { Copies, HostSteps } from "./steps.js";
import type { TargetCase, TargetCases } from "./target-cases.js";
import type { HostUsages } from "./usages.js";

function copiesInARow(steps: readonly Step<unknown>[]): Copies[] {
  const starts = [...steps.keys()].filter((place) => steps[place] !== steps[place - 1]);
  return starts.map((place, run) => [steps[place]!, (starts[run + 1] ?? steps.length) - place]);
}

function copiesByUse(uses: readonly WeaponUse[], steps: readonly Step<unknown>[]): Copies[] {
  let end = 0;
  return uses.map(({ copies }) => {
    end += copies;
    return [steps[end - 1]!, copies];
  });
}

function spendsRound(attack: Attack, round: number, listed: readonly Step<unknown>[]): boolean {
  return [round + 1, round + 2].some((later) => {
    const others = attack.round(later);
    return others !== listed && !sameContent(others.map(unnamed), listed.map(unnamed));
  });
}

/** Makes the kernel's records of attacks. */
export class HostAttacks {
  private readonly none: records.Attack;

  constructor(
    private readonly kernel: Kernel,
    private readonly usages: HostUsages,
    private readonly cases: TargetCases,
    private readonly states: HostStates,
    private readonly steps: HostSteps,
  ) {
    this.none = kernel.create.Attack(null, null, false);
  }

  attack(number: number, target: TargetCase): records.Attack {
    const armament = this.usages.armaments[number];
    const prepared = armament && this.usages.prepare(armament, target);
    if (!prepared) return this.none;
    checkSameHealth(prepared, target.target.states.health);
    return this.recordOf(prepared.attack, target, armament.isByCopy);
  }

  /** Hands the kernel an attack that was prepared for a mean, if it is of the plain kind that is quick to record. */
  keep(attacker: Attacker, target: Target, found: PairForms, form: number, { attack }: Prepared): void {
    const { calls } = this.kernel;
    const plain = { target, round: 0 };
    const usage = this.usages.sharing(attacker, found, form, plain);
    // A change of health is refused only when such an attack is made.
    if (!usage || !sameContent(attack.health, target.states.health)) return;
    const record = this.cases.plain(target);
    if (!calls.hasAttack(usage, record)) calls.addAttack(usage, record, this.recordOf(attack, plain, true));
  }

  private recordOf(attack: Attack, { target, round }: TargetCase, isByCopy: boolean): records.Attack {
    const listed = attack.round(round);
    const copies = isByCopy ? copiesByUse(attack.uses, listed) : copiesInARow(listed.map(unnamed));
    const states = this.states.of(attack, target);
    return this.kernel.create.Attack(states, this.steps.runsOf(copies), spendsRound(attack, round, listed));
  }
}
