import { ContentMap, sameContent } from "../../../dice/content-map.js";
import type { Step } from "../../../dice/dice.js";
import { unnamed } from "../../../engines/plan.js";
import type { Prepared } from "../../../matchup/prepare.js";
import { checkSameHealth } from "../../../matchup/turns/turn.js";
import type { Attack, WeaponUse } from "../../../systems/attack.js";
import type * as records from "../kernel/records/attacks.js";
import type { Stance } from "../kernel/stances.js";
import type { Attacker } from "../play/roles.js";
import {
  changesAttackers,
  formAt,
  type PairForms,
  pairOf,
  type TurnForms,
  turnOf,
} from "../play/turn-forms.js";
import type { HostStates } from "./attack-states.js";
import type { Kernel } from "./kernel.js";
import type { HostPairs } from "./pairs.js";
import type { Copies, HostSteps } from "./steps.js";
import type { TargetCase } from "./target-cases.js";

/** An attacker's forms against some cases of targets. */
interface Volleys {
  readonly attacker: Attacker;
  readonly found: PairForms;
  /** It attacks all of those with the same weapons, in the same situation. */
  readonly isUsual: boolean;
}

/** An attacker in a stance and at a distance. */
interface Armament {
  readonly attacker: Attacker;
  readonly stance: Stance;
  readonly distance: number;
  /** It stands for all the survivors that use the same weapons, so its attacks have a step for each of those. */
  readonly isByCopy: boolean;
}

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

/** Makes the kernel's records of attacks. No result depends on which of them are shared. */
export class HostAttacks {
  private readonly allVolleys: Volleys[] = [];
  /** `undefined` for the one that makes no attack. */
  private readonly armaments: (Armament | undefined)[] = [];
  private readonly knownVolleys: records.Volleys[] = [];
  private readonly byAttacker = new ContentMap<unknown, records.Volley>();
  private readonly byKind = new ContentMap<unknown, records.Armament>();
  private readonly noVolley: records.Volley;
  private readonly noAttack: records.Attack;

  constructor(
    private readonly kernel: Kernel,
    private readonly forms: TurnForms,
    private readonly pairs: HostPairs,
    private readonly states: HostStates,
    private readonly steps: HostSteps,
  ) {
    this.noVolley = kernel.create.Volley(this.addArmament(undefined), null);
    this.noAttack = kernel.create.Attack(null, null, false);
  }

  volleys(attacker: Attacker, target: TargetCase): records.Volleys {
    const pair = pairOf(attacker, target.target, target);
    const found = this.forms.of(pair);
    const isUsual = !changesAttackers(pair) && !this.forms.reads(attacker.unit, "target");
    const place = 2 * found.number + Number(isUsual);
    this.knownVolleys[place] ??= this.kernel.create.Volleys(
      this.allVolleys.push({ attacker, found, isUsual }) - 1,
      this.pairs.numbersOf(found.forms),
      this.kernel.list(found.forms.list.map(() => null)),
    );
    return this.knownVolleys[place];
  }

  /** `target` is any of the cases that the volleys are for. */
  volley(number: number, form: number, target: TargetCase): records.Volley {
    return this.volleyIn(this.allVolleys[number]!, form, target);
  }

  attack(number: number, target: TargetCase): records.Attack {
    const { kernel } = this;
    const armament = this.armaments[number];
    const prepared = armament && this.prepare(armament, target);
    if (!prepared) return this.noAttack;
    checkSameHealth(prepared, target.target.states.health);
    const { attack } = prepared;
    const listed = attack.round(target.round);
    const copies = armament.isByCopy ? copiesByUse(attack.uses, listed) : copiesInARow(listed.map(unnamed));
    const states = this.states.of(attack, target.target);
    return kernel.create.Attack(states, this.steps.runsOf(copies), spendsRound(attack, target.round, listed));
  }

  private volleyIn({ attacker, found, isUsual }: Volleys, form: number, target: TargetCase): records.Volley {
    const [stance, distance = 0] = found.forms.list[form] ?? [];
    if (stance === undefined) return this.noVolley;
    const narrowed = this.forms.narrowed(attacker, found, form);
    if (narrowed && isUsual) {
      // Without its idle weapons it may have fewer forms, and then several of these come to one volley.
      const fewer = this.forms.of(pairOf(narrowed, target.target, target));
      const ownForm = formAt(fewer.forms, stance, distance);
      return this.volleyIn({ attacker: narrowed, found: fewer, isUsual }, ownForm, target);
    }
    const own = { attacker: narrowed ?? attacker, stance, distance, isByCopy: false };
    return this.byAttacker.obtain(
      [own.attacker.index, stance, distance, isUsual],
      () => (isUsual && this.byCopy(own, target)) || this.kernel.create.Volley(this.addArmament(own), null),
    );
  }

  /** The volley of survivors that can share an armament with those of other numbers. */
  private byCopy(own: Armament, target: TargetCase): records.Volley | undefined {
    const { rules, roles } = this.forms.turns;
    const { unit } = own.attacker;
    // A choice of modes or of weapons follows from the target, and from how many attack it.
    const hasChoice = unit.parts.some(
      ({ weapons, chooseBest }) =>
        (chooseBest && weapons.length > 1) || weapons.some(({ weapon }) => weapon.modes.length > 0),
    );
    if (!rules.attacksByCopy || !roles.areShared || hasChoice || this.forms.reads(unit, "attacker", "models"))
      return undefined;
    const prepared = this.prepare(own, target);
    const weapons = prepared?.matchup.attacker.parts.flatMap((part) => part.weapons);
    if (!prepared || !weapons?.every(({ weapon }) => rules.attacksByCopy!(weapon.profile))) return undefined;
    const { uses } = prepared.attack;
    const key = [
      roles.kindOf(own.attacker),
      own.stance,
      own.distance,
      uses.map(({ part, weapon }) => [part, weapon]),
    ];
    return this.kernel.create.Volley(
      this.byKind.obtain(key, () => this.addArmament({ ...own, isByCopy: true })),
      this.kernel.list(uses.map(({ copies }) => copies)),
    );
  }

  private addArmament(armament: Armament | undefined): records.Armament {
    return this.kernel.create.Armament(this.armaments.push(armament) - 1);
  }

  private prepare({ attacker, stance, distance }: Armament, target: TargetCase): Prepared | undefined {
    return this.forms.turns.prepare(turnOf(pairOf(attacker, target.target, target), stance), distance);
  }
}
