import { obtain } from "../../../common/maps.js";
import type { Turn } from "./battle-turns.js";
import type { Target } from "./roles.js";

/** A target, with all else that can change an attack on it but the attacker, its stance and its distance. */
export interface TargetCase extends Pick<Turn, "auras" | "living" | "lostBehind"> {
  readonly target: Target;
  /** The rounds that the attacker has spent. */
  readonly round: number;
  /** Its place among those met so far. No result depends on it. */
  readonly index: number;
  /** The cases that differ from it in one thing. */
  readonly others: Map<unknown, TargetCase>;
  readonly byLostBehind: Map<unknown, TargetCase>;
}

type Details = Omit<TargetCase, "index" | "others" | "byLostBehind">;

/** Gives one object for each case. Lists of living models and of health lost are known by their identity. */
export class TargetCases {
  private readonly ofTargets: TargetCase[] = [];
  private count = 0;

  plain(target: Target): TargetCase {
    return this.ofTargets[target.index] ?? this.addPlain(target);
  }

  withAuras(base: TargetCase, auras: NonNullable<Turn["auras"]>): TargetCase {
    return obtain(base.others, auras.map(({ order }) => order).join(), () => this.make({ ...base, auras }));
  }

  withLiving(base: TargetCase, living: readonly number[]): TargetCase {
    return obtain(base.others, living, () => this.make({ ...base, living }));
  }

  withLostBehind(base: TargetCase, lostBehind: readonly number[]): TargetCase {
    return obtain(base.byLostBehind, lostBehind, () => this.make({ ...base, lostBehind }));
  }

  inRound(base: TargetCase, round: number): TargetCase {
    return obtain(base.others, round, () => this.make({ ...base, round }));
  }

  private addPlain(target: Target): TargetCase {
    const plain = this.make({ target, round: 0 });
    this.ofTargets[target.index] = plain;
    return plain;
  }

  private make({ target, auras, living, lostBehind, round }: Details): TargetCase {
    const index = this.count++;
    return { target, auras, living, lostBehind, round, index, others: new Map(), byLostBehind: new Map() };
  }
}
