import { formatDiceExpression } from "../../dice/expression.js";
import { sumOf, withSources } from "../sources.js";
import type { Aim } from "./edition.js";
import type { Reroll, WeaponProfile } from "./fields.js";
import { NEVER } from "./kinds.js";
import { type AgainstModel, COVER_SAVE, type Reckoning } from "./numbers.js";

const REROLLED: Readonly<Record<Reroll, string>> = {
  none: "",
  ones: "re-rolling ones",
  failed: "re-rolling failures",
  noncritical: "re-rolling all but criticals",
};

const signed = (amount: number): string => (amount > 0 ? `+${amount}` : `${amount}`);
const listed = (pieces: readonly (string | false | undefined)[]): string => pieces.filter(Boolean).join(", ");

function explainRoll(verb: string, roll: Reckoning, causes: string, floor?: string | false): string {
  const { test, modifiers, modifier } = roll;
  if (test.needed >= NEVER) return `never ${verb}: ${causes}`;
  const reasons = listed([
    withSources(causes, modifiers),
    modifier !== sumOf(modifiers) && `modifiers held to ${signed(modifier)}`,
    floor || (roll.base - modifier < 2 && test.needed === 2 && "a natural 1 fails"),
    roll.base - modifier > test.needed && `a natural ${test.critical} is critical`,
    REROLLED[test.reroll],
  ]);
  return `${verb} on ${test.needed}+: ${reasons}`;
}

export function explainHit({ abilities }: WeaponProfile, aim?: Aim, hit?: Reckoning): string[] {
  if (!aim || !hit) return ["hits without a roll: Torrent"];
  const skill = listed([
    `skill ${aim.skill}+`,
    hit.base !== aim.skill && "changed by a house rule",
    aim.obstacle && "obstacle",
  ]);
  const floor = aim.lowest !== undefined && `natural rolls below ${aim.lowest} fail`;
  const roll = explainRoll("hits", { ...hit, base: hit.base + (aim.obstacle ? 1 : 0) }, skill, floor);
  const { lethalHits, sustainedHits } = abilities;
  const effects = listed([
    lethalHits && "wounds without a roll (Lethal Hits)",
    sustainedHits && `scores ${formatDiceExpression(sustainedHits)} more (Sustained Hits)`,
  ]);
  return effects ? [roll, `a critical hit, on ${hit.test.critical}+: ${effects}`] : [roll];
}

function explainCriticalWound({ abilities }: WeaponProfile, { wound }: AgainstModel): string {
  const { devastatingWounds, mortalWounds } = abilities;
  const effects = listed([
    devastatingWounds && "allows no save (Devastating Wounds)",
    mortalWounds && `inflicts ${formatDiceExpression(mortalWounds)} more damage (Mortal Wounds)`,
  ]);
  return effects && `a critical wound, on ${wound.test.critical}+: ${effects}`;
}

function explainSave({ ap }: WeaponProfile, { part, save, shelter }: AgainstModel): string {
  const { needed, each, inCover } = save;
  const cover = inCover ? `${shelter.cover} +1` : shelter.cover && "no gain from cover against AP 0";
  const armour = listed([`armour ${part.profile.save}+`, ap !== 0 && `AP ${ap}`, cover]);
  const building = shelter.coverSave && withSources(`Cover Save ${COVER_SAVE}+`, shelter.coverSave);
  if (needed >= NEVER) return `no save: ${armour}${building ? `; ${building}` : ""}`;
  const sources = [
    [each.armour, armour],
    [each.invulnerable, `invulnerable ${each.invulnerable}+`],
    [each.coverSave, building],
  ] as const;
  const [roll, source] = sources.find(([roll]) => Math.max(2, roll) === needed) ?? [needed, "a house rule"];
  return `saves on ${needed}+: ${listed([source, roll < needed && "a natural 1 fails"])}`;
}

function explainDamage(
  { damage }: WeaponProfile,
  { damage: { halved, melta, reduction } }: AgainstModel,
): string {
  return `damage: ${listed([
    formatDiceExpression(damage),
    halved && "halved",
    melta > 0 && `+${melta} for Melta at half range`,
    reduction > 0 && `-${reduction} for damage reduction, to no less than 1`,
  ])}`;
}

export const explainFeelNoPain = (needed: number, what: string): string =>
  needed < NEVER ? `ignores ${what} on ${needed}+: Feel No Pain` : "";

/** From the wound roll on. Where the target has several parts, each line says which it is for. */
export function explainHitsOn(weapon: WeaponProfile, against: readonly AgainstModel[]): string[] {
  const isMortal = weapon.abilities.devastatingWounds || weapon.abilities.mortalWounds;
  return against.flatMap((model) => {
    const { strength, toughness, anti, feelNoPain, mortalFeelNoPain } = model;
    const causes = listed([
      `strength ${strength} against toughness ${toughness}`,
      anti && `Anti-${anti.against} ${anti.critical}+`,
    ]);
    const lines = [
      explainRoll("wounds", model.wound, causes),
      explainCriticalWound(weapon, model),
      explainSave(weapon, model),
      explainDamage(weapon, model),
      explainFeelNoPain(feelNoPain, "each point of damage"),
      isMortal && mortalFeelNoPain < feelNoPain ? explainFeelNoPain(mortalFeelNoPain, "mortal damage") : "",
    ].filter(Boolean);
    return against.length > 1 ? lines.map((line) => `against ${model.part.name}, ${line}`) : lines;
  });
}
