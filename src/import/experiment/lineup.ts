import { InputError } from "../../common/errors.js";
import { matchupOf } from "../../experiment/model/matchups.js";
import { probe } from "../../experiment/model/probe.js";
import type { Json } from "../../fields/data.js";
import type { Unit } from "../../systems/unit.js";
import { mapWithCheckpoints } from "../checkpoint.js";
import { withUnmodelled } from "../salvage.js";
import { type Attack, chooseAttack } from "./attackers.js";
import type { Built, Draft } from "./draft.js";
import { borrowTargets } from "./stand-ins.js";
import { describeLacks, lacksIn, trialOf } from "./trial.js";

/** Who meets whom, and where, in the experiment that an import writes. */
export interface Lineup {
  readonly attackers: readonly Json[];
  readonly targets: readonly string[];
  readonly situations: readonly string[];
  readonly matchups: number;
  /** The imported units that are not parts of another. */
  readonly units: number;
}

/** A whole export would make millions of matchups, so targets are cut to keep to this many. */
const MOST_MATCHUPS = 50_000;

function wholeUnits({ units }: Built, draft: Draft): Unit[] {
  const all = [...units.values()];
  const included = new Set(
    [...draft.units.values()].flatMap(({ includes }) => (Array.isArray(includes) ? includes : [])),
  );
  const parts = new Set(
    all.flatMap(({ name, parts: own }) => own.map((part) => part.name).filter((part) => part !== name)),
  );
  return all.filter(({ name }) => !parts.has(name) && !included.has(name));
}

/** A weapon that lacks a field stays in the file, to be filled in, but no unit carries it. */
async function setIncompleteWeaponsAside(draft: Draft, built: Built): Promise<boolean> {
  const units = [...built.units.values()].filter(({ name, parts }) => parts[0]?.name === name);
  const ofUnits = await mapWithCheckpoints(units, draft.checkpoint, (unit) => lacksIn(trialOf(built, unit)));
  const lacks = ofUnits.flat().filter(({ kind }) => kind === "weapon");
  const reasons = [...new Set(lacks.map(({ name }) => name))].map(
    (weapon) => [weapon, describeLacks(lacks.filter(({ name }) => name === weapon))] as const,
  );
  for (const [weapon, why] of reasons) {
    await draft.checkpoint();
    draft.disarm(weapon, why);
    draft.weapons.set(weapon, withUnmodelled(draft.weapons.get(weapon) ?? {}, [why]));
  }
  draft.leaveOut("their units' weapons", reasons);
  return reasons.length > 0;
}

async function targetsOf(
  draft: Draft,
  built: Built,
  units: readonly Unit[],
  { forces, situations }: Attack,
): Promise<string[]> {
  const meetings = situations.flatMap((situation) => {
    const attacker = forces.find((force) => probe(matchupOf(built, force, force, situation), false).attacks);
    return attacker ? [{ attacker, situation }] : [];
  });
  const reasons: [string, string][] = [];
  const room = Math.max(1, Math.floor(MOST_MATCHUPS / (forces.length * situations.length)));
  const targets: string[] = [];
  for (const unit of units) {
    await draft.checkpoint();
    const lacks = meetings.flatMap(
      ({ attacker, situation }) => probe(matchupOf(built, attacker, unit, situation), false).targetLacks,
    );
    if (lacks.length > 0) reasons.push([unit.name, describeLacks(lacks)]);
    else if (targets.length >= room) reasons.push([unit.name, `to keep to ${MOST_MATCHUPS} matchups`]);
    else targets.push(unit.name);
  }
  draft.leaveOut("targets", reasons);
  if (targets.length > 0) return targets;
  const borrowed = await borrowTargets(draft);
  draft.warnings.push({
    message: `nothing that was read can be a target, so the targets are invented ones: ${borrowed.join(", ")}.`,
  });
  return borrowed;
}

/** Chooses attackers, targets and situations that can all meet, and warns of whatever is left out or added. */
export async function chooseLineup(draft: Draft): Promise<Lineup> {
  let built = await draft.build();
  if (draft.units.size + draft.weapons.size === 0) {
    const reasons = draft.skipped.slice(0, 20).map(({ name, reason, detail }) => ({
      message: `skipped ${name}, ${reason}${detail ? `: ${detail}` : "."}`,
    }));
    throw new InputError([...draft.warnings, ...reasons, { message: "found no weapon or unit to import." }]);
  }
  if (await setIncompleteWeaponsAside(draft, built)) built = await draft.build();
  const units = wholeUnits(built, draft);
  const attack = await chooseAttack(draft, built, units);
  const targets = await targetsOf(draft, built, units, attack);
  return {
    attackers: attack.entries,
    targets,
    situations: attack.situations.map(({ name }) => name),
    matchups: attack.forces.length * targets.length * attack.situations.length,
    units: units.length,
  };
}
