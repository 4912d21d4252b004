import type { Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { draw, step } from "../../dice/steps.js";
import { type Carried, copiesIn, firstCopies } from "../unit.js";
import type { Fight, Fighters, WeaponProfile } from "./fields.js";
import { penaltyOf, penaltyText } from "./levels.js";
import type { Line } from "./line.js";
import type { Sequence } from "./sequence.js";
import { type Action, AUTO_HIT_TEXT, byLevel, everyModel, neededText, type Volley } from "./volley.js";
import { wounding } from "./wounding.js";

const BANDS = ["short", "medium", "long"] as const;

const HINDRANCES = [
  { field: "moved", label: "moved", adds: 1 },
  { field: "targetMovedUnderCover", label: "target moved under cover", adds: 2 },
  { field: "altitude", label: "altitude", adds: 2 },
  { field: "cover", label: "cover", adds: 1 },
] as const;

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
 * Which models fire each weapon, which matters once some are wounded. Copies belong to models backwards, the
 * last to the last. A model shoots once, so a second copy of its own goes to the first model left free.
 */
function marksmen(part: Fighters, fired: readonly Carried<WeaponProfile>[]): number[][] {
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

function volleys(
  fight: Fight,
  line: Line,
  aim: number,
  { weapon }: Carried<WeaponProfile>,
  runs: ReturnType<typeof byLevel>,
): Volley[] {
  const { situation, rules, sequence, need } = fight;
  const band = need(weapon, "range").findIndex((limit) => situation.distance <= limit);
  const base = rules.difficulties[band] as number;
  const hindrances = HINDRANCES.filter(({ field }) => situation[field]);
  const difficulty = hindrances.reduce((total, { adds }) => total + adds, base);
  return runs.map(({ level, copies }) => {
    const needed = situation.autoHit ? null : difficulty - aim + penaltyOf(level);
    const hit = wounding(fight, line, need(weapon, "strength"), level);
    const explain = () => {
      if (needed === null) return [AUTO_HIT_TEXT, ...hit.explain()];
      const causes = [
        `${BANDS[band]} range ${base}`,
        ...hindrances.map(({ label, adds }) => `${label} +${adds}`),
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

export function shoot(fight: Fight, line: Line, part: Fighters): Action {
  const { situation, need } = fight;
  const { aim } = part.profile;
  const carried = part.weapons.filter(({ copies }) => copies > 0);
  if (carried.length === 0) return { volleys: [], notes: [`${part.name} has no weapon to shoot with.`] };
  if (aim === undefined || aim < 0) {
    const cause = aim === undefined ? "it has no aim" : "its aim is below 0";
    return { volleys: [], notes: [`${part.name} cannot shoot: ${cause}.`] };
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
  const models = marksmen(part, fired);
  return {
    volleys: fired.flatMap((each, index) =>
      volleys(fight, line, aim, each, byLevel(fight, part, models[index] ?? [])),
    ),
    notes,
    crowded: copiesIn(inRange) > part.models,
  };
}
