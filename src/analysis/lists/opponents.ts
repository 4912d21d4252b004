import { LIMITS } from "../../common/limits.js";
import type { Random } from "../battle/play/random.js";
import type { RandomLists } from "../battle/random-lists.js";
import { type List, priceOf } from "./list.js";

/** The fewest lists, and about the most different units, in `ofFewUnits`. */
const FEW = { lists: 40, units: 100 };

const inTurn = <T>(items: readonly T[], turn: number): T => items[turn % items.length] as T;

/** Draws the random legal lists that a list is judged against. The factions take turns. */
export class Opponents {
  constructor(
    private readonly factions: readonly RandomLists[],
    readonly budget: number,
  ) {}

  *draw(random: Random, count: number, pointsOf = () => this.budget): Generator<List> {
    const first = random.below(this.factions.length);
    for (let drawn = 0; drawn < count; drawn++)
      yield this.#make(inTurn(this.factions, first + drawn), random, pointsOf());
  }

  /**
   * Lists that repeat once they hold many different units. Each new pair of units costs as much time as dozens of
   * battles, and where units have options, nearly every random list brings new ones.
   */
  ofFewUnits(random: Random, count: number): List[] {
    const lists: List[] = [];
    const units = new Set<unknown>();
    for (const list of this.draw(random, count)) {
      lists.push(list);
      for (const loadout of list) units.add(loadout);
      const isWholeTurn = lists.length % this.factions.length === 0;
      if (isWholeTurn && lists.length >= FEW.lists && units.size > FEW.units) break;
    }
    return Array.from({ length: count }, (_, index) => inTurn(lists, index));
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
