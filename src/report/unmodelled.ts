import { formatNumber } from "../common/numbers.js";
import type { Unit } from "../systems/unit.js";

/** A profile that lists rules which are not modelled, and those rules. */
export interface Unmodelled {
  readonly name: string;
  readonly rules: readonly string[];
}

export function unmodelledIn(units: readonly Unit[]): Unmodelled[] {
  const profiles = units.flatMap(({ parts }) =>
    parts.flatMap((part) => [part, ...part.weapons.map(({ weapon }) => weapon)]),
  );
  const found = new Map<string, Unmodelled>();
  for (const { kind, name, unmodelled } of profiles.filter(({ unmodelled }) => unmodelled.length > 0)) {
    // A part also carries the rules of a unit that includes it, so it may come with several lists.
    const key = `${kind} ${name}`;
    found.set(key, { name, rules: [...new Set([...(found.get(key)?.rules ?? []), ...unmodelled])] });
  }
  return [...found.values()];
}

/** For the terminal: one line if any of the units' profiles has such a rule, and otherwise none. */
export function unmodelledLines(units: readonly Unit[]): string[] {
  const [first, ...others] = unmodelledIn(units);
  if (!first) return [];
  const named = `${first.name} (${first.rules.join("; ")})`;
  return [
    others.length === 0
      ? `1 profile has an unmodelled rule, which the figures ignore: ${named}.`
      : `${formatNumber(others.length + 1)} profiles have an unmodelled rule, which the figures ignore. The first is ${named}, and the report lists them all.`,
  ];
}
