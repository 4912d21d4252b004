import { obtain } from "../../common/maps.js";
import { sum } from "../../common/statistics.js";
import type { Counted, ListedUnit, UnitEntry } from "../../experiment/model/definitions.js";
import { type OfferedOption, optionsOf } from "../../experiment/model/options.js";
import type { Roster } from "../../experiment/model/roster.js";
import type { ArmyUnit } from "./play/army.js";

/** The price of each part of a unit, with its options and without a leader. */
export type PriceList = (entry: UnitEntry, unit: ListedUnit) => readonly number[];

export const listedPrices: PriceList = (_, { parts }) => parts.map(({ points }) => points ?? 0);

/** A unit as a list takes it: with its options, and perhaps a leader. */
export interface Loadout extends ArmyUnit {
  readonly unit: ListedUnit;
  readonly entry: UnitEntry;
  /** The sum of its `points`. */
  readonly price: number;
  /** The options that the unit itself can buy, and how many of each it has bought. */
  readonly offers: readonly OfferedOption[];
  readonly bought: readonly number[];
  /** Only where a leader has joined: the leader, and the unit as it is without one. */
  readonly leader?: Loadout;
  readonly led?: Loadout;
}

const purchases = (
  { offers, bought }: Pick<Loadout, "offers" | "bought">,
  nameOf: (offer: OfferedOption) => string,
): Counted[] =>
  offers.flatMap((offer, index) => (bought[index] ? [{ name: nameOf(offer), count: bought[index] }] : []));

/** Makes loadouts, and gives the same object for the same purchases. */
export class Loadouts {
  readonly #known = new Map<string, Loadout | null>();
  readonly #plain = new Map<string, Loadout>();
  readonly #upgraded = new Map<Loadout, (Loadout | null)[]>();
  readonly #joined = new Map<Loadout, Map<Loadout, Loadout | null>>();

  constructor(
    readonly roster: Roster,
    private readonly prices: PriceList = listedPrices,
  ) {}

  plain(name: string): Loadout {
    return obtain(this.#plain, name, () => {
      const offers = optionsOf(this.roster.definitions, this.roster.unit({ unit: name }).parts);
      return this.#make(
        { unit: name },
        offers,
        offers.map(() => 0),
      );
    });
  }

  /** With one more of the offer at this index; `null` if that is not legal. */
  withOption(loadout: Loadout, offer: number): Loadout | null {
    const known = obtain(this.#upgraded, loadout, () => []);
    if (known[offer] !== undefined) return known[offer];
    const { offers } = loadout;
    const bought = loadout.bought.with(offer, loadout.bought[offer]! + 1);
    const entry = { unit: loadout.entry.unit, with: purchases({ offers, bought }, ({ name }) => name) };
    known[offer] = obtain(this.#known, JSON.stringify(entry), () =>
      this.roster.isLegal(entry) ? this.#make(entry, offers, bought) : null,
    );
    return known[offer];
  }

  /** `null` if the leader cannot lead the unit, or the unit has one. */
  ledBy(loadout: Loadout, leader: Loadout): Loadout | null {
    const { definitions } = this.roster;
    if (
      loadout.leader ||
      leader.leader ||
      !definitions.unit(leader.entry.unit).leads.includes(loadout.entry.unit)
    )
      return null;
    return obtain(
      obtain(this.#joined, loadout, () => new Map<Loadout, Loadout | null>()),
      leader,
      () => {
        // An option goes by another name where the leader and the unit both have one so called.
        const offers = optionsOf(definitions, [...loadout.unit.parts, ...leader.unit.parts]);
        const nameOf = ({ part, option }: OfferedOption): string =>
          offers.find((offer) => offer.part === part && offer.option === option)!.name;
        const bought = [...purchases(loadout, nameOf), ...purchases(leader, nameOf)];
        const entry = {
          unit: loadout.entry.unit,
          ...(bought.length > 0 && { with: bought }),
          ledBy: [leader.entry.unit],
        };
        if (!this.roster.isLegal(entry)) return null;
        const points = [...loadout.points, ...leader.points];
        return {
          ...loadout,
          entry,
          unit: this.roster.unit(entry),
          points,
          price: sum(points),
          leader,
          led: loadout,
        };
      },
    );
  }

  #make(entry: UnitEntry, offers: Loadout["offers"], bought: Loadout["bought"]): Loadout {
    const unit = this.roster.unit(entry);
    const points = this.prices(entry, unit);
    return { entry, unit, points, price: sum(points), offers, bought };
  }
}
