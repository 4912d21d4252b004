import { InputError } from "../../common/errors.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { Names } from "../../fields/names.js";
import { nearest } from "../../fields/spelling.js";
import type { Unit } from "../../systems/unit.js";
import { readArgument } from "../arguments.js";

interface Register {
  readonly forces: ReadonlyMap<string, Unit>;
  readonly keys: ReadonlyMap<Unit, string>;
}

const registers = new WeakMap<Experiment, Register>();

/** Gives every force of an experiment a key that is the same on every thread. */
function registerOf(experiment: Experiment): Register {
  let register = registers.get(experiment);
  if (!register) {
    const { attackers, targets, units } = experiment;
    const entries = Object.entries({ attackers, targets, units: [...units.values()] }).flatMap(
      ([list, forces]) => forces.map((force): [string, Unit] => [`${list} ${force.name}`, force]),
    );
    register = { forces: new Map(entries), keys: new Map(entries.map(([key, force]) => [force, key])) };
    registers.set(experiment, register);
  }
  return register;
}

export const forceAt = (experiment: Experiment, key: string): Unit => registerOf(experiment).forces.get(key)!;

export function keyOf(experiment: Experiment, force: Unit): string {
  if (force.hazard !== undefined)
    throw new InputError(`${force.name} is a hazard, which cannot fight a duel.`);
  const key = registerOf(experiment).keys.get(force);
  if (key === undefined) throw new RangeError(`${force.name} is not one of this experiment's own forces.`);
  return key;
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
