import { mapped } from "../common/arrays.js";
import { sum } from "../common/statistics.js";
import { type AppliedChange, applyEffects } from "../experiment/model/effects/apply.js";
import { withDefences } from "../experiment/model/effects/defences.js";
import { engage, type MissingField } from "../experiment/model/engage.js";
import { type Matchup, matchupWith } from "../experiment/model/matchups.js";
import { MissingFields } from "../experiment/model/missing-fields.js";
import type { Attack } from "../systems/attack.js";
import { totalLost } from "../systems/ranks.js";
import {
  type Carried,
  modelsIn,
  type Part,
  partWith,
  type Unit,
  unitWith,
  weaponWith,
} from "../systems/unit.js";
import { withOwnLosses } from "./own-losses.js";
import { planOf, survey } from "./plans.js";

/** A matchup with its choices made, and its rules. */
export interface Prepared {
  /** Its effects are made, and its attacker's weapons are in their chosen modes and order. */
  readonly matchup: Matchup;
  readonly attack: Attack;
  readonly applied: readonly AppliedChange[];
  readonly notes: readonly string[];
  /** Those of the notes that the user should act on. */
  readonly warnings: readonly string[];
}

/** Differences in expected damage below this are rounding, and so a tie. */
const TIE = 1e-11;
const UNUSABLE = -1e12;

function rulesOf(matchup: Matchup): Attack {
  const missing: MissingField[] = [];
  const attack = engage(matchup, missing);
  if (missing.length > 0) throw new MissingFields(missing);
  return attack;
}

const withParts = (matchup: Matchup, parts: readonly Part[]): Matchup =>
  matchupWith(matchup, unitWith(matchup.attacker, parts));

/** The expected damage of one part's weapons, less any harm that it weighs, with no one else attacking; `UNUSABLE` if they cannot. */
function damageOfPart(matchup: Matchup, part: Part): number {
  const missing: MissingField[] = [];
  const alone = withParts(matchup, [partWith(part, { weaponsOnly: true })]);
  const plain = engage(alone, missing);
  if (!plain.uses.some(({ weapon }) => weapon !== null)) return UNUSABLE;
  if (missing.length > 0) throw new MissingFields(missing);
  const attack = withOwnLosses(alone, plain, (attacker) => rulesOf({ ...alone, attacker }));
  const plan = planOf(
    attack.aftermath ? { ...attack, aftermath: undefined } : attack,
    matchup.situation.profile.rounds,
  );
  const { states, weights } = survey(matchup.system, plan, false);
  const meanLost = (side: Pick<Attack, "wounds">): number =>
    states.reduce<number>(
      (mean, state, index) => mean + (weights[index] ?? 0) * totalLost(side.wounds(state)),
      0,
    );
  const own = attack.attacker;
  if (!own?.canBeHurt || !matchup.weighsOwnHarm) return meanLost(attack);
  const ofTarget = sum(matchup.target.parts.map(({ models }, index) => models * (attack.health[index] ?? 1)));
  const ofAttacker = modelsIn(matchup.attacker) * (own.health[0] ?? 1);
  return meanLost(attack) - (meanLost(own) * ofTarget) / ofAttacker;
}

/** The same for some copies of one weapon. */
function damageAlone(matchup: Matchup, part: Part, carried: Carried): number {
  const models = Math.min(part.models, carried.copies);
  return damageOfPart(
    matchup,
    partWith(part, { models, weapons: [carried], levels: part.levels?.slice(0, models) }),
  );
}

function inBestMode(matchup: Matchup, part: Part, carried: Carried, notes: string[]): Carried {
  const { weapon, copies } = carried;
  let best = { carried, name: "", damage: Number.NEGATIVE_INFINITY };
  for (const { name, profile } of weapon.modes) {
    const inMode = { weapon: weaponWith(weapon, profile), copies };
    const damage = damageAlone(matchup, part, inMode);
    if (damage > best.damage + TIE) best = { carried: inMode, name, damage };
  }
  if (best.damage > UNUSABLE) notes.push(`${weapon.name} uses its mode ${best.name}.`);
  return best.carried;
}

function ranked(matchup: Matchup, part: Part): { carried: Carried; damage: number }[] {
  return part.weapons
    .map((carried) => ({ carried, damage: damageAlone(matchup, part, { ...carried, copies: 1 }) }))
    .sort((a, b) => (Math.abs(a.damage - b.damage) > TIE ? b.damage - a.damage : 0));
}

/** The part with only the weapons that its game offers in place of the rest, if they do more. */
function withBetterAlternative(matchup: Matchup, part: Part, notes: string[]): Part {
  const alternative = matchup.system.alternativeWeapons?.(part);
  if (!alternative) return part;
  const damage = damageOfPart(matchup, partWith(part, { weapons: alternative }));
  if (damage === UNUSABLE || damage <= damageOfPart(matchup, part) + TIE) return part;
  const names = alternative.map(({ weapon }) => weapon.name).join(" and ");
  notes.push(`${part.name} uses ${names} in place of its other weapons, which would do less.`);
  const weapons = part.weapons.map((carried) =>
    alternative.includes(carried) ? carried : { ...carried, copies: 0 },
  );
  return partWith(part, { weapons });
}

const hasModes = ({ weapon }: Carried): boolean => weapon.modes.length > 0;

/** Whether the part's modes, or the order of its weapons, follow from the matchup. */
export const hasChoice = ({ chooseBest, weapons }: Part): boolean =>
  (chooseBest && weapons.length > 1) || weapons.some(hasModes);

function choose(matchup: Matchup, part: Part, notes: string[]): Part {
  let chosen = part;
  if (part.weapons.some(hasModes)) {
    chosen = partWith(part, {
      weapons: part.weapons.map((carried) => inBestMode(matchup, part, carried, notes)),
    });
  }
  if (!part.chooseBest || part.weapons.length < 2) return chosen;
  const weapons = ranked(matchup, chosen).map(({ carried }) => carried);
  return withBetterAlternative(matchup, partWith(chosen, { weapons }), notes);
}

const copiesUsed = ({ uses }: Attack, part: number, { weapon }: Carried): number =>
  uses.reduce((total, use) => total + (use.part === part && use.weapon === weapon.name ? use.copies : 0), 0);

function idleWarnings(matchup: Matchup, attack: Attack): string[] {
  const { parts } = matchup.attacker;
  return parts.flatMap((part, index) => {
    if (part.chooseBest || part.weapons.length < 2) return [];
    const order = ranked(matchup, part);
    const sorted = { ...part, weapons: order.map(({ carried }) => carried) };
    const reordered = engage(withParts(matchup, parts.with(index, sorted)), []);
    const gain = (carried: Carried): number =>
      copiesUsed(reordered, index, carried) - copiesUsed(attack, index, carried);
    const idle = order.find(({ carried }) => gain(carried) > 0);
    const worse = order.findLast(({ carried }) => gain(carried) < 0);
    if (!idle || !worse) return [];
    return [
      `${part.name} leaves ${idle.carried.weapon.name} idle, though it does more than ${worse.carried.weapon.name}, ` +
        'which is listed before it. List it first, or give the unit "choose: best".',
    ];
  });
}

function addNew(all: string[], notes: readonly string[]): void {
  for (let index = 0; index < notes.length; index++)
    if (!all.includes(notes[index] as string)) all.push(notes[index] as string);
}

/** Makes the effects, chooses modes and the order of weapons, by exact expected damage, and asks the game for its rules. */
function prepareUnhurt(listed: Matchup, warn: boolean): Prepared {
  const unjudged: MissingField[] = [];
  const { matchup: affected, applied, notes: onEffects } = applyEffects(listed, unjudged);
  if (unjudged.length > 0) throw new MissingFields(unjudged);
  const notes = onEffects.slice();
  const { parts } = affected.attacker;
  const chosen = withParts(
    affected,
    parts.some(hasChoice) ? mapped(parts, (part) => choose(affected, part, notes)) : parts,
  );
  const plain = rulesOf(chosen);
  const matchup = plain.attacker ? withDefences(listed, chosen) : chosen;
  const attack = matchup === chosen ? plain : rulesOf(matchup);
  const warnings = warn && attack.crowded ? idleWarnings(matchup, attack) : [];
  const all: string[] = [];
  addNew(all, notes);
  addNew(all, attack.notes);
  addNew(all, warnings);
  return { matchup, attack, applied, notes: all, warnings };
}

/** A matchup's rules over all its rounds, in which an attacker that hurts itself may lose models. */
export function prepare(listed: Matchup, { warn = true } = {}): Prepared {
  const prepared = prepareUnhurt(listed, warn);
  const attackBy = (attacker: Unit): Attack => prepareUnhurt({ ...listed, attacker }, false).attack;
  const attack = withOwnLosses(listed, prepared.attack, attackBy);
  return attack === prepared.attack ? prepared : { ...prepared, attack };
}
