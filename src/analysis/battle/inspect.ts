import { InputError } from "../../common/errors.js";
import { listed } from "../../common/words.js";
import { forgetSharedIfMany } from "../../dice/shared.js";
import { farthestIn, scenariosOf } from "../../experiment/model/battle.js";
import { engage, type MissingField } from "../../experiment/model/engage.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { MissingFields, missingProblems } from "../../experiment/model/missing-fields.js";
import { assumptionTexts } from "../../systems/assumptions.js";
import { battleRulesOf } from "../../systems/battle-rules.js";
import type { Unit } from "../../systems/unit.js";
import { CHARGING, MOVED } from "./kernel/stances.js";
import { BattleTurns, type Turn } from "./play/battle-turns.js";
import { TurnForms } from "./play/turn-forms.js";

/** What is known of some units' battles before any dice are rolled. */
export interface BattleInspection {
  /** Every assumed rule that the battles rest on. */
  readonly assumptions: readonly string[];
  readonly notes: readonly string[];
}

/** Each unit is tried against this many others. A field that only another pair needs is found when they meet. */
const TARGETS_TRIED = 6;

export const POLICY_ASSUMPTION =
  "Battles are fought on a plain table, by one fixed policy. Its settings are assumptions, not rules of the game. " +
  "It has no terrain pieces, facing, blocking, falling back, transports or reserves.";

function noteOnMoves(experiment: Experiment, units: readonly Unit[]): string[] {
  const parts = units.flatMap((unit) => unit.parts);
  const names = [
    ...new Set(parts.flatMap(({ name, inBattle }) => (inBattle?.move === undefined ? name : []))),
  ];
  const { move } = battleRulesOf(experiment.system);
  return names.length > 0 ? [`No move is given for ${listed(names)}, so a move of ${move} is assumed.`] : [];
}

/** Refuses with every missing field at once. */
export function inspectBattles(experiment: Experiment, units: readonly Unit[]): BattleInspection {
  const { system } = experiment;
  const scenarios = scenariosOf(experiment);
  const missing: MissingField[] = [];
  const assumed = new Set<string>();
  const attackers = new Set<Unit>();

  function tryTurn(turns: BattleTurns, turn: Turn, distance: number, rounds: number): void {
    try {
      const matchup = turns.prepare(turn, distance)?.matchup;
      if (!matchup) return;
      attackers.add(turn.attacker);
      const situation = { ...matchup.situation, profile: { ...matchup.situation.profile, rounds } };
      for (const key of engage({ ...matchup, situation }, missing).assumptions) assumed.add(key);
    } catch (error) {
      if (!(error instanceof MissingFields)) throw error;
      missing.push(...error.missing);
    }
  }

  for (const { situation, rounds } of scenarios) {
    const turns = new BattleTurns(experiment, situation, farthestIn(scenarios));
    const forms = new TurnForms(turns);
    for (const [index, attacker] of units.entries()) {
      forgetSharedIfMany();
      for (let next = 1; next <= Math.min(TARGETS_TRIED, units.length); next++) {
        const pair = { attacker, move: turns.rules.move, target: units[(index + next) % units.length]! };
        tryTurn(turns, { ...pair, stance: CHARGING }, 1, rounds);
        tryTurn(turns, { ...pair, stance: MOVED }, 1, rounds);
        for (const limit of next === 1 ? forms.of(pair).forms.limits : [])
          tryTurn(turns, { ...pair, stance: 0 }, limit, rounds);
      }
    }
  }
  if (missing.length > 0) throw new InputError(missingProblems(experiment, missing));
  const idle = [...new Set(units.flatMap((unit) => (attackers.has(unit) ? [] : unit.name)))];
  return {
    assumptions: [
      POLICY_ASSUMPTION,
      ...battleRulesOf(system).assumptions,
      ...assumptionTexts(system, assumed),
    ],
    notes: [
      ...(idle.length > 0 ? [`${listed(idle)} cannot attack, and can only move and hold objectives.`] : []),
      ...noteOnMoves(experiment, units),
    ],
  };
}
