import { obtain } from "../../../common/maps.js";
import { ContentMap, sameContent } from "../../../dice/content-map.js";
import { applyEffects } from "../../../experiment/model/effects/apply.js";
import type { Profile } from "../../../fields/field.js";
import { type Condition, type Effect, type Holder, reads } from "../../../systems/effect.js";
import type { Unit } from "../../../systems/unit.js";
import { CHARGING, MELEE, MOVED, STANCES, type Stance, UNSEEN } from "../kernel/stances.js";
import type { BattleTurns, Turn } from "./battle-turns.js";
import { circumstancesOf } from "./circumstances.js";
import { conditionLimits } from "./distance-conditions.js";
import type { Attacker, Target } from "./roles.js";

/** One unit's attack on another, in any stance and at any distance. */
export type Pair = Omit<Turn, "stance">;

export const pairOf = (
  { unit, move }: Attacker,
  target: Target,
  { auras, living, lostBehind }: Pick<Pair, "auras" | "living" | "lostBehind"> = {},
): Pair => ({ attacker: unit, move, target: target.unit, auras, living, lostBehind });

export const turnOf = (
  { attacker, move, target, auras, living, lostBehind }: Pair,
  stance: Stance,
): Turn => ({
  attacker,
  move,
  target,
  stance,
  auras,
  living,
  lostBehind,
});

/** The different attacks that one unit can make on another. All the stances and distances of a form share one attack. */
export interface Forms {
  /** The distances just beyond which a shot may change, nearest first, and then the farthest on the table. */
  readonly limits: readonly number[];
  /** A stance and a distance that stand for each form. The first has none, and is no attack at all. */
  readonly list: readonly (readonly [stance: Stance, distance: number] | undefined)[];
  /** The number of the form for each distance and stance. */
  readonly numbers: Uint16Array;
  /** It may have a shot at an enemy that it does not see. */
  readonly shootsUnseen: boolean;
}

/** In melee the distance is 0. */
export const formAt = ({ numbers }: Forms, stance: Stance, distance: number): number =>
  numbers[distance * STANCES + stance]!;

/** The forms of one attacker against some targets. */
export interface PairForms {
  readonly forms: Forms;
  /** Its place among those met so far. No result depends on it. */
  readonly number: number;
  /** For each form, which weapons of each of the attacker's parts play a part in it, unless all may. */
  readonly used: readonly (readonly (readonly boolean[])[] | undefined)[];
  readonly narrowed: (Attacker | undefined)[];
}

/** The circumstances that a weapon may take no notice of, each with a stance that has only that one. */
const OPTIONAL = { moved: MOVED, unseen: UNSEEN, charged: CHARGING } as const;
type Optional = keyof typeof OPTIONAL;
const ALL_OPTIONAL = Object.keys(OPTIONAL) as Optional[];

/** A word may be sought in any of the situation's fields. */
const mayRead = (condition: Condition, field: string): boolean =>
  condition.kind === "call"
    ? condition.terms.some((term) => mayRead(term, field))
    : reads(condition, "situation", condition.kind === "has" ? undefined : field);

const involves = ({ when, changes }: Effect, field: string): boolean =>
  (when !== undefined && mayRead(when.condition, field)) ||
  changes.situation.some((change) => change.field === field);

const changesOnlyTarget = ({ when, changes }: Effect): boolean =>
  !when && changes.attacker.length + changes.weapon.length + changes.situation.length === 0;

const effectsOf = ({ parts }: Unit): Effect[] => parts.flatMap(({ effects }) => effects ?? []);

/** Whether an attack on this target may have other weapons, or another situation, than one on any other. */
export const changesAttackers = ({ target, auras }: Pick<Pair, "target" | "auras">): boolean =>
  auras !== undefined || !target.parts.every(({ effects }) => !effects || effects.every(changesOnlyTarget));

/** Finds the forms of each pair, from what its game declares and what its effects read. */
export class TurnForms {
  /** The situation's fields that each circumstance sets. */
  readonly #fields: Readonly<Record<Optional, readonly string[]>>;
  /** Those that count for every weapon. */
  readonly #alwaysRead: readonly Optional[];
  readonly #known = new Map<string, Forms>();
  /** Against a target that does not change its attackers, for an attacker that does not read its target. */
  readonly #usual = new Map<Unit, PairForms>();
  readonly #usedLists = new ContentMap<boolean[][], boolean[][]>();
  readonly #numbered: PairForms[] = [];
  readonly #byAttacker = new Map<Unit, Map<string, PairForms>>();

  constructor(readonly turns: BattleTurns) {
    const { rules, roles, situation, experiment } = turns;
    const fieldsSetIn = (stance: Stance): string[] =>
      Object.keys(rules.situation(circumstancesOf(stance), 1));
    this.#fields = { moved: fieldsSetIn(MOVED), unseen: fieldsSetIn(UNSEEN), charged: fieldsSetIn(CHARGING) };
    const isStated = (field: string): boolean =>
      !sameContent(situation.profile[field], experiment.system.situation[field]?.default);
    // A game written in code may have copied the declaration from one whose attack it then changed.
    const isDeclared = roles.areShared && rules.circumstancesRead !== undefined;
    this.#alwaysRead = ALL_OPTIONAL.filter((name) => !isDeclared || this.#fields[name].some(isStated));
  }

  numbered(number: number): PairForms {
    return this.#numbered[number]!;
  }

  /**
   * The attacker without the weapons that play no part in a form, if it has such. Many loadouts come to the same one,
   * as do squads with the same guns and different blades.
   */
  narrowed(attacker: Attacker, { used, narrowed }: PairForms, form: number): Attacker | undefined {
    const kept = used[form];
    if (kept) narrowed[form] ??= this.turns.roles.withOnly(attacker, kept);
    return narrowed[form];
  }

  /** Whether the effects that an attacker has ask anything of a holder, or of one of its fields. */
  reads(attacker: Unit, holder: Holder, field?: string): boolean {
    const effects = [...(this.turns.situation.effects ?? []), ...effectsOf(attacker)];
    return effects.some(({ when }) => when && reads(when.condition, holder, field));
  }

  of(pair: Pair): PairForms {
    if (changesAttackers(pair)) return this.#find(pair);
    const known = this.#usual.get(pair.attacker);
    if (known) return known;
    const found = this.#find(pair);
    if (!this.reads(pair.attacker, "target")) this.#usual.set(pair.attacker, found);
    return found;
  }

  #find(pair: Pair): PairForms {
    const { rules, farthest } = this.turns;
    const nearest = this.turns.matchupOf(turnOf(pair, 0));
    const effects = [
      ...(nearest.situation.effects ?? []),
      ...effectsOf(pair.attacker),
      ...effectsOf(pair.target),
    ];
    const isOnTable = (limit: unknown): limit is number =>
      typeof limit === "number" && limit >= 1 && limit < farthest;
    const ofConditions = conditionLimits(nearest)?.filter(isOnTable);
    const profiles = ofConditions && this.#profilesOf(pair, effects, ofConditions);
    const weapons = profiles?.flat(2);
    const ofWeapons =
      rules.rangeLimits && weapons?.flatMap(rules.rangeLimits).filter(isOnTable).map(Math.floor);
    const limits = ofWeapons
      ? [...new Set([...ofConditions!, ...ofWeapons, farthest])].sort((a, b) => a - b)
      : Array.from({ length: farthest }, (_, index) => index + 1);
    const read = ALL_OPTIONAL.filter(
      (name) =>
        !weapons ||
        this.#alwaysRead.includes(name) ||
        this.#fields[name].some((field) => effects.some((effect) => involves(effect, field))) ||
        weapons.some((weapon) => rules.circumstancesRead!(weapon).includes(name)),
    );
    const key = `${limits} ${read}`;
    const forms = obtain(this.#known, key, () => this.#make(limits, read));
    const used = forms.list.map((form) => form && profiles && this.#usedIn(profiles, ...form));
    const own = obtain(this.#byAttacker, pair.attacker, () => new Map<string, PairForms>());
    return obtain(own, `${pair.move} ${key} ${used.join(";")}`, () => {
      const found = { forms, number: this.#numbered.length, used, narrowed: used.map(() => undefined) };
      this.#numbered.push(found);
      return found;
    });
  }

  /** `profiles` has, for each weapon of each of the attacker's parts, every profile that it can have. */
  #usedIn(profiles: readonly Profile[][][], stance: Stance, distance: number): PairForms["used"][number] {
    const { rules, roles } = this.turns;
    if (!rules.countsAt || !roles.areShared) return undefined;
    const counts = (profile: Profile): boolean => rules.countsAt!(profile, stance < MELEE ? distance : 0);
    const used = profiles.map((ofPart) => ofPart.map((ofWeapon) => ofWeapon.some(counts)));
    return used.some((ofPart) => ofPart.includes(false))
      ? this.#usedLists.obtain(used, () => used)
      : undefined;
  }

  /** An effect may change a weapon on one side of its condition. */
  #profilesOf(pair: Pair, effects: readonly Effect[], limits: readonly number[]): Profile[][][] {
    // What an effect makes of a weapon may follow from what another, or the stance, has made of its bearer.
    const mayVary =
      effects.some(({ changes }) => changes.weapon.length > 0) &&
      (this.turns.rules.attacker || effects.some(({ when }) => when && reads(when.condition, "situation")));
    const stances = mayVary ? new Set(this.turns.sameStance) : [0];
    const distances = [1, ...(mayVary ? limits.map((limit) => limit + 1) : [])];
    const profiles = pair.attacker.parts.map(({ weapons }) => weapons.map((): Profile[] => []));
    for (const stance of stances) {
      for (const distance of stance < MELEE ? distances : [1]) {
        const { attacker } = applyEffects(this.turns.matchupOf(turnOf(pair, stance), distance), []).matchup;
        for (const [part, { weapons }] of attacker.parts.entries()) {
          for (const [place, { weapon }] of weapons.entries()) {
            const known = profiles[part]![place]!;
            for (const { profile } of weapon.modes.length > 0 ? weapon.modes : [weapon])
              if (!known.includes(profile)) known.push(profile);
          }
        }
      }
    }
    return profiles;
  }

  #make(limits: readonly number[], read: readonly Optional[]): Forms {
    const { sameStance, farthest, rules } = this.turns;
    const list: Forms["list"][number][] = [undefined];
    const numbers = new Uint16Array((farthest + 1) * STANCES);
    const firstLike = (stance: Stance): Stance => {
      if (stance >= MELEE) return sameStance[read.includes("charged") ? stance : MELEE]!;
      return sameStance[read.includes("moved") ? stance : stance & ~MOVED]!;
    };
    for (let stance = 0; stance < STANCES; stance++) {
      if (circumstancesOf(stance).unseen && !read.includes("unseen")) continue;
      const first = firstLike(stance);
      let distance = 0;
      for (const limit of stance < MELEE ? limits : [1]) {
        const number = first === stance ? list.push([stance, limit]) - 1 : numbers[limit * STANCES + first]!;
        for (; distance <= limit; distance++) numbers[distance * STANCES + stance] = number;
      }
    }
    return { limits, list, numbers, shootsUnseen: rules.hasUnseen === true && read.includes("unseen") };
  }
}
