import type { DiceExpression } from "../../dice/expression.js";
import type { Modifier } from "../sources.js";
import { type Carried, copiesIn, firstCopies, type Part, type Weapon } from "../unit.js";
import { type Arms, type Clash, crushingStrengthOf, piercingOf, type UnitProfile } from "./fields.js";

/** Dice that are rolled together, and halved together when more than 6 is needed. */
export interface Pool {
  /** `null` for models that fight with no pistol. */
  readonly weapon: Weapon<Arms> | null;
  readonly copies: number;
  readonly diceEach: number;
  /** The roll that hits before modifiers, and where it comes from. */
  readonly hit: readonly [source: "Hit" | "Saturation", needed: number];
  readonly modifiers: readonly Modifier[];
  /** What is added to each damage die. */
  readonly bonus: Modifier;
  readonly blast?: DiceExpression;
  readonly indirect?: boolean;
}

const SHORTEST_INDIRECT = 12;
const SATURATION = 4;
const COVER = { none: ["cover", 0], soft: ["soft cover", -1], hard: ["hard cover", -2] } as const;

const firesIndirectly = ({ abilities }: Arms, distance: number): boolean =>
  distance > SHORTEST_INDIRECT && Boolean(abilities.indirectFire || abilities.howitzer);

function whyItCannotFire({ situation, need }: Clash, weapon: Weapon<Arms>): string | undefined {
  const { abilities, fire } = weapon.profile;
  const { distance, moved, unseen } = situation;
  const indirect = firesIndirectly(weapon.profile, distance);
  if (fire === 0) return "rolls no dice";
  if (distance > need(weapon, "range")) return "is out of range";
  if (abilities.reload && moved) return "must reload, so it cannot fire after a move";
  if (abilities.indirectFire && !abilities.howitzer && !indirect) return 'cannot fire at 12" or less';
  if (unseen && !indirect) return "cannot fire directly at an unseen target";
  return undefined;
}

function shootingModifiers(
  clash: Clash,
  shooter: UnitProfile,
  weapon: Weapon<Arms>,
  indirect: boolean,
): Modifier[] {
  const { situation, target, need } = clash;
  const { stealthy, armour, monster } = target.parts[0]?.profile.abilities ?? {};
  const sniping = weapon.profile.abilities.sniper && !situation.moved;
  const modifiers: Modifier[] = [];
  if (!indirect && situation.distance > need(weapon, "range") / 2) modifiers.push(["beyond half range", -1]);
  if (!indirect && !sniping) modifiers.push(COVER[situation.cover]);
  if (situation.unseen) modifiers.push(["unseen", -1]);
  if (situation.suppressed && !shooter.abilities.armour) modifiers.push(["suppressed", -1]);
  if (stealthy && !sniping) modifiers.push(["Stealthy", -1]);
  if (armour || monster) modifiers.push([armour ? "Armour" : "Monster", 1]);
  return modifiers;
}

export function shootingPools(clash: Clash, part: Part<UnitProfile, Arms>, notes: string[]): Pool[] {
  const pools: Pool[] = [];
  for (const { weapon, copies } of part.weapons) {
    if (copies === 0) continue;
    const reason = whyItCannotFire(clash, weapon);
    if (reason) {
      notes.push(`${weapon.name} ${reason}.`);
      continue;
    }
    const { abilities, fire } = weapon.profile;
    const indirect = firesIndirectly(weapon.profile, clash.situation.distance);
    pools.push({
      weapon,
      copies,
      diceEach: fire,
      hit: abilities.saturation ? ["Saturation", SATURATION] : ["Hit", clash.need(part, "hit")],
      modifiers: abilities.saturation ? [] : shootingModifiers(clash, part.profile, weapon, indirect),
      bonus: ["Piercing", piercingOf(weapon.profile)],
      blast: abilities.blast,
      indirect,
    });
  }
  return pools;
}

export const pistolsOf = ({ weapons }: Part<UnitProfile, Arms>): Carried<Arms>[] =>
  weapons.filter(({ weapon }) => weapon.profile.abilities.pistol);

export function meleePools(
  { situation, need }: Clash,
  part: Part<UnitProfile, Arms>,
  notes: string[],
): Pool[] {
  const { attacks } = part.profile;
  const crushing = crushingStrengthOf(part.profile);
  const drawn = firstCopies(pistolsOf(part), part.models);
  for (const { weapon } of part.weapons) {
    if (drawn.some((pistol) => pistol.weapon === weapon)) continue;
    const reason = weapon.profile.abilities.pistol ? "has no free model to use it" : "is not used in melee";
    notes.push(`${weapon.name} ${reason}.`);
  }
  const pool = (weapon: Weapon<Arms> | null, copies: number): Pool => {
    const piercing = weapon ? piercingOf(weapon.profile) : 0;
    return {
      weapon,
      copies,
      diceEach: weapon ? attacks + 1 : attacks,
      hit: ["Hit", need(part, "hit")],
      modifiers: situation.defensivePosition ? [["defensive position", -1]] : [],
      bonus: piercing > crushing ? ["Piercing", piercing] : ["Crushing Strength", crushing],
    };
  };
  const pools = drawn.map(({ weapon, copies }) => pool(weapon, copies));
  const others = part.models - copiesIn(drawn);
  if (others > 0 && attacks > 0) pools.push(pool(null, others));
  if (pools.length === 0) notes.push(`${part.name} has no attacks in melee.`);
  return pools;
}
