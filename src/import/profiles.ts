import type { JsonObject } from "../systems/fields/data.js";
import { canonical } from "../systems/fields/spelling.js";

/** Profiles by name, in order. Equal profiles of one name are kept once, and unequal ones are kept apart. */
export class Profiles {
  readonly byName = new Map<string, JsonObject>();
  readonly #taken = new Map<string, { name: string; content: string }>();

  /** Gives the name under which the profile is kept: its own if that is free, or else with `origin` after it. */
  add(wanted: string, profile: JsonObject, origin: string): string {
    const content = JSON.stringify(profile);
    for (let attempt = 0; ; attempt++) {
      const name = attempt === 0 ? wanted : `${wanted} (${origin}${attempt > 1 ? ` ${attempt}` : ""})`;
      const holder = this.#taken.get(canonical(name));
      if (holder?.content === content) return holder.name;
      if (holder) continue;
      this.#taken.set(canonical(name), { name, content });
      this.byName.set(name, profile);
      return name;
    }
  }
}
