// Each `number` is the one by which the host knows the record.

import { type FixedList, type Real, type Whole, WholeMap } from "../platform.js";
import type { TargetCase, Usages } from "./attacks.js";
import type { Pair } from "./pairs.js";

/** Some survivors, as they attack. */
export class Attacker {
  /** Against every target that does not change its attackers, unless it reads its target. */
  usual: Usages | null = null;
  /** Against the rest, by their cases. */
  readonly others: WholeMap<Usages | null> = new WholeMap<Usages | null>();
  /** By the target. */
  readonly pairs: WholeMap<Pair | null> = new WholeMap<Pair | null>();

  constructor(
    readonly number: Whole,
    readonly reads: Whole,
    readonly readsTarget: boolean,
  ) {}
}

/** An effect that reaches friends nearby. */
export class Aura {
  constructor(
    readonly number: Whole,
    readonly reach: Real,
    readonly whileAttacking: boolean,
    /** Another of the same status. */
    readonly next: Aura | null,
  ) {}
}

/** What a unit is like after some wounds. `../../play/unit-type.ts` says what each figure is. */
export class Status {
  /** What it has become as the next round begins, once that is known. */
  recovered: Status | null = null;

  constructor(
    readonly number: Whole,
    readonly state: Whole,
    readonly attacker: Attacker,
    readonly auras: Aura | null,
    /** The share of its health that each part has lost since the battle began. */
    readonly lost: FixedList<Real>,
    readonly models: Whole,
    readonly strength: Real,
    readonly health: Real,
    readonly control: Real,
    readonly move: Real,
    readonly runningMove: Real,
    readonly morale: Real,
    /** Each of these three is the number of a list, or 0 for none. */
    readonly livingModels: Whole,
    readonly livingParts: Whole,
    readonly lostBehind: Whole,
  ) {}
}

/** A unit as it was bought. */
export class UnitType {
  /** By the unit state. */
  readonly statuses: WholeMap<Status | null> = new WholeMap<Status | null>();

  constructor(
    readonly number: Whole,
    readonly unhurt: Status,
    /** Its number as a target, and its plain case as one. */
    readonly target: Whole,
    readonly plain: TargetCase,
  ) {}
}
