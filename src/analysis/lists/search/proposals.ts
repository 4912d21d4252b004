import { sum } from "../../../common/statistics.js";
import type { Random } from "../../battle/play/random.js";
import { type List, priceOf } from "../list.js";
import { type Edit, edited, type LegalLists } from "./legal-lists.js";
import type { Values } from "./values.js";

/** How many additions are compared at each step of filling a list. With one, it is filled at random. */
const CHOICES = [1, 4, 16, 64];
const MOST_REMOVALS = 3;
/** The chance that a changed list is left with points to spare, since some things are worse than nothing. */
const LEFT_UNFILLED = 0.1;

/** Makes legal lists that are worth trying. */
export class Proposals {
  constructor(
    private readonly legal: LegalLists,
    private readonly values: Values,
    private readonly random: Random,
  ) {}

  valueOf(list: List): number {
    return sum(list.map(this.values));
  }

  /** A list made from nothing, mostly of what gives most for its points. */
  fresh(): List {
    return this.#filled([]);
  }

  /** A list that differs by a few swaps. It may be empty, or the same list. */
  near(start: List): List {
    const { legal, random } = this;
    let list = start;
    const apply = (edits: readonly Edit[]) => {
      if (edits.length > 0) list = edited(list, random.pick(edits));
    };
    for (let removals = random.below(MOST_REMOVALS + 1); removals > 0; removals--)
      apply(legal.removals(list));
    // One addition ignores its value, so that the search can find what the fit has missed.
    if (list === start || random.chance(0.5)) apply(legal.additions(list));
    while (legal.pointsLeft(list) < 0) apply(legal.removals(list));
    return random.chance(LEFT_UNFILLED) ? list : this.#filled(list);
  }

  #filled(start: List): List {
    const { legal, random } = this;
    const choices = random.pick(CHOICES);
    for (let list = start; ; ) {
      const left = legal.pointsLeft(list);
      const open = legal.additions(list).flatMap((edit) => {
        const cost = priceOf(edit.added) - priceOf(edit.removed);
        const gain = this.valueOf(edit.added) - this.valueOf(edit.removed);
        const isWanted = gain > 0 || edit.removed.length === 0;
        return cost <= left && isWanted
          ? { edit, gainPerPoint: gain / Math.max(cost, 1e-6 * legal.budget) }
          : [];
      });
      if (open.length === 0) return list;
      let best = random.pick(open);
      for (let compared = 1; compared < choices; compared++) {
        const other = random.pick(open);
        if (other.gainPerPoint > best.gainPerPoint) best = other;
      }
      list = edited(list, best.edit);
    }
  }
}
