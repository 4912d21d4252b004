import type { Step } from "../../dice/dice.js";
import { type DiceExpression, rolled } from "../../dice/expression.js";
import { shared } from "../../dice/shared.js";
import { chain, draw, named, nothing, repeat, step } from "../../dice/steps.js";
import type { Ranks } from "../ranks.js";
import { type Round, roundOfVolleys } from "./attack.js";
import type { Battle, Wielded } from "./edition.js";
import { explainHitsOn } from "./explain.js";
import { RUINED } from "./fields.js";
import { isVehicleOrMonster } from "./keywords.js";
import { givenWeapon, LARGEST_BAND, NINTH, type Ninth } from "./ninth.js";
import { againstEachPart } from "./numbers.js";
import { oneHit } from "./resolve.js";
import { buildingDamageIn, byCasualties, stateOf } from "./state.js";
import type { Volley } from "./volley.js";

/** What a D6 and the weapon's strength must come to. */
const BREACH = 14;
const RUBBLE = givenWeapon("Rubble", { strength: 4 });

const d6s = (count: number): DiceExpression => ({ terms: [{ count, sides: 6, sign: 1 }], constant: 0 });

const rubbleHits = shared((count: number) => {
  const hits = rolled(d6s(count), "for hits from rubble");
  return draw((dice) => (dice.roll(6, "to escape the collapse") <= 2 ? dice.draw(hits) : 0));
});

/** `hitDice` has the D6s of hits that each model can bring down on its unit. Earlier casualties roll nothing. */
const collapseOn = shared((ranks: Ranks, hit: Step<number>, hitDice: readonly number[]) => {
  const models = hitDice.map((count) => repeat(hit, rubbleHits(count)));
  const survivors = [...models.map((_, killed) => chain(models.slice(killed))), nothing<number>()];
  return named("Collapse", byCasualties(ranks, survivors));
});

interface Collapse {
  readonly step: Step<number>;
  explain(): string[];
}

function collapseOf({ battle, bearer }: Wielded<Ninth>, ranks: Ranks): Collapse {
  const situation = { ...battle.situation, woundModifier: 0, rerollWounds: "none" as const };
  const against = againstEachPart({ battle: { ...battle, situation }, bearer, weapon: RUBBLE }, 4, {});
  const hit = oneHit({ sequence: battle.sequence, ranks, weapon: RUBBLE.profile, against });
  const hitDice = battle.target.parts.flatMap(({ models, profile }) =>
    new Array<number>(models).fill(isVehicleOrMonster(profile) ? 2 : 1),
  );
  return {
    step: collapseOn(ranks, hit, hitDice),
    explain: () => [
      "in a collapse each model rolls: on 1 or 2 the unit takes D6 hits, or 2D6 for a Vehicle or Monster",
      ...explainHitsOn(RUBBLE.profile, against).map((line) => `rubble: ${line}`),
    ],
  };
}

const attackOnBuilding = shared((ranks: Ranks, needed: number, points: number, collapse?: Step<number>) => {
  const breaches = draw((dice) => dice.roll(6, "to damage the building") >= needed);
  const onePoint = stateOf(ranks, 0, 1, 0);
  return step<number>((state, dice) => {
    dice.count("attacks");
    const left = points - buildingDamageIn(ranks, state);
    if (left <= 0 || !dice.draw(breaches)) return state;
    dice.mark("buildingDamaged");
    if (left > 1 || !collapse) return state + onePoint;
    dice.mark("buildingDestroyed");
    return dice.run(collapse, state + onePoint);
  });
});

function volleyAtBuilding(wielded: Wielded<Ninth>, ranks: Ranks, notes: string[]): Volley {
  const { buildingDamage, superstructure } = wielded.battle.situation;
  const attacks = NINTH.attacks(wielded, LARGEST_BAND);
  const strength = NINTH.strength(wielded);
  const needed = Math.max(1, BREACH - strength);
  const points = RUINED - buildingDamage;
  const collapse = needed <= 6 && points > 0 && !superstructure ? collapseOf(wielded, ranks) : undefined;
  if (needed > 6)
    notes.push(`${wielded.weapon.name} adds nothing: strength ${strength} cannot damage a building.`);
  return {
    step: repeat(attackOnBuilding(ranks, needed, points, collapse?.step), attacks.roll),
    explain: () => [
      `attacks: ${attacks.describe()}`,
      "hits without a roll: the target is a building",
      `${needed > 6 ? "never damages it" : `damages it on ${needed}+`}: D6 + strength ${strength} must reach ${BREACH}`,
      ...(collapse
        ? [`collapses it with ${points} more ${points === 1 ? "point" : "points"}`, ...collapse.explain()]
        : []),
    ],
  };
}

export function roundAtBuilding(battle: Battle<Ninth>, ranks: Ranks): Round {
  const { buildingDamage, superstructure } = battle.situation;
  const notes: string[] = [];
  if (buildingDamage === RUINED) notes.push("The building already has all the damage that it can take.");
  else if (superstructure)
    notes.push("A superstructure never collapses, so attacking it does the unit no harm.");
  const round = roundOfVolleys(NINTH, battle, (arm) => volleyAtBuilding(arm, ranks, notes));
  return { ...round, notes: [...round.notes, ...notes] };
}
