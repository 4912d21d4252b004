import type { Step } from "../../../dice/dice.js";
import { type DiceExpression, rolled } from "../../../dice/expression.js";
import { shared } from "../../../dice/shared.js";
import { chain, draw, named, nothing, repeat, step } from "../../../dice/steps.js";
import type { Ranks } from "../../ranks.js";
import { explainAfterHit, oneHit, rollsAgainstEachPart } from "../attack.js";
import type { Context, WeaponContext } from "../context.js";
import { MOST_BUILDING_DAMAGE, weaponFromRules } from "../profiles/fields.js";
import { isVehicleOrMonster } from "../profiles/keywords.js";
import { type Round, roundOf, type WeaponAttacks } from "../round.js";
import { buildingDamageIn, byCasualties, stateOf } from "../state.js";
import { selectWeapons } from "../steps/1-select-weapons.js";
import { numberOfAttacks } from "../steps/2-number-of-attacks.js";
import { strengthOf } from "../steps/4-wound-roll.js";
import { OPEN_GROUND } from "../steps/6-saving-throw.js";

/** What a D6 and the weapon's strength must add up to. */
const TO_DAMAGE_BUILDING = 14;
const RUBBLE = weaponFromRules("Rubble", { strength: 4 });

const d6s = (count: number): DiceExpression => ({ terms: [{ count, sides: 6, sign: 1 }], constant: 0 });

const rubbleHits = shared((count: number) => {
  const hits = rolled(d6s(count), "for hits from rubble");
  return draw((dice) => (dice.roll(6, "to escape the collapse") <= 2 ? dice.draw(hits) : 0));
});

/** `hitDice` has, for each model, the D6s of hits that its unit takes if it fails to escape. Only the living roll. */
const collapseOn = shared((ranks: Ranks, hit: Step<number>, hitDice: readonly number[]) => {
  const models = hitDice.map((count) => repeat(hit, rubbleHits(count)));
  const survivors = [...models.map((_, killed) => chain(models.slice(killed))), nothing<number>()];
  return named("Collapse", byCasualties(ranks, survivors));
});

function collapseOf(context: WeaponContext<9>, ranks: Ranks): WeaponAttacks {
  const situation = { ...context.situation, woundModifier: 0, rerollWounds: "none" as const };
  const rubble = { ...context, situation, weapon: RUBBLE };
  const against = rollsAgainstEachPart(rubble, OPEN_GROUND);
  const hitDice = context.target.parts.flatMap(({ models, profile }) =>
    new Array<number>(models).fill(isVehicleOrMonster(profile) ? 2 : 1),
  );
  return {
    step: collapseOn(ranks, oneHit(rubble, ranks, against), hitDice),
    explain: () => [
      "in a collapse each model rolls: on 1 or 2 the unit takes D6 hits, or 2D6 for a Vehicle or Monster",
      ...explainAfterHit(rubble, against).map((line) => `rubble: ${line}`),
    ],
  };
}

/** `points` is the damage that the building can still take as the situation gives it. */
const attackOnBuilding = shared((ranks: Ranks, needed: number, points: number, collapse?: Step<number>) => {
  const damages = draw((dice) => dice.roll(6, "to damage the building") >= needed);
  const onePoint = stateOf(ranks, 0, 1, 0);
  return step<number>((state, dice) => {
    dice.count("attacks");
    const left = points - buildingDamageIn(ranks, state);
    if (left <= 0 || !dice.draw(damages)) return state;
    dice.mark("buildingDamaged");
    if (left > 1 || !collapse) return state + onePoint;
    dice.mark("buildingDestroyed");
    return dice.run(collapse, state + onePoint);
  });
});

function attacksOnBuilding(context: WeaponContext<9>, ranks: Ranks, notes: string[]): WeaponAttacks {
  const { buildingDamage, superstructure } = context.situation;
  // A building counts as larger than any unit.
  const attacks = numberOfAttacks(context, Infinity);
  const strength = strengthOf(context);
  const needed = Math.max(1, TO_DAMAGE_BUILDING - strength);
  const points = MOST_BUILDING_DAMAGE - buildingDamage;
  const collapse = needed <= 6 && points > 0 && !superstructure ? collapseOf(context, ranks) : undefined;
  if (needed > 6)
    notes.push(`${context.weapon.name} adds nothing: strength ${strength} cannot damage a building.`);
  return {
    step: repeat(attackOnBuilding(ranks, needed, points, collapse?.step), attacks.roll),
    explain: () => [
      attacks.explain(),
      "hits without a roll: the target is a building",
      `${needed > 6 ? "never damages it" : `damages it on ${needed}+`}: D6 + strength ${strength} must reach ${TO_DAMAGE_BUILDING}`,
      ...(collapse
        ? [`collapses it with ${points} more ${points === 1 ? "point" : "points"}`, ...collapse.explain()]
        : []),
    ],
  };
}

export function roundAtBuilding(context: Context<9>, ranks: Ranks): Round {
  const { buildingDamage, superstructure } = context.situation;
  const notes: string[] = [];
  if (buildingDamage === MOST_BUILDING_DAMAGE)
    notes.push("The building already has all the damage that it can take.");
  else if (superstructure)
    notes.push("A superstructure never collapses, so attacking it does the unit no harm.");
  const round = roundOf(selectWeapons<9>(context), (weapon) => attacksOnBuilding(weapon, ranks, notes));
  return { ...round, notes: [...round.notes, ...notes] };
}
