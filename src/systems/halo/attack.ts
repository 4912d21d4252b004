import type { Step } from "../../dice/dice.js";
import { named } from "../../dice/steps.js";
import type { Attack, WeaponUse } from "../attack.js";
import { type AssumptionKey, addAssumptions } from "./assumptions.js";
import { explainAttack, harmlessNotes } from "./explain.js";
import type { HaloEngagement, HaloPart } from "./fields.js";
import { numbersAgainst, specialRulesOf } from "./numbers.js";
import { type Overheated, type OverheatWeapon, recall, remember } from "./overheat.js";
import { casualtiesIn, coolDown, heatIn, type State, stateOf } from "./state.js";
import { targetModelsOf } from "./target.js";
import { weaponAttack } from "./weapon-attack.js";
import { type AttackGroup, chooseWeapons } from "./weapon-choice.js";

/** Keeps one entry for each part and weapon, the one with the most copies, and gives its index in the list. */
function listOnce<T extends Pick<WeaponUse, "part" | "weapon" | "copies">>(list: T[], entry: T): number {
  const place = list.findIndex(({ part, weapon }) => part === entry.part && weapon === entry.weapon);
  if (place < 0) return list.push(entry) - 1;
  if (entry.copies > (list[place] as T).copies) list[place] = entry;
  return place;
}

export function attack(engagement: HaloEngagement): Attack<State> {
  const { attacker, target, situation, rules, sequence, need } = engagement;
  const health = target.parts.map((part) => need(part, "health"));
  const targetModels = targetModelsOf(
    target.parts.map(({ models }) => models),
    health,
  );
  const uses: WeaponUse[] = [];
  const notes: string[] = [];
  const overheatWeapons: OverheatWeapon[] = [];
  const assumed = new Set<AssumptionKey>();

  /** `reported` is false for a round that only a duel would reach, which adds nothing to notes or assumptions. */
  function stepsOf(part: number, bearer: HaloPart, group: AttackGroup, reported: boolean): Step<State>[] {
    const { weapon, profile, copies } = group;
    const special = specialRulesOf(engagement, profile);
    const byTargetPart = target.parts.map((targetPart) =>
      numbersAgainst(engagement, bearer, profile, targetPart),
    );
    const step = weaponAttack(sequence, targetModels, {
      special,
      byPart: byTargetPart.map(({ numbers }) => numbers),
      nearby: special.spray || special.onNearby.length > 0 ? situation.nearby : 0,
      chainShots: rules.chainShots,
      slot: weapon && special.overheat ? listOnce(overheatWeapons, { part, weapon: weapon.name, copies }) : 0,
    });
    if (reported) {
      const explain = () => explainAttack(engagement, byTargetPart, special);
      listOnce(uses, { part, weapon: weapon?.name ?? null, copies, explain });
      addAssumptions(assumed, group, byTargetPart, special);
      if (weapon) notes.push(...harmlessNotes(engagement, weapon.name, byTargetPart, special));
    }
    return Array(copies).fill(named(weapon?.name ?? bearer.name, step));
  }

  const firstRound: Step<State>[] = [];
  const laterRounds: Step<State>[] = [];
  let crowded = false;
  for (const [part, bearer] of attacker.parts.entries()) {
    if (bearer.models === 0) continue;
    const choice = chooseWeapons(engagement, bearer, notes);
    const first = choice.firstRound.flatMap((group) => stepsOf(part, bearer, group, true));
    const later =
      choice.laterRounds === choice.firstRound
        ? first
        : choice.laterRounds.flatMap((group) => stepsOf(part, bearer, group, situation.rounds > 1));
    firstRound.push(...first);
    laterRounds.push(...later);
    crowded ||= choice.crowded;
  }

  return {
    health,
    start: (wounds, memory) =>
      stateOf(
        wounds ? targetModels.casualtiesOf(wounds) : 0,
        memory ? recall(memory as Overheated, overheatWeapons) : [],
      ),
    round: (index) => (index === 0 ? firstRound : laterRounds),
    betweenRounds: overheatWeapons.length > 0 ? coolDown : undefined,
    wounds: (state) => targetModels.wounds(casualtiesIn(state)),
    memory: (state) => remember(heatIn(state), overheatWeapons),
    uses,
    crowded,
    notes,
    assumptions: [...assumed],
  };
}
