import { addsNothing } from "../../adds-nothing.js";
import type { Carried, Part } from "../../unit.js";
import { type Context, type Edition, isShooting, type WeaponContext, withWeapon } from "../context.js";
import {
  type EleventhWeapon,
  type NinthWeapon,
  type TenthWeapon,
  type UnitProfile,
  weaponFromRules,
} from "../profiles/fields.js";
import { isVehicleOrMonster } from "../profiles/keywords.js";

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

function isMelee({ edition, weapon, need }: WeaponContext): boolean {
  if (edition === 9 && weapon.profile.type) return weapon.profile.type.name === "Melee";
  return need(weapon, "range") === "melee";
}

const isAssault = ({ edition, weapon, need }: WeaponContext): boolean =>
  edition === 9 ? need(weapon, "type").name === "Assault" : weapon.profile.abilities.assault === true;

const isPistol = (weapon: NinthWeapon | TenthWeapon | EleventhWeapon): boolean =>
  "type" in weapon
    ? weapon.type?.name === "Pistol"
    : weapon.abilities.pistol === true && weapon.range !== "melee";

function whyUnusable(context: WeaponContext): string | undefined {
  const { edition, situation, weapon, need } = context;
  if (!isShooting(context)) return isMelee(context) ? undefined : "it is not a melee weapon";
  if (isMelee(context)) return "it is a melee weapon";
  const range = need(weapon, "range");
  if (situation.distance > Number(range)) return `the target is beyond its range of ${range}"`;
  if (situation.movement === "advanced" && !isAssault(context)) {
    return "only Assault weapons can shoot after advancing";
  }
  if (edition !== 9 && situation.unseen) {
    if (!weapon.profile.abilities.indirectFire) return "only Indirect Fire can shoot at an unseen target";
    if (weapon.profile.abilities.torrent) return "a Torrent weapon cannot shoot at an unseen target";
  }
  return undefined;
}

function idleNote({ context, copies }: SelectedWeapon, used: number): string {
  const { name } = context.weapon;
  const rule = isShooting(context)
    ? "only a model with nothing else to fire uses a pistol or grenade"
    : "each model fights with one melee weapon";
  if (used === 0) return addsNothing(name, rule);
  return `${name} adds only ${used} of its ${copies} copies: ${rule}.`;
}

/** Since 10th edition, a Monster or Vehicle fires its pistols as well as its other guns. */
const firesEverything = (edition: Edition, bearer: UnitProfile): boolean =>
  edition !== 9 && isVehicleOrMonster(bearer);

/**
 * How a weapon takes up a model. A model uses any number of guns, and of Extra Attacks weapons. A model with no
 * gun to fire uses one grenade or all its pistols. In melee it uses one other weapon.
 */
type Use = "gun" | "pistol" | "grenade" | "melee" | "extra";

interface UsableWeapon extends SelectedWeapon {
  readonly use: Use;
}

function useOf(context: WeaponContext): Use {
  const { edition, bearer, weapon, need } = context;
  if (!isShooting(context)) return weapon.profile.abilities.extraAttacks ? "extra" : "melee";
  if (edition === 9 && need(weapon, "type").name === "Grenade") return "grenade";
  return isPistol(weapon.profile) && !firesEverything(edition, bearer.profile) ? "pistol" : "gun";
}

/** Adds one part's usable weapons to the selection, and gives the number of models that are left with none. */
function giveToModels(usable: readonly UsableWeapon[], models: number, selection: Selection): number {
  let guns = 0;
  let pistols = 0;
  let rivals = 0;
  for (const { use, copies } of usable) {
    if (use === "gun") guns += copies;
    else if (use !== "extra") rivals++;
    if (use === "pistol") pistols += copies;
  }
  const pistolsEach = pistols > 0 ? Math.ceil(pistols / models) : 0;
  let freeModels = Math.max(0, models - guns);
  const orderMatters = freeModels > 0 && rivals > 1;
  // The pistols that the models who have begun to fire theirs can still fire.
  let morePistols = 0;
  for (const weapon of usable) {
    const { context, part, use } = weapon;
    let { copies } = weapon;
    if (use === "pistol") {
      copies = Math.min(copies, morePistols + freeModels * pistolsEach);
      const modelsTaken = Math.max(0, Math.ceil((copies - morePistols) / pistolsEach));
      freeModels -= modelsTaken;
      morePistols += modelsTaken * pistolsEach - copies;
    } else if (use === "grenade" || use === "melee") {
      copies = Math.min(copies, freeModels);
      freeModels -= copies;
    }
    if (copies > 0) selection.weapons.push({ context, part, copies });
    if (copies < weapon.copies) {
      selection.notes.push(idleNote(weapon, copies));
      selection.crowded ||= orderMatters;
    }
  }
  return freeModels;
}

/** With `choose: best`, a part that has pistols and other guns may fire only its pistols. */
export function pistolsOnly<W extends NinthWeapon | TenthWeapon | EleventhWeapon>(
  edition: Edition,
  { profile, weapons }: Part<UnitProfile, W>,
): Carried<W>[] | undefined {
  const isOtherGun = ({ weapon: { profile } }: Carried<W>) =>
    typeof profile.range === "number" && profile.range > 0 && !isPistol(profile);
  if (!weapons.some(({ weapon }) => isPistol(weapon.profile)) || !weapons.some(isOtherGun)) return undefined;
  if (firesEverything(edition, profile)) return undefined;
  return weapons.filter(({ weapon }) => isPistol(weapon.profile));
}

/** A profile with 0 attacks, such as a fortification's, does not fight, and so needs no `ws` or `strength`. */
const fightsBareHanded = ({ edition, situation, bearer }: WeaponContext): boolean =>
  edition === 9 && situation.phase === "melee" && !bearer.weaponsOnly && bearer.profile.attacks !== 0;

export function selectWeapons<E extends Edition>(matchup: Context<E>): Selection<E> {
  const selection: Selection<E> = { weapons: [], notes: [], crowded: false };
  const { parts } = matchup.attacker;
  for (let part = 0; part < parts.length; part++) {
    const bearer = parts[part] as WeaponContext["bearer"];
    if (bearer.models === 0) continue;
    const usable: UsableWeapon[] = [];
    for (const { weapon, copies } of bearer.weapons) {
      if (copies === 0) continue;
      const context = withWeapon<E>(matchup, bearer, weapon);
      const reason = whyUnusable(context);
      if (reason) selection.notes.push(addsNothing(weapon.name, reason));
      else usable.push({ context, part, copies, use: useOf(context) });
    }
    const unarmed = giveToModels(usable, bearer.models, selection);
    if (unarmed === 0) continue;
    const context = withWeapon<E>(matchup, bearer, BARE_HANDS);
    if (fightsBareHanded(context)) selection.weapons.push({ context, part, copies: unarmed });
  }
  return selection;
}
