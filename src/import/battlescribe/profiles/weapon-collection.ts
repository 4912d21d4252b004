import type { JsonObject } from "../../../fields/data.js";
import type { Skipped } from "../../imported.js";
import type { Edition } from "../edition.js";
import { isWeapon, type Selection } from "../selection.js";
import { isPrice } from "./values.js";
import { type ImportedWeapon, type SelectionWeapons, weaponsOf } from "./weapons.js";

/** Hands out names that are all different. */
export class UniqueNames {
  private readonly taken = new Set<string>();
  private readonly numbers = new Map<string, number>();

  /** The name itself if it is free, or else with the hint or a number in brackets. */
  claim(wanted: string, hint?: string): string {
    const plain = wanted || "Unnamed";
    let name = this.taken.has(plain) && hint ? `${plain} (${hint})` : plain;
    while (this.taken.has(name)) {
      const number = (this.numbers.get(plain) ?? 1) + 1;
      this.numbers.set(plain, number);
      name = `${plain} (${number})`;
    }
    this.taken.add(name);
    return name;
  }
}

export interface CollectedWeapon {
  readonly name: string;
  readonly profile: JsonObject;
  /** Each price for which one copy is offered. */
  readonly prices: Set<number>;
}

export interface CarriedWeapon {
  readonly weapon: CollectedWeapon;
  readonly copies: number;
}

/**
 * A weapon has a price of its own only if every bearer pays the same. Otherwise it is part of each bearer's
 * price.
 */
export function priceOf({ prices }: CollectedWeapon): number {
  const [price = 0] = prices;
  return prices.size === 1 && isPrice(price) && Number.isInteger(price * 2) ? price : 0;
}

/**
 * Collects weapons. The first profile to bear a name keeps it, and later ones are named after their bearers.
 */
export class WeaponCollection {
  private readonly stored = new Map<string, CollectedWeapon>();
  private readonly known = new Map<string, SelectionWeapons>();
  private readonly names = new UniqueNames();
  private readonly refused = new Map<string, Skipped>();

  constructor(private readonly edition: Edition) {}

  /** Cached, since most weapons come up many times. */
  private read(selection: Selection): SelectionWeapons {
    const lines = selection.profiles.map(({ name, type, values }) => [name, type, ...values]);
    const key = JSON.stringify([selection.name, selection.type, lines]);
    const found = this.known.get(key) ?? weaponsOf(selection, this.edition);
    this.known.set(key, found);
    return found;
  }

  private store({ name, profile }: ImportedWeapon, bearer: string | undefined): CollectedWeapon {
    const key = JSON.stringify([name, profile]);
    const weapon = this.stored.get(key) ?? {
      name: this.names.claim(name, bearer),
      profile,
      prices: new Set(),
    };
    this.stored.set(key, weapon);
    return weapon;
  }

  /** Adds the weapons of one selection. Returns them, with notes on those that cannot be modelled. */
  add(selection: Selection, bearer: string | undefined): { carried: CarriedWeapon[]; notes: string[] } {
    if (!selection.profiles.some(isWeapon)) return { carried: [], notes: [] };
    const { carried, components, skipped } = this.read(selection);
    for (const each of skipped) this.refused.set(JSON.stringify(each), each);
    const stored = carried.map((each) => {
      const weapon = this.store(each, bearer);
      const copies = each.copies * selection.number;
      const isPriced = selection.type === "upgrade" && carried.length === 1;
      weapon.prices.add(isPriced ? selection.points / copies : 0);
      return { weapon, copies };
    });
    for (const component of components) this.store(component, bearer);
    return { carried: stored, notes: skipped.map(({ name, detail }) => `${name} (${detail})`) };
  }

  get skipped(): Skipped[] {
    return [...this.refused.values()];
  }

  get weapons(): Map<string, JsonObject> {
    const entries = [...this.stored.values()].map((weapon) => {
      const points = priceOf(weapon);
      return [weapon.name, { ...weapon.profile, ...(points > 0 && { points }) }] as const;
    });
    return new Map(entries);
  }
}
