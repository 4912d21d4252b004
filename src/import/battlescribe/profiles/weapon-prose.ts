import { parseDiceExpression } from "../../../dice/expression.js";
import type { JsonObject } from "../../../fields/data.js";
import { NUMBER, numberFrom } from "./prose.js";

/** What one sentence of a weapon's text means: "…automatically hits the target" is the ability Torrent. */
export interface WeaponRule {
  readonly ability?: string;
  readonly fields?: JsonObject;
  /** How many copies in the experiment stand for one such weapon: 2 if it adds two attacks. */
  readonly copies?: number;
  /** What is left to list under `unmodelled`. */
  readonly note?: string;
}

const THIS_WEAPON = "this (?:weapon profile|weapon|profile)";
const LEAD_IN = new RegExp(
  `^(?:(?:each time an attack is|when resolving an attack)(?: made)?|when (?:attacking|a model attacks)) with ${THIS_WEAPON},? `,
  "i",
);

export const withoutLeadIn = (sentence: string): string => sentence.replace(LEAD_IN, "");

/** The text gives the whole damage at half range, so D6+2 on a weapon of damage D6 is Melta 2. */
function melta(near: string, damage: string): WeaponRule | undefined {
  const [close, far] = [near, damage].map(parseDiceExpression);
  if (!close || !far || JSON.stringify(close.terms) !== JSON.stringify(far.terms)) return undefined;
  return close.constant > far.constant ? { ability: `Melta ${close.constant - far.constant}` } : undefined;
}

/**
 * An Extra Attacks copy makes one attack, so it fits only a weapon that adds its attacks and can make no
 * others.
 */
function extraAttacks(added: number, most: number): WeaponRule | undefined {
  if (added !== most) return undefined;
  const note = `${added} attacks: a unit lists it once for each`;
  return { ability: "Extra Attacks", copies: added, ...(added > 1 && { note }) };
}

const reroll = (roll: string, which: string): WeaponRule => ({
  fields: { [roll === "hit" ? "rerollHits" : "rerollWounds"]: which },
});

const DICE = "(a|one|[\\dd+]+)";
const amount = (text: string) => (/^(a|one)$/.test(text) ? "1" : text.toUpperCase());
const FOR_IT = `(?: (?:made )?for (?:attacks made with )?${THIS_WEAPON})?`;
const SIX = (roll: string) => `(?:on )?an? unmodified ${roll} roll of 6,?`;
const IN_ADDITION = "in addition to (?:any|the|its) (?:normal|other) damage";

type RuleParser = (found: readonly string[], damage: string) => WeaponRule | undefined;

const WORDINGS: readonly (readonly [string, RuleParser])[] = [
  [
    "(?:that attack|this weapon) (?:automatically hits|hits automatically)(?: (?:the|its) target)?",
    () => ({ ability: "Torrent" }),
  ],
  ["that attack automatically hits the target,? and (.*)", ([note = ""]) => ({ ability: "Torrent", note })],
  [
    `each time an attack made with ${THIS_WEAPON} targets a unit within half range, that attack has a damage char\\w+ of (\\S+)`,
    ([near = ""], damage) => melta(near, damage),
  ],
  [
    `${SIX("hit")} scores ${DICE} additional hits?`,
    ([hits = ""]) => ({ ability: `Sustained Hits ${amount(hits)}` }),
  ],
  [`${SIX("hit")} automatically wounds the target`, () => ({ ability: "Lethal Hits" })],
  [
    `${SIX("wound")} (?:inflicts|the target suffers) ${DICE} mortal wounds? (?:on the target )?${IN_ADDITION}`,
    ([wounds = ""]) => ({ ability: `Mortal Wounds ${amount(wounds)}` }),
  ],
  [
    `(?:you must )?(add|subtract) (\\d) (?:to|from) (?:that attack's|the attack's|the) (hit|wound) roll`,
    ([verb, size, roll]) => ({ fields: { [`${roll}Modifier`]: Number(size) * (verb === "add" ? 1 : -1) } }),
  ],
  [
    `(?:you can )?re-roll (?:the |failed )?(hit|wound) rolls?${FOR_IT}`,
    ([roll = ""]) => reroll(roll, "failed"),
  ],
  [`(?:you can )?re-roll (?:a )?(hit|wound) rolls? of 1${FOR_IT}`, ([roll = ""]) => reroll(roll, "ones")],
  [
    "the target does not receive the benefits? of cover(?: against that attack| to its saving throw)?",
    () => ({ ability: "Ignores Cover" }),
  ],
  [
    `each time the bearer fights, it (?:makes|can make) ${NUMBER} additional attacks? with this weapon,? and no more than ${NUMBER} attacks? can be made with this weapon`,
    ([added = "", most = ""]) => extraAttacks(numberFrom(added), numberFrom(most)),
  ],
  [
    `(?:the bearer can only shoot with ${THIS_WEAPON}|${THIS_WEAPON} can only be fired) once per battle`,
    () => ({ ability: "One Shot" }),
  ],
  // The weapon's modes already make this choice.
  ["(?:before selecting targets, )?(?:select|choose) one of the profiles below[ \\w]*", () => ({})],
];

const PATTERNS = WORDINGS.map(([pattern, read]) => [new RegExp(`^${pattern}$`), read] as const);

/** Only a whole sentence is matched, so that a condition is never dropped. */
export function ruleFromSentence(sentence: string, damage: string): WeaponRule | undefined {
  const clause = withoutLeadIn(sentence).toLowerCase();
  for (const [pattern, read] of PATTERNS) {
    const match = pattern.exec(clause);
    if (match) return read(match.slice(1), damage);
  }
  return undefined;
}
