import { ContentMap } from "../../../dice/content-map.js";
import { unnamed } from "../../../engines/plan.js";
import { survey } from "../../../matchup/plans.js";
import { totalLost } from "../../../systems/ranks.js";
import type { Bands, BattleTurns, Turn } from "./battle-turns.js";
import { MOVED, STANCES, type Stance } from "./stances.js";
import type { UnitType } from "./unit-type.js";

/** A distance at which shooting gets better than it is just beyond, and the mean damage there. */
export interface BetterRange {
  readonly distance: number;
  readonly moving: number;
  readonly standing: number;
}

interface BandMeans extends Bands {
  /** NaN where it is not yet known. */
  readonly means: number[];
}

/** A mean only guides a choice, so one that has too many states is sampled briefly. */
const LIMITS = { pushBudget: 5_000_000, trials: 500 };
const ROUNDING = 1e-9;

/** The mean damage of one whole unit to another that is unhurt, worked out for each attack as it is asked for. */
export class MeanDamage {
  readonly #byStance = new Array<BandMeans | undefined>(STANCES).fill(undefined);
  readonly #betterRanges: (readonly BetterRange[] | undefined)[] = [undefined, undefined];
  /** Many attacks come to the same steps. */
  readonly #bySteps = new ContentMap<unknown, number>();

  constructor(
    private readonly turns: BattleTurns,
    private readonly attacker: UnitType,
    private readonly target: UnitType,
  ) {}

  at(stance: Stance, distance: number): number {
    const { limits, at, means } = this.#byStance[stance] ?? this.#bandsIn(stance);
    const band = at[distance]!;
    if (Number.isNaN(means[band])) means[band] = this.#meanOf(this.#turn(stance), limits[band]!);
    return means[band]!;
  }

  /** Farthest first. `stance` says only whether the target is in cover. */
  betterRanges(stance: Stance): readonly BetterRange[] {
    this.#betterRanges[stance] ??= this.#findBetterRanges(stance);
    return this.#betterRanges[stance];
  }

  #turn(stance: Stance): Turn {
    const { unit, move } = this.attacker.unhurt.attacker;
    return {
      attacker: unit,
      move,
      target: this.target.asTarget.unit,
      stance: this.turns.sameStance[stance]!,
    };
  }

  #bandsIn(stance: Stance): BandMeans {
    const turn = this.#turn(stance);
    let known = this.#byStance[turn.stance];
    if (!known) {
      const { limits, at } = this.turns.bandsOf(turn);
      known = { limits, at, means: limits.map(() => Number.NaN) };
      this.#byStance[turn.stance] = known;
    }
    this.#byStance[stance] = known;
    return known;
  }

  #meanOf(turn: Turn, distance: number): number {
    const attack = this.turns.prepare(turn, distance)?.attack;
    if (!attack) return 0;
    const { states, unhurt } = this.target.asTarget;
    const { wounds } = states.list[unhurt]!;
    const plan = { start: attack.start(wounds), steps: attack.round(0).map(unnamed) };
    return this.#bySteps.obtain([plan.start, plan.steps], () => {
      const { states, weights } = survey(this.turns.experiment.system, plan, false, LIMITS);
      const damageIn = (state: unknown): number => totalLost(attack.wounds(state)) - totalLost(wounds);
      return states.reduce<number>((mean, state, index) => mean + weights[index]! * damageIn(state), 0);
    });
  }

  #findBetterRanges(standing: Stance): BetterRange[] {
    const stances = [standing, standing + MOVED];
    const limits = new Set(stances.flatMap((stance) => this.#bandsIn(stance).limits.slice(0, -1)));
    return [...limits]
      .filter((limit) =>
        stances.some((stance) => this.at(stance, limit) > this.at(stance, limit + 1) + ROUNDING),
      )
      .sort((a, b) => b - a)
      .map((distance) => ({
        distance,
        moving: this.at(standing + MOVED, distance),
        standing: this.at(standing, distance),
      }));
  }
}
