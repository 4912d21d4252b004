import { InputError } from "../../common/errors.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { keyOf } from "../../experiment/model/unit-keys.js";
import { Names } from "../../fields/names.js";
import { nearest } from "../../fields/spelling.js";
import type { Unit } from "../../systems/unit.js";
import { readArgument } from "../arguments.js";

export function duelKeyOf(experiment: Experiment, unit: Unit): string {
  if (unit.hazard !== undefined) throw new InputError(`${unit.name} is a hazard, which cannot fight a duel.`);
  return keyOf(experiment, unit);
}

/** The first unit of each name. */
function byName(units: readonly Unit[]): Map<string, Unit> {
  const named = new Map<string, Unit>();
  for (const unit of units) if (!named.has(unit.name)) named.set(unit.name, unit);
  return named;
}

/** The attacker of that name, or else the unit or the target. */
export function unitNamed(
  { attackers, targets, units, system }: Experiment,
  typed: string,
  argument: string,
): Unit {
  const named = byName([...attackers, ...units.values(), ...targets]);
  const advise = (): string | undefined => {
    const guess = nearest(typed, [...named.keys(), ...Object.keys(system.armoury.units)]);
    if (guess === undefined || named.has(guess)) return undefined;
    return ` The game's armoury has "${guess}", which a file with "armoury: true" may name.`;
  };
  const names = new Names("a unit or an attacker", named.keys(), advise);
  return named.get(readArgument(argument, () => names.read(typed)))!;
}

/** The attackers and the targets, which by default are all the units that are not parts of another. */
export const tournamentUnits = ({ attackers, targets }: Experiment): Unit[] => [
  ...byName([...attackers.filter(({ hazard }) => hazard === undefined), ...targets]).values(),
];
