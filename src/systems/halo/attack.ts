import type { Step } from "../../dice/dice.js";
import { named } from "../../dice/steps.js";
import type { Attack, WeaponUse } from "../attack.js";
import { type AssumptionKey, assume } from "./assumptions.js";
import { explainShot, harmlessNotes } from "./explain.js";
import type { Characters, Fight } from "./fields.js";
import { type Armed, handsOf } from "./hands.js";
import { effectsOf, workingOf } from "./numbers.js";
import { type Overheated, recall, remember, type Slot } from "./overheat.js";
import { coolDown, shotOf } from "./shot.js";
import { squadOf } from "./squad.js";
import { casualtiesIn, heatIn, type State, stateOf } from "./state.js";

/** Lists some copies of a weapon once for its part, with the most that any round uses, and gives their place. */
function enter<T extends Pick<WeaponUse, "part" | "weapon" | "copies">>(list: T[], entry: T): number {
  const place = list.findIndex(({ part, weapon }) => part === entry.part && weapon === entry.weapon);
  if (place < 0) return list.push(entry) - 1;
  if (entry.copies > (list[place] as T).copies) list[place] = entry;
  return place;
}

export function attack(fight: Fight): Attack<State> {
  const { attacker, target, situation, rules, sequence, need } = fight;
  const health = target.parts.map((part) => need(part, "health"));
  const squad = squadOf(
    target.parts.map(({ models }) => models),
    health,
  );
  const uses: WeaponUse[] = [];
  const notes: string[] = [];
  const slots: Slot[] = [];
  const assumed = new Set<AssumptionKey>();

  /** A duel may reach a round that the situation does not. Its steps are made, but `reported` is false. */
  function stepsOf(part: number, bearer: Characters, armed: Armed, reported: boolean): Step<State>[] {
    const { weapon, profile, copies } = armed;
    const effects = effectsOf(fight, profile);
    const workings = target.parts.map((victim) => workingOf(fight, bearer, profile, victim));
    const shot = shotOf(sequence, squad, {
      effects,
      aims: workings.map(({ aim }) => aim),
      nearby: effects.spray || effects.onNearby.length > 0 ? situation.nearby : 0,
      chainShots: rules.chainShots,
      slot: weapon && effects.overheat ? enter(slots, { part, weapon: weapon.name, copies }) : 0,
    });
    if (reported) {
      const explain = () => explainShot(fight, workings, effects);
      enter(uses, { part, weapon: weapon?.name ?? null, copies, explain });
      assume(assumed, armed, workings, effects);
      if (weapon) notes.push(...harmlessNotes(fight, weapon.name, workings, effects));
    }
    return Array(copies).fill(named(weapon?.name ?? bearer.name, shot));
  }

  const firstRound: Step<State>[] = [];
  const laterRounds: Step<State>[] = [];
  let crowded = false;
  for (const [part, bearer] of attacker.parts.entries()) {
    if (bearer.models === 0) continue;
    const hands = handsOf(fight, bearer, notes);
    const first = hands.firstRound.flatMap((armed) => stepsOf(part, bearer, armed, true));
    const later =
      hands.laterRounds === hands.firstRound
        ? first
        : hands.laterRounds.flatMap((armed) => stepsOf(part, bearer, armed, situation.rounds > 1));
    firstRound.push(...first);
    laterRounds.push(...later);
    crowded ||= hands.crowded;
  }

  return {
    health,
    start: (wounds, memory) =>
      stateOf(wounds ? squad.casualtiesOf(wounds) : 0, memory ? recall(memory as Overheated, slots) : []),
    round: (index) => (index === 0 ? firstRound : laterRounds),
    betweenRounds: slots.length > 0 ? coolDown : undefined,
    wounds: (state) => squad.wounds(casualtiesIn(state)),
    memory: (state) => remember(heatIn(state), slots),
    uses,
    crowded,
    notes,
    assumptions: [...assumed],
  };
}
