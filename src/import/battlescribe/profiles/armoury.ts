import type { JsonObject } from "../../../fields/data.js";
import type { Skipped } from "../../imported.js";
import type { Edition } from "../edition.js";
import { isWeapon, type Selection } from "../selection.js";
import { isPrice } from "./fields.js";
import { type Arms, armsOf, type Weapon } from "./weapons.js";

/** Hands out names that are all different. */
export class Names {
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

export interface Stored {
  readonly name: string;
  readonly profile: JsonObject;
  /** Each price for which one copy is offered. */
  readonly prices: Set<number>;
}

export interface Carried {
  readonly weapon: Stored;
  readonly copies: number;
}

/** A weapon has a price of its own only if it is the same for every bearer. Otherwise its bearers' prices hold it. */
export function priceOf({ prices }: Stored): number {
  const [price = 0] = prices;
  return prices.size === 1 && isPrice(price) && Number.isInteger(price * 2) ? price : 0;
}

/** Collects weapons. The first profile to bear a name keeps it, and later ones are named after their bearers. */
export class Armoury {
  private readonly stored = new Map<string, Stored>();
  private readonly known = new Map<string, Arms>();
  private readonly names = new Names();
  private readonly refused = new Map<string, Skipped>();

  constructor(private readonly edition: Edition) {}

  /** Most weapons are met many times over. */
  private read(selection: Selection): Arms {
    const lines = selection.profiles.map(({ name, type, values }) => [name, type, ...values]);
    const key = JSON.stringify([selection.name, selection.type, lines]);
    const arms = this.known.get(key) ?? armsOf(selection, this.edition);
    this.known.set(key, arms);
    return arms;
  }

  private store({ name, profile }: Weapon, bearer: string | undefined): Stored {
    const key = JSON.stringify([name, profile]);
    const weapon = this.stored.get(key) ?? {
      name: this.names.claim(name, bearer),
      profile,
      prices: new Set(),
    };
    this.stored.set(key, weapon);
    return weapon;
  }

  /** Takes in the weapons of one selection, and gives them with notes on those that cannot be modelled. */
  add(selection: Selection, bearer: string | undefined): { carried: Carried[]; notes: string[] } {
    if (!selection.profiles.some(isWeapon)) return { carried: [], notes: [] };
    const { carried, halves, skipped } = this.read(selection);
    for (const each of skipped) this.refused.set(JSON.stringify(each), each);
    const stored = carried.map((each) => {
      const weapon = this.store(each, bearer);
      const copies = each.copies * selection.number;
      const isPriced = selection.type === "upgrade" && carried.length === 1;
      weapon.prices.add(isPriced ? selection.points / copies : 0);
      return { weapon, copies };
    });
    for (const half of halves) this.store(half, bearer);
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
