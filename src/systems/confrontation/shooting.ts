import type { Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { draw, step } from "../../dice/steps.js";
import { type Carried, copiesIn, firstCopies } from "../unit.js";
import {
  type AttackGroup,
  everyModel,
  groupByLevel,
  type LevelGroup,
  type PartAttacks,
} from "./attackers.js";
import type { ConfrontationEngagement, ConfrontationPart, WeaponProfile } from "./fields.js";
import type { Sequence } from "./sequence.js";
import type { TargetStates } from "./target.js";
import { penaltyOf, penaltyText } from "./wound-levels.js";
import { AUTO_HIT_TEXT, hitOf } from "./wound-roll.js";

const BANDS = ["short", "medium", "long"] as const;

const DIFFICULTY_MODIFIERS = [
  { field: "moved", label: "moved", adds: 1 },
  { field: "targetMovedUnderCover", label: "target moved under cover", adds: 2 },
  { field: "altitude", label: "altitude", adds: 2 },
  { field: "cover", label: "cover", adds: 1 },
] as const;

/** A test's number on the die, as a player would say it. */
const neededText = (needed: number): string =>
  `${Math.max(2, needed)}+${needed > 6 ? " (a 6 is rolled again and added)" : ""}`;

/** With `needed` null, the shot cannot miss. */
const aimTest = shared((sequence: Sequence, needed: number | null) =>
  draw((dice) => needed === null || sequence.aim(dice, { needed })),
);

const shot = shared((sequence: Sequence, needed: number | null, hit: Step<number>) => {
  const test = aimTest(sequence, needed);
  return step<number>((state, dice) => {
    dice.count("attacks");
    if (!dice.draw(test)) return state;
    dice.count("onTarget");
    return dice.run(hit, state);
  });
});

/**
 * Which models fire each weapon, which matters once some are wounded. The last copy listed is the last model's,
 * the copy before it belongs to the model before, and so on: with `{ Bow: 2, Sling: 1 }` on three models, the
 * third has the sling. If that gives a model two copies to fire, a model with none fires the second.
 */
function modelsFiring(part: ConfrontationPart, fired: readonly Carried<WeaponProfile>[]): number[][] {
  const free = new Set(everyModel(part));
  const owners = fired.map(({ weapon, copies }) => {
    const listed = part.weapons.findIndex((carried) => carried.weapon === weapon);
    const fromEnd = copiesIn(part.weapons.slice(listed)) - 1;
    return Array.from({ length: copies }, (_, copy) => {
      const owner = part.models - 1 - ((fromEnd - copy) % part.models);
      return free.delete(owner) ? owner : undefined;
    });
  });
  const spare = [...free];
  return owners.map((models) => models.map((owner) => owner ?? (spare.shift() as number)));
}

function shotsWith(
  engagement: ConfrontationEngagement,
  states: TargetStates,
  aim: number,
  { weapon }: Carried<WeaponProfile>,
  shooters: readonly LevelGroup[],
): AttackGroup[] {
  const { situation, rules, sequence, need } = engagement;
  const band = need(weapon, "range").findIndex((limit) => situation.distance <= limit);
  const base = rules.difficulties[band] as number;
  const modifiers = DIFFICULTY_MODIFIERS.filter(({ field }) => situation[field]);
  const difficulty = modifiers.reduce((total, { adds }) => total + adds, base);
  return shooters.map(({ level, copies }) => {
    const needed = situation.autoHit ? null : difficulty - aim + penaltyOf(level);
    const hit = hitOf(engagement, states, need(weapon, "strength"), level);
    const explain = () => {
      if (needed === null) return [AUTO_HIT_TEXT, ...hit.explain()];
      const causes = [
        `${BANDS[band]} range ${base}`,
        ...modifiers.map(({ label, adds }) => `${label} +${adds}`),
      ];
      return [
        `hits on ${neededText(needed)}: aim ${aim}${penaltyText(level)}, ` +
          `against difficulty ${difficulty} (${causes.join(", ")})`,
        ...hit.explain(),
      ];
    };
    return { weapon: weapon.name, copies, step: shot(sequence, needed, hit.step), explain };
  });
}

export function shootingAttacks(
  engagement: ConfrontationEngagement,
  states: TargetStates,
  part: ConfrontationPart,
): PartAttacks {
  const { situation, need } = engagement;
  const { aim } = part.profile;
  const carried = part.weapons.filter(({ copies }) => copies > 0);
  if (carried.length === 0) return { groups: [], notes: [`${part.name} has no weapon to shoot with.`] };
  if (aim === undefined || aim < 0) {
    const cause = aim === undefined ? "it has no aim" : "its aim is below 0";
    return { groups: [], notes: [`${part.name} cannot shoot: ${cause}.`] };
  }
  const notes: string[] = [];
  const inRange = carried.filter(({ weapon }) => {
    const [, , long] = need(weapon, "range");
    if (situation.distance <= long) return true;
    notes.push(
      `${weapon.name} is out of range: it reaches ${long} cm, and the target is at ${situation.distance}.`,
    );
    return false;
  });
  const fired = firstCopies(inRange, part.models);
  for (const { weapon } of inRange.slice(fired.length)) {
    notes.push(`${weapon.name} is not fired: each model shoots once a round, and other weapons come first.`);
  }
  const models = modelsFiring(part, fired);
  return {
    groups: fired.flatMap((each, index) =>
      shotsWith(engagement, states, aim, each, groupByLevel(engagement, part, models[index] ?? [])),
    ),
    notes,
    crowded: copiesIn(inRange) > part.models,
  };
}
