import { InputError } from "../../common/errors.js";
import { LIMITS } from "../../common/limits.js";
import { formatNumber } from "../../common/numbers.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { type Faction, limitOf } from "./factions.js";
import type { Loadout, Loadouts } from "./loadouts.js";
import type { Random } from "./play/random.js";

/** Allows for rounding when prices are added up. */
export const ROUNDING = 1e-9;

/** Makes random lists of one faction, all of whose units have a price above 0. */
export class RandomLists {
  readonly #units: readonly Loadout[];
  readonly #limits: readonly number[];
  readonly #prices: readonly number[];
  /** For each unit, whether it can lead another. */
  readonly #leads: readonly boolean[];
  /** For each unit, and each of its offers, whether that can be bought with no other. */
  readonly #isLegalAlone: boolean[][] = [];

  constructor(
    experiment: Experiment,
    readonly faction: Faction,
    private readonly loadouts: Loadouts,
    { obeysLimits = true } = {},
  ) {
    const { definitions } = loadouts.roster;
    this.#units = faction.units.map((name) => loadouts.plain(name));
    this.#limits = faction.units.map((name) =>
      obeysLimits ? limitOf(experiment, name) : Number.POSITIVE_INFINITY,
    );
    this.#prices = this.#units.map(({ price }) => price);
    this.#leads = this.#units.map(({ entry }) => definitions.unit(entry.unit).leads.length > 0);
  }

  /** The price of the cheapest unit. */
  get leastPoints(): number {
    return this.#units.reduce((least, { price }) => Math.min(least, price), Number.POSITIVE_INFINITY);
  }

  /** The price of the dearest list that the limits allow, without options. */
  get mostPoints(): number {
    return this.#units.reduce((total, { price }, index) => total + price * this.#limits[index]!, 0);
  }

  /** Throws an `InputError` if a budget buys nothing, or could buy more units than a battle takes. */
  checkBudget(budget: number): void {
    const { name } = this.faction;
    const start = `a budget of ${formatNumber(budget)} points`;
    const [cheapest] = this.#units.toSorted((a, b) => a.price - b.price) as [Loadout];
    if (cheapest.price > budget + ROUNDING) {
      const message = `${start} buys nothing of ${name}: its cheapest unit, ${cheapest.entry.unit}, costs ${formatNumber(cheapest.price)}.`;
      throw new InputError([{ field: "budget", message }]);
    }
    const meanPrice = this.#units.reduce((total, { price }) => total + price, 0) / this.#units.length;
    const allowed = this.#limits.reduce((total, limit) => total + limit, 0);
    if (Math.min(allowed, budget / meanPrice) > LIMITS.armyUnits) {
      const message = `${start} buys too many units of ${name}. The limit is ${LIMITS.armyUnits} units in an army.`;
      throw new InputError([{ field: "budget", message }]);
    }
  }

  /**
   * Takes units at random until no more fit, each with random options, and then joins leaders to units.
   * `surcharges` are what each of the faction's units takes from the budget beyond its price.
   */
  make(random: Random, budget: number, surcharges?: readonly number[]): Loadout[] {
    const list: Loadout[] = [];
    const leaders: number[] = [];
    const prices = this.#prices;
    const room = this.#limits.slice();
    const open = prices.map((_, index) => index);
    let { length } = open;
    for (let left = budget + ROUNDING; list.length < LIMITS.armyUnits; ) {
      let kept = 0;
      for (let place = 0; place < length; place++) {
        const index = open[place]!;
        if (room[index]! > 0 && prices[index]! + (surcharges?.[index] ?? 0) <= left) open[kept++] = index;
      }
      length = kept;
      if (length === 0) break;
      const index = open[random.below(length)]!;
      left -= surcharges?.[index] ?? 0;
      const loadout = this.#withOptions(random, index, left);
      room[index]!--;
      left -= loadout.price;
      if (this.#leads[index]) leaders.push(list.length);
      list.push(loadout);
    }
    return leaders.length > 0 ? this.#withLeaders(random, list, leaders) : list;
  }

  /** Each option, in a random order, is bought with an even chance, and then again, for as long as that is legal. */
  #withOptions(random: Random, unit: number, left: number): Loadout {
    const plain = this.#units[unit]!;
    if (plain.offers.length === 0) return plain;
    this.#isLegalAlone[unit] ??= plain.offers.map(
      (_, offer) => this.loadouts.withOption(plain, offer) !== null,
    );
    const isLegalAlone = this.#isLegalAlone[unit];
    const order = random.shuffle(isLegalAlone.map((_, offer) => offer));
    let loadout = plain;
    // One that replaces what another gives comes after it.
    for (const isFirst of [true, false]) {
      for (const offer of order) {
        while (isLegalAlone[offer] === isFirst && random.chance(0.5)) {
          const more = this.loadouts.withOption(loadout, offer);
          if (!more || more.price > left || more.price <= 0) break;
          loadout = more;
        }
      }
    }
    return loadout;
  }

  /** `leaders` are places in the list. */
  #withLeaders(random: Random, list: readonly Loadout[], leaders: readonly number[]): Loadout[] {
    const joined: (Loadout | undefined)[] = [...list];
    for (const place of leaders) {
      const leader = list[place]!;
      if (joined[place] !== leader) continue;
      const choices: { led: Loadout; other: number }[] = [];
      for (let other = 0; other < joined.length; other++) {
        const unit = joined[other];
        const led = unit && other !== place && this.loadouts.ledBy(unit, leader);
        if (led) choices.push({ led, other });
      }
      if (choices.length === 0) continue;
      const { led, other } = random.pick(choices);
      joined[other] = led;
      joined[place] = undefined;
    }
    return joined.filter((unit) => unit !== undefined);
  }
}
