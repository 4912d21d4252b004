import { PairMap, Pool } from "../../../common/pools.js";
import { ContentMap } from "../../../dice/content-map.js";
import { AttackMeans, type Means } from "./mean-of-attack.js";
import type { Attacker, Target } from "./roles.js";
import { CHARGING, IN_COVER, MELEE, MOVED, type Stance, UNSEEN } from "./stances.js";
import { pairOf, type TurnForms, turnOf } from "./turn-forms.js";

/** A distance at which shooting, on the move or standing, does more than from just beyond it. */
export interface BetterRange {
  readonly range: number;
  /** The forms of those two attacks. */
  readonly moving: number;
  readonly standing: number;
}

/** A pair's better ranges against a target in the open and in cover, farthest first. */
type BetterRanges = readonly (readonly BetterRange[])[];

// The places in a pair's record. The mean damage in each of its forms comes last.
const PAIR_FORMS = 0;
const FORMS = 1;
const RANGES = 2;
const SHOTS = 3;
const MOST_BY_CLOSING = 4;
const MOST_BY_CHARGING = 5;
const MEANS = 6;

/** What a pair has a shot at, one bit each. */
export const AT_SEEN = 1;
export const AT_UNSEEN = 2;

const UNKNOWN = Number.NEGATIVE_INFINITY;
const NO_DAMAGE: Means = { damage: 0, attackerDamage: 0 };
const ROUNDING = 1e-9;

const isBetter = (one: Means, other: Means): boolean =>
  one.damage > other.damage + ROUNDING || one.attackerDamage < other.attackerDamage - ROUNDING;

/** An attack that heals its attacker may gain more than any damage says. */
const mostIn = (all: readonly Means[]): number =>
  all.some(({ attackerDamage }) => attackerDamage < 0)
    ? Number.POSITIVE_INFINITY
    : Math.max(0, ...all.map(({ damage }) => damage));

/** The mean damage of whole units to unhurt ones, in each form of attack. A pair is known by the place of its record. */
export class MeanDamages {
  private readonly records = new Pool(Float64Array);
  /** The mean health that attackers lose, at the same places. It is empty until one loses any. */
  private ownRecords = new Float64Array(0);
  private readonly pairs = new PairMap();
  /** Each record has a place in this, or 0 until all its means are known. */
  private readonly ranges: BetterRanges[] = [[]];
  private readonly rangesByContent = new ContentMap<BetterRanges, number>();
  private readonly attackMeans: AttackMeans;

  constructor(private readonly forms: TurnForms) {
    this.attackMeans = new AttackMeans(forms.turns.experiment.system);
  }

  get bytes(): number {
    return this.records.values.byteLength + this.ownRecords.byteLength + this.pairs.bytes;
  }

  /** A pair, with all that the methods below read of it. */
  of(attacker: Attacker, target: Target): number {
    const pair = this.pairs.get(attacker.index, target.index);
    return pair !== 0 && this.records.values[pair + RANGES] !== 0 ? pair : this.complete(attacker, target);
  }

  /** `distance` is 0 in melee. */
  formAt(pair: number, stance: Stance, distance: number): number {
    return this.forms.formAt(this.records.values[pair + FORMS]! | 0, stance, distance);
  }

  damageIn(pair: number, form: number): number {
    return this.records.values[pair + MEANS + form]!;
  }

  attackerDamageIn(pair: number, form: number): number {
    const place = pair + MEANS + form;
    return place < this.ownRecords.length ? this.ownRecords[place]! : 0;
  }

  betterRanges(pair: number, cover: Stance): readonly BetterRange[] {
    return this.ranges[this.records.values[pair + RANGES]! | 0]![cover]!;
  }

  /** `AT_SEEN` and `AT_UNSEEN`, where some shot at such a target does anything. */
  shotsOf(pair: number): number {
    return this.records.values[pair + SHOTS]! | 0;
  }

  /** The most damage at any of its better ranges. */
  mostByClosing(pair: number): number {
    return this.records.values[pair + MOST_BY_CLOSING]!;
  }

  mostByCharging(pair: number): number {
    return this.records.values[pair + MOST_BY_CHARGING]!;
  }

  /** Works out only this attack. `distance` is 0 in melee. */
  at(attacker: Attacker, target: Target, stance: Stance, distance: number): Means {
    const pair = this.recordOf(attacker, target);
    return this.meansIn(attacker, target, pair, this.formAt(pair, stance, distance));
  }

  private formsOf(pair: number) {
    return this.forms.numbered(this.records.values[pair + PAIR_FORMS]!);
  }

  private recordOf(attacker: Attacker, target: Target): number {
    const known = this.pairs.get(attacker.index, target.index);
    if (known !== 0) return known;
    const { forms, number } = this.forms.of(pairOf(attacker, target));
    const pair = this.records.take(MEANS + forms.list.length);
    this.records.values[pair + PAIR_FORMS] = number;
    this.records.values[pair + FORMS] = forms.index;
    this.records.values.fill(UNKNOWN, pair + MEANS, pair + MEANS + forms.list.length);
    this.pairs.add(attacker.index, target.index, pair);
    return pair;
  }

  private complete(attacker: Attacker, target: Target): number {
    const pair = this.recordOf(attacker, target);
    const { list, limits, shootsUnseen } = this.formsOf(pair).forms;
    const isMade = (stance: Stance): boolean => stance < UNSEEN || stance >= MELEE || shootsUnseen;
    const all = list.map((each, form) =>
      each && !isMade(each[0]) ? NO_DAMAGE : this.meansIn(attacker, target, pair, form),
    );
    const formAt = (stance: Stance, distance: number): number => this.formAt(pair, stance, distance);
    const beats = (form: number, other: number): boolean => isBetter(all[form]!, all[other]!);
    const ranges = [0, IN_COVER].map((cover) =>
      limits
        .map((range) => ({ range, moving: formAt(cover + MOVED, range), standing: formAt(cover, range) }))
        .filter(({ moving, standing }, index, shots) => {
          const beyond = shots[index + 1];
          return beyond && (beats(moving, beyond.moving) || beats(standing, beyond.standing));
        })
        .reverse(),
    );
    const shoots = list.some(
      (each, form) => each && each[0] < MELEE && (all[form]!.damage !== 0 || all[form]!.attackerDamage !== 0),
    );
    const closing = ranges.flat().flatMap(({ moving, standing }) => [all[moving]!, all[standing]!]);
    const { values } = this.records;
    values[pair + RANGES] = this.rangesByContent.obtain(ranges, () => this.ranges.push(ranges) - 1);
    values[pair + SHOTS] = shoots ? AT_SEEN + (shootsUnseen ? AT_UNSEEN : 0) : 0;
    values[pair + MOST_BY_CLOSING] = mostIn(closing);
    values[pair + MOST_BY_CHARGING] = mostIn([all[formAt(CHARGING, 0)]!]);
    return pair;
  }

  private meansIn(attacker: Attacker, target: Target, pair: number, form: number): Means {
    const damage = this.damageIn(pair, form);
    if (damage !== UNKNOWN) return { damage, attackerDamage: this.attackerDamageIn(pair, form) };
    const means = this.workOut(attacker, target, pair, form);
    const { values } = this.records;
    values[pair + MEANS + form] = means.damage;
    if (means.attackerDamage === 0) return means;
    if (this.ownRecords.length < values.length) {
      const known = this.ownRecords;
      this.ownRecords = new Float64Array(values.length);
      this.ownRecords.set(known);
    }
    this.ownRecords[pair + MEANS + form] = means.attackerDamage;
    return means;
  }

  private workOut(attacker: Attacker, target: Target, pair: number, form: number): Means {
    const found = this.formsOf(pair);
    const [stance, distance = 0] = found.forms.list[form] ?? [];
    if (stance === undefined) return NO_DAMAGE;
    const narrowed = this.forms.narrowed(attacker, found, form);
    if (narrowed) return this.at(narrowed, target, stance, distance);
    const attack = this.forms.turns.prepare(turnOf(pairOf(attacker, target), stance), distance)?.attack;
    return attack ? this.attackMeans.of(attack, target, pair) : NO_DAMAGE;
  }
}
