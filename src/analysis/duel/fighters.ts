import { InputError } from "../../common/errors.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { keyOf } from "../../experiment/model/unit-keys.js";
import { Names } from "../../fields/names.js";
import { nearest } from "../../fields/spelling.js";
import type { Unit } from "../../systems/unit.js";
import { readArgument } from "../arguments.js";

export function fighterKey(experiment: Experiment, force: Unit): string {
  if (force.hazard !== undefined)
    throw new InputError(`${force.name} is a hazard, which cannot fight a duel.`);
  return keyOf(experiment, force);
}

/** The first force of each name. */
function byName(forces: readonly Unit[]): Map<string, Unit> {
  const named = new Map<string, Unit>();
  for (const force of forces) if (!named.has(force.name)) named.set(force.name, force);
  return named;
}

/** The attacker of that name, or else the unit. */
export function fighterNamed(
  { attackers, units, system }: Experiment,
  typed: string,
  argument: string,
): Unit {
  const named = byName([...attackers, ...units.values()]);
  const advise = (): string | undefined => {
    const guess = nearest(typed, [...named.keys(), ...Object.keys(system.armoury.units)]);
    if (guess === undefined || named.has(guess)) return undefined;
    return ` The game's armoury has "${guess}", which a file with "armoury: true" may name.`;
  };
  const names = new Names("a unit or an attacker", named.keys(), advise);
  return named.get(readArgument(argument, () => names.read(typed)))!;
}

/** The attackers and the targets, which by default are all the units that are not parts of another. */
export const fightersOf = ({ attackers, targets }: Experiment): Unit[] => [
  ...byName([...attackers.filter(({ hazard }) => hazard === undefined), ...targets]).values(),
];
