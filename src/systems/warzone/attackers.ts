import { copiesIn, firstCopies, type Part, type Weapon } from "../unit.js";
import type { UnitProfile, WarzoneEngagement, WeaponProfile } from "./fields.js";
import { roomAround } from "./melee.js";

/** The models of one part that attack with one weapon. */
export interface AttackGroup {
  readonly part: Part<UnitProfile, WeaponProfile>;
  readonly weapon: Weapon<WeaponProfile>;
  /** The part's index in the attacker. */
  readonly index: number;
  readonly copies: number;
}

export interface Attackers {
  readonly groups: AttackGroup[];
  readonly notes: string[];
  crowded: boolean;
}

/** The actions that a model spends attacking. Fear takes one from its own, before the situation's cap. */
export function actionsOf(
  { situation }: WarzoneEngagement,
  { actions }: UnitProfile,
  afraid = false,
): number {
  return Math.max(0, Math.min(situation.actions ?? actions, afraid ? actions - 1 : actions));
}

function whyUnusable(
  { situation, need }: WarzoneEngagement,
  weapon: Weapon<WeaponProfile>,
): string | undefined {
  const { kind } = weapon.profile;
  if (situation.phase === "melee")
    return kind === "melee" || kind === "sidearm" ? undefined : "is not used in melee";
  if (kind === "melee") return "is not used in shooting";
  return situation.distance > need(weapon, "maxRange") ? "is out of range" : undefined;
}

/** Each model takes one weapon: the first usable copies. */
function chooseWeapons(
  engagement: WarzoneEngagement,
  part: Part<UnitProfile, WeaponProfile>,
  attackers: Attackers,
) {
  const usable = part.weapons.filter(({ weapon, copies }) => {
    const reason = copies > 0 && whyUnusable(engagement, weapon);
    if (reason) attackers.notes.push(`${weapon.name} ${reason}.`);
    return copies > 0 && !reason;
  });
  const taken = firstCopies(usable, part.models);
  attackers.crowded ||= copiesIn(usable) > part.models;
  for (const { weapon } of usable.slice(taken.length))
    attackers.notes.push(`${weapon.name} has no free model to use it.`);
  return taken;
}

/** Who attacks, with what, and why the rest do not. */
export function attackersOf(engagement: WarzoneEngagement): Attackers {
  const { attacker, situation } = engagement;
  const attackers: Attackers = { groups: [], notes: [], crowded: false };
  let room = situation.phase === "melee" ? roomAround(engagement) : Number.POSITIVE_INFINITY;
  let outOfReach = 0;
  for (const [index, part] of attacker.parts.entries()) {
    if (part.models === 0) continue;
    const acts = actionsOf(engagement, part.profile) > 0;
    if (!acts) attackers.notes.push(`${part.name} has no actions to attack with.`);
    for (const { weapon, copies: armed } of chooseWeapons(engagement, part, attackers)) {
      // Models join in order, so once one does not fit, no smaller one slips past it.
      const copies = outOfReach > 0 ? 0 : Math.min(armed, Math.floor(room / part.profile.size));
      room -= copies * part.profile.size;
      outOfReach += armed - copies;
      if (copies > 0 && acts) attackers.groups.push({ index, part, weapon, copies });
    }
  }
  if (outOfReach > 0) {
    attackers.crowded = true;
    attackers.notes.push(
      `${outOfReach} armed ${outOfReach === 1 ? "model finds" : "models find"} no room to reach the target.`,
    );
  }
  return attackers;
}
