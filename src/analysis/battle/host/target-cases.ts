import { Numbering } from "../../../common/numbering.js";
import { ContentMap } from "../../../dice/content-map.js";
import { casualtiesReadBy } from "../../../experiment/model/effects/apply.js";
import type { Effect } from "../../../systems/effect.js";
import * as records from "../kernel/records/attacks.js";
import type { BattleTurns, Turn } from "../play/battle-turns.js";
import type { Target } from "../play/roles.js";
import { changesAttackers } from "../play/turn-forms.js";
import type { Kernel } from "./kernel.js";

/** A target, with all else that can change an attack on it but the attacker, its stance and its distance. */
export interface TargetCase extends Pick<Turn, "auras" | "living" | "lostBehind"> {
  readonly target: Target;
  /** The rounds that the attacker has spent. */
  readonly round: number;
}

const READS = { models: records.READS_MODELS, parts: records.READS_PARTS } as const;

/** What the kernel is told of some holders' effects. */
export function readsOf(holders: Parameters<typeof casualtiesReadBy>[0]): number {
  const read = casualtiesReadBy(holders);
  return read ? READS[read] : records.READS_NOTHING;
}

/** Makes the kernel's record of each case, and numbers the auras and the lists by which cases differ. */
export class TargetCases {
  readonly list: TargetCase[] = [];
  readonly auras = new Numbering<Effect>();
  /** Lists of living models and of health lost, which are known by their identity. None is 0. */
  readonly lists = new Numbering<readonly number[] | undefined>();
  private readonly records = new ContentMap<unknown, records.TargetCase>();
  private readonly plains: records.TargetCase[] = [];

  constructor(
    private readonly kernel: Kernel,
    private readonly turns: BattleTurns,
  ) {
    this.lists.numberOf(undefined);
  }

  plain(target: Target): records.TargetCase {
    this.plains[target.index] ??= this.recordOf({ target, round: 0 });
    return this.plains[target.index]!;
  }

  /** The case that differs from another in one detail. */
  with(number: number, detail: number, value: number): records.TargetCase {
    const base = this.list[number]!;
    if (detail === records.ROUND) return this.recordOf({ ...base, round: value });
    if (detail === records.LIVING) return this.recordOf({ ...base, living: this.lists.list[value] });
    if (detail === records.LOST_BEHIND) return this.recordOf({ ...base, lostBehind: this.lists.list[value] });
    const auras = [...new Set([...(base.auras ?? []), this.auras.list[value]!])];
    return this.recordOf({ ...base, auras: auras.sort((a, b) => a.order - b.order) });
  }

  private recordOf({ target, auras, living, lostBehind, round }: TargetCase): records.TargetCase {
    const key = [target.index, auras?.map(({ order }) => order), living, lostBehind, round];
    return this.records.obtain(key, () =>
      this.kernel.create.TargetCase(
        this.list.push({ target, auras, living, lostBehind, round }) - 1,
        readsOf([this.turns.situation, { effects: auras }, ...target.unit.parts]),
        changesAttackers({ target: target.unit, auras }),
      ),
    );
  }
}
