// Each `number` is the one by which the host knows the record.

import { type FixedList, type Whole, WholeMap } from "../platform.js";
import type { FormNumbers } from "./forms.js";
import type { Run } from "./steps.js";

/** What effects take notice of as a target loses models. */
export const READS_NOTHING = 0;
export const READS_PARTS = 1;
export const READS_MODELS = 2;

/** The things in which one case of a target may differ from another. */
export const AURA = 0;
export const LIVING = 1;
export const LOST_BEHIND = 2;
export const ROUND = 3;
export const DETAILS = 4;

/** A target, with all else that can change an attack on it but the attacker, its stance and its distance. */
export class TargetCase {
  /** The cases that differ from it in one detail. */
  readonly others: WholeMap<TargetCase | null> = new WholeMap<TargetCase | null>();

  constructor(
    readonly number: Whole,
    readonly reads: Whole,
    readonly changesAttackers: boolean,
  ) {}
}

export const UNCHANGED = -1;

/** What a final state of an attack leaves: the unit state of each side, and the attacker's memory. */
export class AttackEnd {
  constructor(
    readonly target: Whole,
    /** Or `UNCHANGED`. */
    readonly attacker: Whole,
    readonly memory: Whole,
  ) {}
}

/** How an attack's own states follow from the units', and lead back to them. */
export class AttackStates {
  /** By the target's unit state. */
  readonly starts: WholeMap<Whole> = new WholeMap<Whole>();
  readonly ends: WholeMap<AttackEnd | null> = new WholeMap<AttackEnd | null>();
  /** The same states for an attacker in each status, and for one with each memory. */
  readonly byAttacker: WholeMap<AttackStates | null> = new WholeMap<AttackStates | null>();
  readonly byMemory: WholeMap<AttackStates | null> = new WholeMap<AttackStates | null>();

  constructor(
    readonly number: Whole,
    readonly readsAttacker: boolean,
  ) {}
}

/** One round of an attack. */
export class Attack {
  constructor(
    /** `null` where there is no attack to make. */
    readonly states: AttackStates | null,
    readonly first: Run | null,
    /** The rounds that follow differ from it, as where a game gives a grenade only in the first. */
    readonly spendsRound: boolean,
  ) {}
}

/** The attacks of some weapons in one stance and at one distance. */
export class Armament {
  /** By the target's case. */
  readonly attacks: WholeMap<Attack | null> = new WholeMap<Attack | null>();

  constructor(readonly number: Whole) {}
}

/** What some survivors attack with in one form. Survivors that differ only in their numbers share an armament. */
export class Usage {
  constructor(
    readonly armament: Armament,
    /** For each of an attack's runs, where the armament is shared. */
    readonly copies: FixedList<Whole> | null,
  ) {}
}

/** Some survivors' usages against some cases of targets. */
export class Usages {
  constructor(
    readonly number: Whole,
    readonly forms: FormNumbers,
    readonly byForm: FixedList<Usage | null>,
  ) {}
}
