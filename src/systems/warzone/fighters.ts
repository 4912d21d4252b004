import { copiesIn, firstCopies, type Part, type Weapon } from "../unit.js";
import type { Arms, Clash, UnitProfile } from "./fields.js";
import type { Fighter } from "./modifiers.js";

/** The models of one part that attack with one weapon. */
export interface Group extends Fighter {
  /** The part's index in the attacker. */
  readonly index: number;
  readonly copies: number;
}

export interface Muster {
  readonly groups: Group[];
  readonly notes: string[];
  crowded: boolean;
}

/** Attackers of this many times the target's size fit around it. */
const REACH = 4;

/** The actions that a model spends attacking. Fear takes one from its own, before the situation's cap. */
export function actionsOf({ situation }: Clash, { actions }: UnitProfile, afraid = false): number {
  return Math.max(0, Math.min(situation.actions ?? actions, afraid ? actions - 1 : actions));
}

function whyUnusable({ situation, need }: Clash, weapon: Weapon<Arms>): string | undefined {
  const { kind } = weapon.profile;
  if (situation.phase === "melee")
    return kind === "melee" || kind === "sidearm" ? undefined : "is not used in melee";
  if (kind === "melee") return "is not used in shooting";
  return situation.distance > need(weapon, "maxRange") ? "is out of range" : undefined;
}

/** Each model takes one weapon: the first usable copies. */
function arm(clash: Clash, part: Part<UnitProfile, Arms>, muster: Muster) {
  const usable = part.weapons.filter(({ weapon, copies }) => {
    const reason = copies > 0 && whyUnusable(clash, weapon);
    if (reason) muster.notes.push(`${weapon.name} ${reason}.`);
    return copies > 0 && !reason;
  });
  const taken = firstCopies(usable, part.models);
  muster.crowded ||= copiesIn(usable) > part.models;
  for (const { weapon } of usable.slice(taken.length))
    muster.notes.push(`${weapon.name} has no free model to use it.`);
  return taken;
}

/** Who attacks, with what, and why the rest do not. */
export function musterOf(clash: Clash): Muster {
  const { attacker, target, situation } = clash;
  const muster: Muster = { groups: [], notes: [], crowded: false };
  const targetSize = target.parts.reduce((total, { models, profile }) => total + models * profile.size, 0);
  let room = situation.phase === "melee" ? REACH * targetSize : Number.POSITIVE_INFINITY;
  let shutOut = 0;
  for (const [index, part] of attacker.parts.entries()) {
    if (part.models === 0) continue;
    const acts = actionsOf(clash, part.profile) > 0;
    if (!acts) muster.notes.push(`${part.name} has no actions to attack with.`);
    for (const { weapon, copies: armed } of arm(clash, part, muster)) {
      // Models join in order, so once one does not fit, no smaller one slips past it.
      const copies = shutOut > 0 ? 0 : Math.min(armed, Math.floor(room / part.profile.size));
      room -= copies * part.profile.size;
      shutOut += armed - copies;
      if (copies > 0 && acts) muster.groups.push({ index, part, weapon, copies });
    }
  }
  if (shutOut > 0) {
    muster.crowded = true;
    muster.notes.push(
      `${shutOut} armed ${shutOut === 1 ? "model finds" : "models find"} no room to reach the target.`,
    );
  }
  return muster;
}
