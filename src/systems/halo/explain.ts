import { formatDiceExpression } from "../../dice/expression.js";
import { type Modifier, withSources } from "../sources.js";
import type { Fight } from "./fields.js";
import type { Working } from "./numbers.js";
import type { Protection } from "./sequence.js";
import { type Effects, SPRAY } from "./shot.js";

const reductions = ({ damageReduction, armour }: Protection): Modifier[] => [
  ["shields", -damageReduction],
  ["armour", -armour],
];

function rollLine(name: string, { aim, attack, defence, toHit }: Working): string {
  const { needed, criticals } = aim.roll;
  const causes = `${withSources(`attack ${attack}`, toHit)}, against defence ${defence}`;
  if (needed > 12)
    return `${criticals ? `hits ${name} only on a double 6` : `cannot hit ${name}`}: ${causes}`;
  return `hits ${name} on ${Math.max(needed, criticals ? 3 : 2)}+ on 2D6: ${causes}`;
}

function damageLines(name: string, { aim, toDamage, damageBonus }: Working): string[] {
  const [base, ...bonuses] = toDamage;
  if (!aim.damage || !base) return [];
  const { againstHit, againstSplash } = aim;
  const bonus = formatDiceExpression(damageBonus);
  const constant = aim.damage.base + damageBonus.constant - againstHit.damageReduction - againstHit.armour;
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

function splashLines(name: string, { aim }: Working, effects: Effects, nearby: number): string[] {
  const { againstSplash } = aim;
  const stopped = againstSplash.damageReduction + againstSplash.armour;
  const line = (amount: number, whom: string): string =>
    `${aim.damage ? "also " : ""}deals ${Math.max(0, amount - stopped)} to ${whom}: ` +
    withSources(`damage ${amount}`, reductions(againstSplash));
  const neighbours = `each nearby ${name} (up to ${nearby})`;
  return [
    ...effects.onTarget.map((amount) => line(amount, `the ${name} that it hit`)),
    ...effects.onNearby.map((amount) => line(amount, neighbours)),
    ...(effects.spray ? [line(SPRAY, `${neighbours}, on doubles`)] : []),
  ];
}

export function explainShot(
  { target, situation, rules }: Fight,
  workings: readonly Working[],
  effects: Effects,
) {
  const lines = workings.flatMap((working, index) => {
    const name = target.parts[index]?.name ?? "";
    return [
      rollLine(name, working),
      ...damageLines(name, working),
      ...splashLines(name, working, effects, situation.nearby),
    ];
  });
  const damage = workings[0]?.aim.damage;
  if (effects.burstOfFire) lines.push("re-rolls a miss: Burst of Fire");
  if (damage?.doublesBonus)
    lines.push(withSources("on a hit with doubles", [["damage", damage.doublesBonus]]));
  if (damage && rules.criticals) lines.push("on a double 6, damage +1: critical");
  if (effects.flash) lines.push("a hit gives an action token and deals no damage: Flash");
  if (effects.extraShot) {
    lines.push(`a hit with doubles earns another attack${rules.chainShots ? "" : ", once"}: Extra Shot`);
  }
  if (effects.overheat) lines.push("a double 1 stops it until the next round has ended: Overheat");
  return lines;
}

/** Why a weapon, or its splash, adds nothing although it is used. */
export function harmlessNotes(
  { target }: Fight,
  name: string,
  workings: readonly Working[],
  effects: Effects,
) {
  if (effects.flash) return [`${name} deals no damage: a Flash hit gives an action token.`];
  const splash = Math.max(effects.spray ? SPRAY : 0, ...effects.onTarget, ...effects.onNearby);
  if (splash === 0) return [];
  return workings.flatMap(({ aim: { againstSplash } }, index) => {
    const { damageReduction, armour } = againstSplash;
    if (splash > damageReduction + armour) return [];
    const guard = [damageReduction > 0 && "shields", armour > 0 && "armour"].filter(Boolean).join(" and ");
    return [`The splash of ${name} is stopped altogether by the ${guard} of ${target.parts[index]?.name}.`];
  });
}
