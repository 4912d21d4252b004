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
  readonly #leaders: ReadonlySet<string>;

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
    this.#leaders = new Set(
      this.#units.map(({ entry }) => entry.unit).filter((name) => definitions.unit(name).leads.length > 0),
    );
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
    const room = [...this.#limits];
    let open = this.#units.map((_, index) => index);
    for (let left = budget + ROUNDING; list.length < LIMITS.armyUnits; ) {
      open = open.filter(
        (index) => room[index]! > 0 && this.#units[index]!.price + (surcharges?.[index] ?? 0) <= left,
      );
      if (open.length === 0) break;
      const index = random.pick(open);
      left -= surcharges?.[index] ?? 0;
      const loadout = this.#withOptions(random, this.#units[index]!, left);
      room[index]!--;
      left -= loadout.price;
      list.push(loadout);
    }
    return this.#leaders.size > 0 ? this.#withLeaders(random, list) : list;
  }

  /** Each option, in a random order, is bought with an even chance, and then again, for as long as that is legal. */
  #withOptions(random: Random, plain: Loadout, left: number): Loadout {
    if (plain.offers.length === 0) return plain;
    let loadout = plain;
    const order = random.shuffle(plain.offers.map((_, offer) => offer));
    // One that replaces what another gives comes after it.
    const isLegalAlone = (offer: number) => Number(this.loadouts.withOption(plain, offer) !== null);
    for (const offer of order.sort((a, b) => isLegalAlone(b) - isLegalAlone(a))) {
      while (random.chance(0.5)) {
        const more = this.loadouts.withOption(loadout, offer);
        if (!more || more.price > left || more.price <= 0) break;
        loadout = more;
      }
    }
    return loadout;
  }

  #withLeaders(random: Random, list: readonly Loadout[]): Loadout[] {
    const joined: (Loadout | undefined)[] = [...list];
    for (const [place, leader] of list.entries()) {
      if (!this.#leaders.has(leader.entry.unit) || joined[place] !== leader) continue;
      const choices = joined.flatMap((unit, other) => {
        const led = unit && other !== place && this.loadouts.ledBy(unit, leader);
        return led ? [{ led, other }] : [];
      });
      if (choices.length === 0) continue;
      const { led, other } = random.pick(choices);
      joined[other] = led;
      joined[place] = undefined;
    }
    return joined.filter((unit) => unit !== undefined);
  }
}
