import { obtain } from "../../../common/maps.js";
import type { Experiment, Situation } from "../../../experiment/model/experiment.js";
import type { Matchup } from "../../../experiment/model/matchups.js";
import { MissingFields } from "../../../experiment/model/missing-fields.js";
import { canAttack, probe } from "../../../experiment/model/probe.js";
import { type Prepared, prepare } from "../../../matchup/prepare.js";
import { type BattleRules, battleRulesOf } from "../../../systems/battle-rules.js";
import type { Effect } from "../../../systems/effect.js";
import { type Part, partWith, type Unit, unitWith } from "../../../systems/unit.js";
import { MELEE, STANCES, type Stance } from "../kernel/stances.js";
import { circumstancesOf } from "./circumstances.js";
import { Roles } from "./roles.js";

/** One unit's attack on another, at any distance. */
export interface Turn {
  /** The survivors. */
  readonly attacker: Unit;
  readonly move: number;
  readonly target: Unit;
  readonly stance: Stance;
  /** The effects that either side has from friends nearby. */
  readonly auras?: readonly Effect[];
  /** How many models of each of the target's parts live, where that changes what effects do. */
  readonly living?: readonly number[];
  readonly lostBehind?: readonly number[];
}

/** Puts a battle's attacks to the game as matchups, for the scenarios that share one `situation`. */
export class BattleTurns {
  readonly rules: BattleRules;
  readonly roles: Roles;
  /** For each stance, the first that this game cannot tell from it. */
  readonly sameStance: readonly Stance[];
  /** By move, and then by distance and stance. */
  readonly #situations = new Map<number, Map<number, Situation>>();

  constructor(
    readonly experiment: Experiment,
    readonly situation: Situation,
    /** The longest distance on the table. */
    readonly farthest: number,
  ) {
    const rules = battleRulesOf(experiment.system);
    const keys = Array.from({ length: STANCES }, (_, stance) => {
      const circumstances = circumstancesOf(stance);
      const changesModels = rules.attacker && (circumstances.moved || circumstances.charged);
      return JSON.stringify([stance >= MELEE, rules.situation(circumstances, 1), changesModels]);
    });
    this.rules = rules;
    this.roles = new Roles(experiment.system, rules);
    this.sameStance = keys.map((key) => keys.indexOf(key));
  }

  matchupOf({ attacker, move, target, stance, auras, living, lostBehind }: Turn, distance = 1): Matchup {
    const { system, rules } = this.experiment;
    const plain = this.#situationOf(stance, move, distance);
    const situation = auras ? { ...plain, effects: [...(plain.effects ?? []), ...auras] } : plain;
    const change = this.rules.attacker;
    const changed = (part: Part) =>
      partWith(part, { profile: change!(part.profile, circumstancesOf(stance)) });
    const models = change ? unitWith(attacker, attacker.parts.map(changed)) : attacker;
    return { system, rules, attacker: models, target, situation, living, lostBehind, weighsOwnHarm: true };
  }

  #situationOf(stance: Stance, move: number, distance: number): Situation {
    const known = obtain(this.#situations, move, () => new Map<number, Situation>());
    return obtain(known, distance * STANCES + stance, () => {
      const { rules, situation } = this;
      const profile = {
        ...situation.profile,
        ...rules.situation(circumstancesOf(stance), move),
        phase: stance >= MELEE ? "melee" : "shooting",
        distance,
        rounds: 1,
      } as const;
      return { ...situation, profile, effects: situation.effects };
    });
  }

  /** `undefined` for a unit that has no attack here, as one with no weapon and no fields for bare hands. */
  prepare(turn: Turn, distance?: number): Prepared | undefined {
    const matchup = this.matchupOf(turn, distance);
    try {
      const prepared = prepare(matchup, { warn: false });
      return prepared.attack.uses.length > 0 ? prepared : undefined;
    } catch (error) {
      if (!(error instanceof MissingFields)) throw error;
      if (error.missing.some(({ kind }) => kind === "effect") || canAttack(probe(matchup, false)))
        throw error;
      return undefined;
    }
  }
}
