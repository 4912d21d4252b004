import { type Context, type Edition, isShooting, type WeaponContext, withWeapon } from "../context.js";
import { type WeaponProfile, weaponFromRules } from "../profiles/fields.js";

/** Copies of one weapon, in one part of the attacker. */
export interface SelectedWeapon<E extends Edition = Edition> {
  readonly context: WeaponContext<E>;
  /** The index of that part. */
  readonly part: number;
  readonly copies: number;
}

export interface Selection<E extends Edition = Edition> {
  /** In the order in which they attack. */
  readonly weapons: SelectedWeapon<E>[];
  /** Why the other weapons do not attack. */
  readonly notes: string[];
  /** Some copies are idle that a different order of weapons would bring into use. */
  crowded: boolean;
}

/** In 9th edition, what a model with no melee weapon fights with. */
export const BARE_HANDS = weaponFromRules("Bare hands", { type: "Melee", strength: "User" });

const rangeOf = ({ weapon, need }: WeaponContext) =>
  need<Pick<WeaponProfile, "range">, "range">(weapon, "range");

function isMelee(context: WeaponContext): boolean {
  const { edition, weapon } = context;
  if (edition === 9 && weapon.profile.type) return weapon.profile.type.name === "Melee";
  return rangeOf(context) === "melee";
}

const isAssault = ({ edition, weapon, need }: WeaponContext): boolean =>
  edition === 9 ? need(weapon, "type").name === "Assault" : weapon.profile.abilities.assault === true;

function isPistolOrGrenade({ edition, weapon, need }: WeaponContext): boolean {
  if (edition !== 9) return weapon.profile.abilities.pistol === true;
  const { name } = need(weapon, "type");
  return name === "Pistol" || name === "Grenade";
}

function whyUnusable(context: WeaponContext): string | undefined {
  const { edition, situation, weapon } = context;
  if (!isShooting(context)) return isMelee(context) ? undefined : "it is not a melee weapon";
  if (isMelee(context)) return "it is a melee weapon";
  const range = rangeOf(context);
  if (situation.distance > Number(range)) return `the target is beyond its range of ${range}"`;
  if (situation.movement === "advanced" && !isAssault(context)) {
    return "only Assault weapons can shoot after advancing";
  }
  if (edition !== 9 && situation.unseen && !weapon.profile.abilities.indirectFire) {
    return "only Indirect Fire can shoot at an unseen target";
  }
  return undefined;
}

function idleNote({ context, copies }: SelectedWeapon, used: number): string {
  const { name } = context.weapon;
  const rule = isShooting(context)
    ? "only a model with nothing else to fire uses a pistol or grenade"
    : "each model fights with one melee weapon";
  if (used === 0) return `${name} adds nothing: ${rule}.`;
  return `${name} adds only ${used} of its ${copies} copies: ${rule}.`;
}

/**
 * Adds one part's usable weapons to the selection. A melee weapon, a pistol or a grenade needs a model that has
 * nothing else to use. Gives the number of models that are left with nothing.
 */
function giveToModels(usable: readonly SelectedWeapon[], models: number, selection: Selection): number {
  const needsModel = usable.map(({ context }) =>
    isShooting(context) ? isPistolOrGrenade(context) : !context.weapon.profile.abilities.extraAttacks,
  );
  let free = models;
  for (const [index, { context, copies }] of usable.entries()) {
    if (!needsModel[index] && isShooting(context)) free = Math.max(0, free - copies);
  }
  const orderMatters = free > 0 && needsModel.indexOf(true) !== needsModel.lastIndexOf(true);
  for (const [index, weapon] of usable.entries()) {
    const copies = needsModel[index] ? Math.min(weapon.copies, free) : weapon.copies;
    if (needsModel[index]) free -= copies;
    if (copies > 0) selection.weapons.push(copies === weapon.copies ? weapon : { ...weapon, copies });
    if (copies < weapon.copies) {
      selection.notes.push(idleNote(weapon, copies));
      selection.crowded ||= orderMatters;
    }
  }
  return free;
}

/** A profile with 0 attacks, such as a fortification's, does not fight, and so needs no `ws` or `strength`. */
const fightsBareHanded = ({ edition, situation, bearer }: WeaponContext): boolean =>
  edition === 9 && situation.phase === "melee" && !bearer.weaponsOnly && bearer.profile.attacks !== 0;

export function selectWeapons<E extends Edition>(matchup: Context<E>): Selection<E> {
  const selection: Selection<E> = { weapons: [], notes: [], crowded: false };
  for (const [part, bearer] of matchup.attacker.parts.entries()) {
    if (bearer.models === 0) continue;
    const usable: SelectedWeapon<E>[] = [];
    for (const { weapon, copies } of bearer.weapons) {
      if (copies === 0) continue;
      const context = withWeapon<E>(matchup, bearer, weapon);
      const reason = whyUnusable(context);
      if (reason) selection.notes.push(`${weapon.name} adds nothing: ${reason}.`);
      else usable.push({ context, part, copies });
    }
    const unarmed = giveToModels(usable, bearer.models, selection);
    if (unarmed === 0) continue;
    const context = withWeapon<E>(matchup, bearer, BARE_HANDS);
    if (fightsBareHanded(context)) selection.weapons.push({ context, part, copies: unarmed });
  }
  return selection;
}
