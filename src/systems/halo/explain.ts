import { formatDiceExpression } from "../../dice/expression.js";
import { type Modifier, withSources } from "../sources.js";
import type { HaloEngagement } from "./fields.js";
import type { ExplainedNumbers, SpecialRules } from "./numbers.js";
import type { Protection } from "./sequence.js";
import { SPRAY } from "./splash.js";

const reductions = ({ damageReduction, armour }: Protection): Modifier[] => [
  ["shields", -damageReduction],
  ["armour", -armour],
];

function rollLine(name: string, { numbers, attack, defence, toHit }: ExplainedNumbers): string {
  const { needed, criticals } = numbers.roll;
  const causes = `${withSources(`attack ${attack}`, toHit)}, against defence ${defence}`;
  if (needed > 12)
    return `${criticals ? `hits ${name} only on a double 6` : `cannot hit ${name}`}: ${causes}`;
  return `hits ${name} on ${Math.max(needed, criticals ? 3 : 2)}+ on 2D6: ${causes}`;
}

function damageLines(name: string, { numbers, toDamage, damageBonus }: ExplainedNumbers): string[] {
  const [base, ...bonuses] = toDamage;
  if (!numbers.damage || !base) return [];
  const { againstHit, againstSplash } = numbers;
  const bonus = formatDiceExpression(damageBonus);
  const constant =
    numbers.damage.base + damageBonus.constant - againstHit.damageReduction - againstHit.armour;
  const { terms } = damageBonus;
  const dealt = formatDiceExpression({
    terms,
    constant: terms.length > 0 ? constant : Math.max(0, constant),
  });
  const causes = [
    withSources(base.join(" ") + (bonus === "0" ? "" : `, weapon +${bonus}`), [
      ...bonuses,
      ...reductions(againstHit),
    ]),
    ...(againstHit.damageReduction < againstSplash.damageReduction ? ["ignores shields"] : []),
    ...(againstHit.armour < againstSplash.armour ? ["ignores armour"] : []),
  ];
  return [`deals ${dealt} to ${name}: ${causes.join(", ")}`];
}

function splashLines(
  name: string,
  { numbers }: ExplainedNumbers,
  special: SpecialRules,
  nearby: number,
): string[] {
  const { againstSplash } = numbers;
  const stopped = againstSplash.damageReduction + againstSplash.armour;
  const line = (amount: number, whom: string): string =>
    `${numbers.damage ? "also " : ""}deals ${Math.max(0, amount - stopped)} to ${whom}: ` +
    withSources(`damage ${amount}`, reductions(againstSplash));
  const neighbours = `each nearby ${name} (up to ${nearby})`;
  return [
    ...special.onTarget.map((amount) => line(amount, `the ${name} that it hit`)),
    ...special.onNearby.map((amount) => line(amount, neighbours)),
    ...(special.spray ? [line(SPRAY, `${neighbours}, on doubles`)] : []),
  ];
}

export function explainAttack(
  { target, situation, rules }: HaloEngagement,
  byTargetPart: readonly ExplainedNumbers[],
  special: SpecialRules,
) {
  const lines = byTargetPart.flatMap((explained, index) => {
    const name = target.parts[index]?.name ?? "";
    return [
      rollLine(name, explained),
      ...damageLines(name, explained),
      ...splashLines(name, explained, special, situation.nearby),
    ];
  });
  const damage = byTargetPart[0]?.numbers.damage;
  if (special.burstOfFire) lines.push("re-rolls a miss: Burst of Fire");
  if (damage?.doublesBonus)
    lines.push(withSources("on a hit with doubles", [["damage", damage.doublesBonus]]));
  if (damage && rules.criticals) lines.push("on a double 6, damage +1: critical");
  if (special.flash) lines.push("a hit gives an action token and deals no damage: Flash");
  if (special.extraShot) {
    lines.push(`a hit with doubles earns another attack${rules.chainShots ? "" : ", once"}: Extra Shot`);
  }
  if (special.overheat) lines.push("a double 1 stops it until the next round has ended: Overheat");
  return lines;
}

/** Why a weapon, or its splash, adds nothing although it is used. */
export function harmlessNotes(
  { target }: HaloEngagement,
  name: string,
  byTargetPart: readonly ExplainedNumbers[],
  special: SpecialRules,
) {
  if (special.flash) return [`${name} deals no damage: a Flash hit gives an action token.`];
  const splash = Math.max(special.spray ? SPRAY : 0, ...special.onTarget, ...special.onNearby);
  if (splash === 0) return [];
  return byTargetPart.flatMap(({ numbers: { againstSplash } }, index) => {
    const { damageReduction, armour } = againstSplash;
    if (splash > damageReduction + armour) return [];
    const stoppedBy = [damageReduction > 0 && "shields", armour > 0 && "armour"]
      .filter(Boolean)
      .join(" and ");
    return [
      `The splash of ${name} is stopped altogether by the ${stoppedBy} of ${target.parts[index]?.name}.`,
    ];
  });
}
