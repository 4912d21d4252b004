import { ContentMap } from "../../../dice/content-map.js";
import { unnamed } from "../../../engines/plan.js";
import { engineCacheOf, type SurveyLimits, survey } from "../../../matchup/plans.js";
import type { Attack, Wounds } from "../../../systems/attack.js";
import { totalLost } from "../../../systems/ranks.js";
import type { System } from "../../../systems/system.js";
import type { Target } from "./roles.js";

/** The mean health that an attack takes from its target, and from its attacker. */
export interface Means {
  readonly damage: number;
  readonly attackerDamage: number;
}

/** A mean only guides a choice, so one that has too many states is sampled briefly. */
const LIMITS = { pushBudget: 5_000_000, trials: 500 };

/** Many attacks of one pair come to the same steps, and are asked for at about the same time. */
const RECENT_PLANS = 40;

/** Works out what attacks do to an unhurt target. */
export class AttackMeans {
  #recent = new ContentMap<unknown, Means>();
  #recentSize = 0;
  readonly #limits: SurveyLimits;

  constructor(private readonly system: System) {
    this.#limits = { ...LIMITS, tables: engineCacheOf(system).briefTables };
  }

  /** `pair` is a number that only attacks of the same two units have. */
  of(attack: Attack, { states, unhurt }: Target, pair: number): Means {
    const { wounds } = states.list[unhurt]!;
    const plan = { start: attack.start(wounds), steps: attack.round(0).map(unnamed) };
    if (this.#recentSize >= RECENT_PLANS) [this.#recent, this.#recentSize] = [new ContentMap(), 0];
    return this.#recent.obtain([pair, plan.start, plan.steps], () => {
      this.#recentSize++;
      const { states, weights } = survey(this.system, plan, false, this.#limits);
      const meanLoss = (side: Pick<Attack, "wounds">, before: Wounds): number => {
        const lossIn = (state: unknown): number => totalLost(side.wounds(state)) - totalLost(before);
        return states.reduce<number>((mean, state, index) => mean + weights[index]! * lossIn(state), 0);
      };
      const own = attack.attacker;
      return {
        damage: meanLoss(attack, wounds),
        attackerDamage: own?.canBeHurt ? meanLoss(own, own.wounds(plan.start)) : 0,
      };
    });
  }
}
