import type { ProfileChange, UnitEntry } from "../../../experiment/model/definitions.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import { optionsOf } from "../../../experiment/model/options.js";
import type { Faction } from "../../battle/factions.js";

/** A unit that is not the file's own: an entry, after some changes. It buys no options, and neither leads nor is led. */
export interface Variant {
  readonly entry: UnitEntry;
  readonly changes?: readonly ProfileChange[];
}

/** What random lists are made from. It is plain data. */
export interface Catalogue {
  /** Names are distinct. One that is not a variant has the name of one of the file's units. */
  readonly units: readonly { readonly name: string; readonly variant?: Variant }[];
  /** Each names some of `units`. */
  readonly factions: readonly Faction[];
  /** Lists buy no options. */
  readonly isPlain?: boolean;
}

/** Something that has a price of its own: a unit, a leader, or one purchase of an option. */
export interface Item {
  /** The place of the unit, or of the option's unit, in the catalogue. A unit's item has the same place. */
  readonly unit: number;
  readonly option?: string;
}

/** Something whose count is fitted. A leader has one for each unit that it can join, and one for being alone. */
export interface Column {
  readonly item: number;
  /** The place of the unit that it leads. */
  readonly leading?: number;
}

/** The units come first in both lists, and an item's first column has the item's place. */
export function itemsOf({ roster }: Experiment, { units }: Catalogue): { items: Item[]; columns: Column[] } {
  const own = units.flatMap(({ name, variant }, place) => (variant ? [] : [{ name, place }]));
  const items: Item[] = [
    ...units.map((_, unit) => ({ unit })),
    ...own.flatMap(({ name, place }) =>
      optionsOf(roster.definitions, roster.unit({ unit: name }).parts).map((offer) => ({
        unit: place,
        option: offer.name,
      })),
    ),
  ];
  const joined = own.flatMap((leader) =>
    own
      .filter(({ name }) => roster.definitions.unit(leader.name).leads.includes(name))
      .map((led) => ({ item: leader.place, leading: led.place })),
  );
  return { items, columns: [...items.map((_, item) => ({ item })), ...joined] };
}
