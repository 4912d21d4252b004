import { obtain } from "../../../common/maps.js";
import { ContentMap } from "../../../dice/content-map.js";
import type { FormNumbers } from "../kernel/records/forms.js";
import { AT_SEEN, AT_UNSEEN, type BetterRange, type Pair } from "../kernel/records/pairs.js";
import { CHARGING, IN_COVER, MELEE, MOVED, type Stance } from "../kernel/stances.js";
import type { MeanDamages, PreparedListener } from "../play/mean-damage.js";
import type { Means } from "../play/mean-of-attack.js";
import type { Attacker, Target } from "../play/roles.js";
import { type Forms, formAt } from "../play/turn-forms.js";
import type { Kernel } from "./kernel.js";

type Shots = Omit<BetterRange, "nearer">;

const ROUNDING = 1e-9;

const isBetter = (one: Means, other: Means): boolean =>
  one.damage > other.damage + ROUNDING || one.attackerDamage < other.attackerDamage - ROUNDING;

/** An attack that heals its attacker may gain more than any damage says. */
const mostIn = (all: readonly Means[]): number =>
  all.some(({ attackerDamage }) => attackerDamage < 0)
    ? Number.POSITIVE_INFINITY
    : Math.max(0, ...all.map(({ damage }) => damage));

/** Nearest first. */
function betterRanges(forms: Forms, means: readonly Means[], cover: Stance): Shots[] {
  const beats = (form: number, other: number): boolean => isBetter(means[form]!, means[other]!);
  return forms.limits
    .map((range) => ({
      range,
      moving: formAt(forms, cover + MOVED, range),
      standing: formAt(forms, cover, range),
    }))
    .filter(({ moving, standing }, index, all) => {
      const beyond = all[index + 1];
      return beyond && (beats(moving, beyond.moving) || beats(standing, beyond.standing));
    });
}

/** Makes the kernel's records of what one unit should do to another. */
export class HostPairs {
  private readonly numbers = new Map<Forms, FormNumbers>();
  private readonly ranges = new ContentMap<readonly Shots[], BetterRange>();

  constructor(
    private readonly kernel: Kernel,
    private readonly meanDamages: MeanDamages,
  ) {}

  numbersOf(forms: Forms): FormNumbers {
    return obtain(this.numbers, forms, () => this.kernel.list(forms.numbers, "shorts"));
  }

  pair(attacker: Attacker, target: Target, listener: PreparedListener): Pair {
    const { kernel } = this;
    const { forms, means } = this.meanDamages.of(attacker, target, listener);
    const [inOpen, inCover] = [betterRanges(forms, means, 0), betterRanges(forms, means, IN_COVER)];
    const closing = [...inOpen, ...inCover].flatMap(({ moving, standing }) => [
      means[moving]!,
      means[standing]!,
    ]);
    const shoots = forms.list.some(
      (each, form) =>
        each && each[0] < MELEE && (means[form]!.damage !== 0 || means[form]!.attackerDamage !== 0),
    );
    const shared = [this.numbersOf(forms), this.farthestOf(inOpen), this.farthestOf(inCover)] as const;
    const own = means.map(({ attackerDamage }) => attackerDamage);
    return kernel.create.Pair(
      shared[0],
      shoots ? AT_SEEN + (forms.shootsUnseen ? AT_UNSEEN : 0) : 0,
      kernel.list(
        means.map(({ damage }) => damage),
        "reals",
      ),
      own.some((damage) => damage !== 0) ? kernel.list(own, "reals") : null,
      shared[1],
      shared[2],
      mostIn(closing),
      mostIn([means[formAt(forms, CHARGING, 0)]!]),
    );
  }

  private farthestOf(ranges: readonly Shots[]): BetterRange | null {
    if (ranges.length === 0) return null;
    return this.ranges.obtain(ranges, () => {
      const { range, moving, standing } = ranges.at(-1)!;
      return this.kernel.create.BetterRange(range, moving, standing, this.farthestOf(ranges.slice(0, -1)));
    });
  }
}
