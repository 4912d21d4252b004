import type { DiceExpression } from "../../dice/expression.js";
import { type Modifier, sumOf } from "../sources.js";
import type { Weapon } from "../unit.js";
import type { UnitProfile, WarpathEngagement, WeaponProfile } from "./fields.js";
import type { PoolDie } from "./rolls.js";

/** Dice that are rolled together, and halved together when more than 6 is needed. */
export interface Pool {
  /** `null` for models that fight with no pistol. */
  readonly weapon: Weapon<WeaponProfile> | null;
  readonly copies: number;
  readonly diceEach: number;
  /** The roll that hits before modifiers, and where it comes from. */
  readonly hit: readonly [source: "Hit" | "Saturation", needed: number];
  readonly modifiers: readonly Modifier[];
  /** What is added to each damage die. */
  readonly bonus: Modifier;
  readonly blast?: DiceExpression;
  readonly indirect?: boolean;
}

/** A pool, with the numbers that it needs against one target. */
export interface PoolRoll {
  readonly pool: Pool;
  /** The roll to hit after modifiers, which may be below 2 or above 6. */
  readonly modifiedHit: number;
  /** The share of the pool that is rolled: all, unless more than 6 is needed. */
  readonly share: 0 | 0.5 | 1;
  readonly defences: readonly number[];
  readonly die: PoolDie;
}

const SHARE_ROLLED = { "half-dice": 0.5, sixes: 1, impossible: 0 } as const;

export function poolRollOf(
  { target, rules, need }: WarpathEngagement,
  { abilities }: UnitProfile,
  pool: Pool,
): PoolRoll {
  const modifiedHit = pool.hit[1] - sumOf(pool.modifiers);
  const defences = target.parts.map((part) => need(part, "defence"));
  return {
    pool,
    modifiedHit,
    share: modifiedHit > 6 ? SHARE_ROLLED[rules.sevenPlus] : 1,
    defences,
    // A natural 1 always fails.
    die: {
      toHit: Math.min(6, Math.max(2, modifiedHit)),
      toDamage: defences.map((defence) => Math.max(2, defence - pool.bonus[1])),
      blast: pool.blast,
      elite: Boolean(abilities.elite),
      vicious: Boolean(abilities.vicious),
    },
  };
}

/** The dice rolled by the pool's first copies, or by all of them. */
export const diceRolled = ({ pool, share }: PoolRoll, copies = pool.copies): number =>
  Math.floor(copies * pool.diceEach * share);
