import { obtain } from "../../../common/maps.js";
import type { Unit } from "../../../systems/unit.js";
import type * as records from "../kernel/records/units.js";
import type { Attacker, Target } from "../play/roles.js";
import type { Status, UnitType } from "../play/unit-type.js";
import type { UnitTypes } from "../play/unit-types.js";
import type { Kernel } from "./kernel.js";
import { readsOf, type TargetCases } from "./target-cases.js";

export interface KnownType {
  readonly record: records.UnitType;
  /** The kernel's numbers for it, and for it as a target. */
  readonly number: number;
  readonly target: number;
}

/** Makes the kernel's records of units. Each list here is by the kernel's numbers. */
export class HostUnits {
  readonly types: UnitType[] = [];
  readonly statuses: (readonly [UnitType, Status])[] = [];
  readonly attackers: Attacker[] = [];
  readonly targets: Target[] = [];
  private readonly ofUnits = new Map<Unit, KnownType>();
  private readonly ofAttackers = new Map<Attacker, records.Attacker>();
  private readonly unhurt: records.Status[] = [];

  constructor(
    private readonly kernel: Kernel,
    private readonly unitTypes: UnitTypes,
    private readonly cases: TargetCases,
  ) {}

  typeOf(unit: Unit): KnownType {
    return this.ofUnits.get(unit) ?? this.addType(unit);
  }

  /** The kernel keeps what it is given, so it asks only once for each. */
  status(number: number, state: number): records.Status {
    const type = this.types[number]!;
    return state === type.unhurt.state ? this.unhurt[number]! : this.addStatus(type, type.statusOf(state));
  }

  recovered(number: number, state: number): number {
    return this.types[number]!.asTarget.states.recovered(state, this.unitTypes.turns.experiment.system);
  }

  private addType(unit: Unit): KnownType {
    const type = this.unitTypes.of(unit);
    const { asTarget } = type;
    const number = this.types.push(type) - 1;
    const unhurt = this.addStatus(type, type.unhurt);
    this.unhurt[number] = unhurt;
    this.targets[asTarget.index] = asTarget;
    const record = this.kernel.create.UnitType(number, unhurt, asTarget.index, this.cases.plain(asTarget));
    const known = { record, number, target: asTarget.index };
    this.ofUnits.set(unit, known);
    return known;
  }

  private addStatus(type: UnitType, status: Status): records.Status {
    const { kernel, cases } = this;
    const auras = status.auras.reduce<records.Aura | null>(
      (next, aura) =>
        kernel.create.Aura(cases.auras.numberOf(aura), aura.reach, aura.while === "attacking", next),
      null,
    );
    const attacker = this.attackerOf(status.attacker);
    const lost = status.lost.map((share, part) => share - type.unhurt.lost[part]!);
    return kernel.create.Status(
      this.statuses.push([type, status]) - 1,
      status.state,
      attacker,
      auras,
      kernel.list(lost, "reals"),
      status.models,
      status.strength,
      status.health,
      status.control,
      status.move,
      status.runningMove,
      status.morale,
      cases.lists.numberOf(status.livingModels),
      cases.lists.numberOf(status.livingParts),
      cases.lists.numberOf(status.lostBehind),
    );
  }

  private attackerOf(attacker: Attacker): records.Attacker {
    return obtain(this.ofAttackers, attacker, () =>
      this.kernel.create.Attacker(
        this.attackers.push(attacker) - 1,
        readsOf(attacker.unit.parts),
        this.unitTypes.forms.reads(attacker.unit, "target"),
      ),
    );
  }
}
