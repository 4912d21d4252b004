import { InputError, RuleError } from "../../../common/errors.js";
import { counted } from "../../../common/words.js";
import { copiesIn, type Part, type Unit } from "../../../systems/unit.js";
import { engage } from "../../model/engage.js";
import type { Experiment, Situation } from "../../model/experiment.js";
import { matchupOf, unitIn } from "../../model/matchups.js";
import type { ProblemLog } from "../../source/problem-log.js";
import type { Drafts } from "../profiles/drafts.js";

type Checked = Pick<Experiment, "system" | "roster" | "rules" | "units" | "targets" | "situations">;

const PHASES = ["shooting", "melee"] as const;

/** Whether the game gives a part's spare models something to do, as bare hands do, or a count of models in a formula. */
function spareModelsAttack(experiment: Checked, unit: Unit, part: Part, situation: Situation): boolean {
  const matchup = matchupOf(experiment, unit, experiment.targets[0] as Unit, situation);
  const attackWith = (models: number, phase: (typeof PHASES)[number]): string => {
    const attacker = { ...matchup.attacker, parts: [{ ...part, models }] };
    const near = { ...situation, profile: { ...situation.profile, phase, distance: 1 } };
    const { uses } = engage({ ...matchup, attacker, situation: near }, []);
    return JSON.stringify(uses.map((use) => [use.weapon, use.copies, use.explain()]));
  };
  try {
    return PHASES.some(
      (phase) => attackWith(part.models, phase) !== attackWith(copiesIn(part.weapons), phase),
    );
  } catch (error) {
    // The file did not ask for these attacks, so its rules need not allow them. In doubt, there is no warning.
    if (error instanceof InputError || error instanceof RuleError) return true;
    throw error;
  }
}

/**
 * Warns of a unit that has some weapons, but fewer than it has models. `{ Rifle: 4, Machine gun: 1 }` are totals,
 * so they are easily left behind when the unit grows. A unit with no weapons at all is taken to be meant so.
 */
export function warnOfUnarmedModels(log: ProblemLog, experiment: Checked, { units }: Drafts): void {
  const resizing = experiment.situations.filter(({ changes }) =>
    changes?.some(({ field }) => field === "models"),
  );
  for (const [name, listed] of experiment.units) {
    const { parsed, includes, outgrewWeapons } = units.get(name);
    if (includes.length > 0) continue;
    for (const situation of [...experiment.situations.slice(0, 1), ...resizing]) {
      const [part] = unitIn(experiment, listed, situation).parts;
      const copies = copiesIn(part?.weapons ?? []);
      if (!part || copies === 0 || copies >= part.models) continue;
      if (!outgrewWeapons && spareModelsAttack(experiment, listed, part, situation)) continue;
      const spare = part.models - copies;
      log.warn(
        parsed.pathTo(outgrewWeapons ? "models" : "weapons"),
        `${name} has ${part.models} models and only ${counted(copies, "weapon")}, so ${counted(spare, "model")} ${spare === 1 ? "has" : "have"} no weapon. ` +
          'A count under "weapons" is for the whole unit. Raise it, or make any unarmed models a part of their own with "includes".',
      );
      break;
    }
  }
}
