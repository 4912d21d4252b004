import type { Step } from "../../dice/dice.js";
import { chain, named, nothing } from "../../dice/steps.js";
import type { Attack } from "../attack.js";
import { type AttackContext, attacksOf, bonusOf } from "./actions.js";
import { type AssumptionKey, assumptionsOfAttacks } from "./assumptions.js";
import { type AttackGroup, actionsOf, attackersOf } from "./attackers.js";
import type { Conditions } from "./checks.js";
import { explainGroup } from "./explain.js";
import { causesFear, fearCheck, fearNumber } from "./fear.js";
import { usesTemplate, type WarzoneEngagement } from "./fields.js";
import { isCharge } from "./melee.js";
import { FLARE_ROUNDS, isBlind } from "./night.js";
import { dependingOn, FLAG, type State } from "./state.js";
import type { TargetModels } from "./target.js";
import { PIECES, terrainOf, wreckBurns } from "./terrain.js";

/** What an attacker, or a hazard, does to the target in each round. */
export interface Rounds extends Pick<Attack<State>, "round" | "uses" | "crowded" | "notes"> {
  readonly assumptions: readonly AssumptionKey[];
}

function conditionsOf(engagement: WarzoneEngagement, group: AttackGroup, round: number): Conditions {
  const { phase, night, distance } = engagement.situation;
  const { profile } = group.part;
  if (phase === "melee") return { bonus: round === 0 ? bonusOf(engagement, group) : undefined };
  const flareLit = profile.vision === "flares" && round < FLARE_ROUNDS;
  return { bonus: bonusOf(engagement, group), blind: night && !flareLit && isBlind(profile, distance) };
}

/** The steps of one model's round. */
function stepsOf(context: AttackContext, group: AttackGroup, round: number): Step<State>[] {
  const { engagement, terrain } = context;
  const conditions = conditionsOf(engagement, group, round);
  // A model's attacks are chained into one step, unless they wound several models, which would make its table huge.
  const woundsSeveral =
    engagement.situation.templateModels > 1 && (terrain || usesTemplate(group.weapon.profile));
  const attacks = (afraid: boolean) => {
    const each = attacksOf(context, group, conditions, actionsOf(engagement, group.part.profile, afraid));
    return woundsSeveral ? each : [chain(each)];
  };
  const unafraid = attacks(false);
  // In a duel, a Fear check that was failed up close still costs an action in a later round at long range.
  const afraid = causesFear(engagement) ? attacks(true) : unafraid;
  return unafraid.map((step, index) => dependingOn(FLAG.afraid, afraid[index] ?? nothing(), step));
}

/** In a duel a charge may come in any round, and is then fought as a first round is. */
function roundOf(context: AttackContext, group: AttackGroup, round: number): Step<State>[] {
  const usual = stepsOf(context, group, round);
  const charging = round > 0 && isCharge(context.engagement) ? stepsOf(context, group, 0) : usual;
  return usual.map((step, index) =>
    named(group.weapon.name, dependingOn(FLAG.charging, charging[index] ?? step, step)),
  );
}

export function unitRounds(engagement: WarzoneEngagement, targetModels: TargetModels): Rounds {
  const { groups, notes, crowded } = attackersOf(engagement);
  if (groups.length === 0) return { round: () => [], uses: [], notes, crowded, assumptions: [] };
  const terrain = terrainOf(engagement, targetModels);
  const context = { engagement, targetModels, terrain };
  const fear = fearNumber(engagement);

  function stepsIn(round: number): Step<State>[] {
    const steps: Step<State>[] = [];
    if (fear !== undefined) steps.push(named("Fear", fearCheck(engagement.sequence.leadership, fear)));
    if (terrain && round > 0 && PIECES[terrain.piece].burning) {
      steps.push(named("Burning wreck", wreckBurns(engagement.sequence, terrain)));
    }
    for (const group of groups) {
      const each = roundOf(context, group, round);
      for (let copy = 0; copy < group.copies; copy++) steps.push(...each);
    }
    return steps;
  }

  // The first round is built now, so that any missing field is found before dice are rolled.
  const rounds = [stepsIn(0)];
  const lastRound = engagement.situation.rounds - 1;
  return {
    round(index) {
      // A charge ends with the first round and flares with the second; after that all rounds are alike.
      const kind = Math.min(index, FLARE_ROUNDS);
      rounds[kind] ??= stepsIn(kind);
      return rounds[kind];
    },
    uses: groups.map((group) => ({
      part: group.index,
      weapon: group.weapon.name,
      copies: group.copies,
      explain: () =>
        explainGroup(
          engagement,
          group,
          conditionsOf(engagement, group, 0),
          conditionsOf(engagement, group, lastRound),
          fear,
        ),
    })),
    notes,
    crowded,
    assumptions: assumptionsOfAttacks(engagement, groups),
  };
}
