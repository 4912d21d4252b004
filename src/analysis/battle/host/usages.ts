import { ContentMap } from "../../../dice/content-map.js";
import { hasChoice, type Prepared } from "../../../matchup/prepare.js";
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
import type { Kernel } from "./kernel.js";
import type { HostPairs } from "./pairs.js";
import type { TargetCase } from "./target-cases.js";

/** An attacker's forms against some cases of targets. */
interface Usages {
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

interface KnownUsage {
  readonly record: records.Usage;
  readonly isByCopy: boolean;
}

/** Makes the kernel's records of what survivors attack with. No result depends on which of them are shared. */
export class HostUsages {
  /** By the kernel's numbers. It has `undefined` for the one that makes no attack. */
  readonly armaments: (Armament | undefined)[] = [];
  private readonly all: Usages[] = [];
  private readonly known: records.Usages[] = [];
  private readonly byAttacker = new ContentMap<unknown, KnownUsage>();
  private readonly byKind = new ContentMap<unknown, records.Armament>();
  private readonly none: KnownUsage;

  constructor(
    private readonly kernel: Kernel,
    private readonly forms: TurnForms,
    private readonly pairs: HostPairs,
  ) {
    this.none = this.unshared(undefined);
  }

  of(attacker: Attacker, target: TargetCase): records.Usages {
    const found = this.forms.of(pairOf(attacker, target.target, target));
    const isUsual = this.isUsual(attacker, target);
    const place = 2 * found.number + Number(isUsual);
    this.known[place] ??= this.kernel.create.Usages(
      this.all.push({ attacker, found, isUsual }) - 1,
      this.pairs.numbersOf(found.forms),
      this.kernel.list(found.forms.list.map(() => null)),
    );
    return this.known[place];
  }

  /** `target` is any of the cases that the usages are for. */
  usage(number: number, form: number, target: TargetCase): records.Usage {
    return this.usageIn(this.all[number]!, form, target).record;
  }

  /** The usage of an attacker in one of its forms, if it shares its armament. */
  sharing(attacker: Attacker, found: PairForms, form: number, target: TargetCase): records.Usage | undefined {
    if (!this.forms.turns.rules.attacksByCopy || !this.isUsual(attacker, target)) return undefined;
    const { record, isByCopy } = this.usageIn({ attacker, found, isUsual: true }, form, target);
    return isByCopy ? record : undefined;
  }

  prepare({ attacker, stance, distance }: Armament, target: TargetCase): Prepared | undefined {
    return this.forms.turns.prepare(turnOf(pairOf(attacker, target.target, target), stance), distance);
  }

  private isUsual({ unit }: Attacker, { target, auras }: TargetCase): boolean {
    return !changesAttackers({ target: target.unit, auras }) && !this.forms.reads(unit, "target");
  }

  private usageIn({ attacker, found, isUsual }: Usages, form: number, target: TargetCase): KnownUsage {
    const [stance, distance = 0] = found.forms.list[form] ?? [];
    if (stance === undefined) return this.none;
    const narrowed = this.forms.narrowed(attacker, found, form);
    if (narrowed && isUsual) {
      // Without its idle weapons it may have fewer forms, and then several of these come to one usage.
      const fewer = this.forms.of(pairOf(narrowed, target.target, target));
      const ownForm = formAt(fewer.forms, stance, distance);
      return this.usageIn({ attacker: narrowed, found: fewer, isUsual }, ownForm, target);
    }
    const own = { attacker: narrowed ?? attacker, stance, distance, isByCopy: false };
    return this.byAttacker.obtain(
      [own.attacker.index, stance, distance, isUsual],
      () => (isUsual && this.byCopy(own, target)) || this.unshared(own),
    );
  }

  /** The usage of survivors that can share an armament with those of other numbers. */
  private byCopy(own: Armament, target: TargetCase): KnownUsage | undefined {
    const { rules, roles } = this.forms.turns;
    const { unit } = own.attacker;
    if (
      !rules.attacksByCopy ||
      !roles.areShared ||
      unit.parts.some(hasChoice) ||
      this.forms.reads(unit, "attacker", "models")
    )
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
    const record = this.kernel.create.Usage(
      this.byKind.obtain(key, () => this.addArmament({ ...own, isByCopy: true })),
      this.kernel.list(uses.map(({ copies }) => copies)),
    );
    return { record, isByCopy: true };
  }

  private addArmament(armament: Armament | undefined): records.Armament {
    return this.kernel.create.Armament(this.armaments.push(armament) - 1);
  }

  private unshared(armament: Armament | undefined): KnownUsage {
    return { record: this.kernel.create.Usage(this.addArmament(armament), null), isByCopy: false };
  }
}
