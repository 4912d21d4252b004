import type { Battle, Edition, Profiles, Wielded } from "./edition.js";

/** Copies of one weapon that attack. */
export interface Arm<P extends Profiles> extends Wielded<P> {
  /** The index of its bearer among the attacker's parts. */
  readonly part: number;
  readonly copies: number;
}

export interface Loadout<P extends Profiles> {
  readonly arms: Arm<P>[];
  readonly notes: string[];
  /** Some copies are idle that a different order of weapons would bring into use. */
  crowded: boolean;
}

function whyUnusable<P extends Profiles>(edition: Edition<P>, arm: Arm<P>): string | undefined {
  const { situation, need } = arm.battle;
  const isMelee = edition.isMelee(arm);
  if (situation.phase === "melee") return isMelee ? undefined : "it is not a melee weapon";
  if (isMelee) return "it is a melee weapon";
  const range = need(arm.weapon, "range");
  if (situation.distance > Number(range)) return `the target is beyond its range of ${range}"`;
  if (situation.movement === "advanced" && !edition.isAssault(arm)) {
    return "only Assault weapons can shoot after advancing";
  }
  return edition.isBlind?.(arm) ? "only Indirect Fire can shoot at an unseen target" : undefined;
}

function idleNote({ battle, weapon, copies }: Arm<Profiles>, used: number): string {
  const rule =
    battle.situation.phase === "melee"
      ? "each model fights with one melee weapon"
      : "only a model with nothing else to fire uses a pistol or grenade";
  if (used === 0) return `${weapon.name} adds nothing: ${rule}.`;
  return `${weapon.name} adds only ${used} of its ${copies} copies: ${rule}.`;
}

/** Hands out one part's usable weapons. Melee weapons and sidearms each need a model that is still free. */
function handOut<P extends Profiles>(
  edition: Edition<P>,
  usable: readonly Arm<P>[],
  models: number,
  loadout: Loadout<P>,
): number {
  const needsModel = usable.map((arm) =>
    arm.battle.situation.phase === "melee"
      ? !arm.weapon.profile.abilities.extraAttacks
      : edition.isSidearm(arm),
  );
  let free = models;
  for (const [index, { battle, copies }] of usable.entries()) {
    if (!needsModel[index] && battle.situation.phase === "shooting") free = Math.max(0, free - copies);
  }
  const orderMatters = free > 0 && needsModel.indexOf(true) !== needsModel.lastIndexOf(true);
  for (const [index, arm] of usable.entries()) {
    const copies = needsModel[index] ? Math.min(arm.copies, free) : arm.copies;
    if (needsModel[index]) free -= copies;
    if (copies > 0) loadout.arms.push(copies === arm.copies ? arm : { ...arm, copies });
    if (copies < arm.copies) {
      loadout.notes.push(idleNote(arm, copies));
      loadout.crowded ||= orderMatters;
    }
  }
  return free;
}

/** Which weapons are used, in order, and why the others are not. */
export function loadoutOf<P extends Profiles>(edition: Edition<P>, battle: Battle<P>): Loadout<P> {
  const loadout: Loadout<P> = { arms: [], notes: [], crowded: false };
  for (const [part, bearer] of battle.attacker.parts.entries()) {
    if (bearer.models === 0) continue;
    const usable: Arm<P>[] = [];
    for (const { weapon, copies } of bearer.weapons) {
      if (copies === 0) continue;
      const arm = { battle, bearer, weapon, part, copies };
      const reason = whyUnusable(edition, arm);
      if (reason) loadout.notes.push(`${weapon.name} adds nothing: ${reason}.`);
      else usable.push(arm);
    }
    const free = handOut(edition, usable, bearer.models, loadout);
    // A building has no attacks, and then needs no other melee characteristic.
    const canFight = !bearer.weaponsOnly && !("attacks" in bearer.profile && bearer.profile.attacks === 0);
    if (free > 0 && canFight && edition.bareHands && battle.situation.phase === "melee") {
      loadout.arms.push({ battle, bearer, weapon: edition.bareHands, part, copies: free });
    }
  }
  return loadout;
}
