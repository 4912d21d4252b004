import { PairMap, Pool } from "../../../common/pools.js";
import type { Prepared } from "../../../matchup/prepare.js";
import { MELEE, type Stance, UNSEEN } from "../kernel/stances.js";
import { AttackMeans, type Means } from "./mean-of-attack.js";
import type { Attacker, Target } from "./roles.js";
import { type Forms, formAt, type PairForms, pairOf, type TurnForms, turnOf } from "./turn-forms.js";

// The places in a pair's record: the number of its `PairForms`, and then its mean damage in each form.
const PAIR_FORMS = 0;
const MEANS = 1;

const UNKNOWN = Number.NEGATIVE_INFINITY;
const NO_DAMAGE: Means = { damage: 0, attackerDamage: 0 };
const BYTES_AN_OWN_LOSS = 50;

/** Hears of each attack that was prepared for a mean: the attacker's forms against that target, and which of them it is. */
export type PreparedListener = (
  attacker: Attacker,
  target: Target,
  found: PairForms,
  form: number,
  prepared: Prepared,
) => void;

/** The mean damage of whole units to unhurt ones, in each form of attack. A pair is known by the place of its record. */
export class MeanDamages {
  private readonly records = new Pool();
  /** The mean health that attackers lose, by the same places, where they lose any. */
  private readonly ownLosses = new Map<number, number>();
  private readonly pairs = new PairMap();
  private readonly attackMeans: AttackMeans;

  constructor(private readonly forms: TurnForms) {
    this.attackMeans = new AttackMeans(forms.turns.experiment.system);
  }

  get bytes(): number {
    return this.records.values.byteLength + BYTES_AN_OWN_LOSS * this.ownLosses.size + this.pairs.bytes;
  }

  /** A pair's forms, and its means in each. */
  of(
    attacker: Attacker,
    target: Target,
    listener?: PreparedListener,
  ): { readonly forms: Forms; readonly means: readonly Means[] } {
    const pair = this.recordOf(attacker, target);
    const { forms } = this.formsOf(pair);
    const isMade = (stance: Stance): boolean => stance < UNSEEN || stance >= MELEE || forms.shootsUnseen;
    const means = forms.list.map((each, form) =>
      each && !isMade(each[0]) ? NO_DAMAGE : this.meansIn(attacker, target, pair, form, listener),
    );
    return { forms, means };
  }

  /** Works out only this attack. `distance` is 0 in melee. */
  at(
    attacker: Attacker,
    target: Target,
    stance: Stance,
    distance: number,
    listener?: PreparedListener,
  ): Means {
    const pair = this.recordOf(attacker, target);
    return this.meansIn(attacker, target, pair, formAt(this.formsOf(pair).forms, stance, distance), listener);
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
    this.records.values.fill(UNKNOWN, pair + MEANS, pair + MEANS + forms.list.length);
    this.pairs.add(attacker.index, target.index, pair);
    return pair;
  }

  private meansIn(
    attacker: Attacker,
    target: Target,
    pair: number,
    form: number,
    listener?: PreparedListener,
  ): Means {
    const place = pair + MEANS + form;
    const damage = this.records.values[place]!;
    if (damage !== UNKNOWN) return { damage, attackerDamage: this.ownLosses.get(place) ?? 0 };
    const means = this.workOut(attacker, target, pair, form, listener);
    this.records.values[place] = means.damage;
    if (means.attackerDamage !== 0) this.ownLosses.set(place, means.attackerDamage);
    return means;
  }

  private workOut(
    attacker: Attacker,
    target: Target,
    pair: number,
    form: number,
    listener?: PreparedListener,
  ): Means {
    const found = this.formsOf(pair);
    const [stance, distance = 0] = found.forms.list[form] ?? [];
    if (stance === undefined) return NO_DAMAGE;
    const narrowed = this.forms.narrowed(attacker, found, form);
    if (narrowed) return this.at(narrowed, target, stance, distance, listener);
    const prepared = this.forms.turns.prepare(turnOf(pairOf(attacker, target), stance), distance);
    if (!prepared) return NO_DAMAGE;
    listener?.(attacker, target, found, form, prepared);
    return this.attackMeans.of(prepared.attack, target, pair);
  }
}
