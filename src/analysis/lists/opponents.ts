import { LIMITS } from "../../common/limits.js";
import type { Random } from "../battle/play/random.js";
import type { RandomLists } from "../battle/random-lists.js";
import { type List, priceOf } from "./list.js";

/** Draws the random legal lists that a list is judged against. The factions take turns. */
export class Opponents {
  constructor(
    readonly factions: readonly RandomLists[],
    readonly budget: number,
  ) {}

  *draw(random: Random, count: number, pointsOf = () => this.budget): Generator<List> {
    const first = random.below(this.factions.length);
    for (let drawn = 0; drawn < count; drawn++)
      yield this.#make(
        this.factions[(first + drawn) % this.factions.length] as RandomLists,
        random,
        pointsOf(),
      );
  }

  /** Points past the budget buy a second list, so that limits shape a large army as they do a legal one. */
  #make(faction: RandomLists, random: Random, points: number): List {
    if (points === this.budget) return faction.make(random, points);
    const list = faction.make(random, Math.min(this.budget, Math.max(points, faction.leastPoints)));
    while (list.length < LIMITS.armyUnits) {
      const more = faction.make(random, Math.min(this.budget, points - priceOf(list)));
      if (more.length === 0) break;
      list.push(...more);
    }
    return list.slice(0, LIMITS.armyUnits);
  }
}
