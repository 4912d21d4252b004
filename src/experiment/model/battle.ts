import { readProfile } from "../../fields/field.js";
import type { System } from "../../systems/system.js";
import { battleFieldsOf } from "./battle-settings.js";
import type { Experiment, Scenario, Situation } from "./experiment.js";
import { commonSituationFields } from "./profile-fields.js";

export const ONLY_SCENARIO = "Standard";

/** The scenario of a file that has no `battle`. */
function standardScenario(system: System): Scenario {
  const name = ONLY_SCENARIO;
  const profile = readProfile(
    { ...commonSituationFields(system.distanceUnit), ...system.situation },
    null,
  ) as Situation["profile"];
  return {
    ...readProfile(battleFieldsOf(system), null),
    name,
    weight: 1,
    situation: { name, base: name, profile, weight: 1, sweep: [] },
  };
}

const standards = new WeakMap<System, readonly Scenario[]>();

export function scenariosOf({ system, battle }: Pick<Experiment, "system" | "battle">): readonly Scenario[] {
  if (!battle && !standards.has(system)) standards.set(system, [standardScenario(system)]);
  return battle ?? (standards.get(system) as readonly Scenario[]);
}

/** A whole distance that no two units on these tables can be apart by more than. */
export const farthestIn = (scenarios: readonly Scenario[]): number =>
  Math.max(...scenarios.map(({ width, gap }) => Math.ceil(Math.hypot(width, gap)) + 1));
