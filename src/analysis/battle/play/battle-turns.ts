import { obtain } from "../../../common/maps.js";
import { applyEffects } from "../../../experiment/model/effects/apply.js";
import type { Experiment, Situation } from "../../../experiment/model/experiment.js";
import type { Matchup } from "../../../experiment/model/matchups.js";
import { MissingFields } from "../../../experiment/model/missing-fields.js";
import { canAttack, probe } from "../../../experiment/model/probe.js";
import { type Prepared, prepare } from "../../../matchup/prepare.js";
import { turnOf } from "../../../matchup/turns/turn.js";
import { type BattleRules, battleRulesOf } from "../../../systems/battle-rules.js";
import { type Effect, reads } from "../../../systems/effect.js";
import type { Unit } from "../../../systems/unit.js";
import { circumstancesOf, MELEE, STANCES, type Stance } from "./stances.js";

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
}

/** Runs of distances at which a turn is the same. */
export interface Bands {
  /** The farthest distance of each band, nearest first. */
  readonly limits: readonly number[];
  /** The band of each whole distance. */
  readonly at: Uint16Array;
}

const IN_CONTACT: Bands = { limits: [1], at: new Uint16Array(1) };

function readsDistance({ attacker, target, situation }: Matchup): boolean {
  return [situation, ...attacker.parts, ...target.parts].some(({ effects }) =>
    effects?.some(({ when }) => when && reads(when.condition, "situation", "distance")),
  );
}

/** Puts a battle's attacks to the game as matchups, for the scenarios that share one `situation`. */
export class BattleTurns {
  readonly rules: BattleRules;
  /** For each stance, the first that this game cannot tell from it. */
  readonly sameStance: readonly Stance[];
  readonly #bands = new Map<string, Bands>();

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
    this.sameStance = keys.map((key) => keys.indexOf(key));
  }

  matchupOf({ attacker, move, target, stance, auras, living }: Turn, distance = 1): Matchup {
    const { rules, situation } = this;
    const circumstances = circumstancesOf(stance);
    const phase = stance >= MELEE ? "melee" : "shooting";
    const profile = {
      ...situation.profile,
      ...rules.situation(circumstances, move),
      phase,
      distance,
    } as const;
    const effects = auras ? [...(situation.effects ?? []), ...auras] : situation.effects;
    const change = rules.attacker;
    const models = change
      ? {
          ...attacker,
          parts: attacker.parts.map((part) => ({ ...part, profile: change(part.profile, circumstances) })),
        }
      : attacker;
    return turnOf(this.experiment, models, target, { ...situation, profile, effects }, living);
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

  bandsOf(turn: Turn): Bands {
    if (turn.stance >= MELEE) return IN_CONTACT;
    const { farthest } = this;
    const limits = this.#limitsOf(turn);
    return obtain(this.#bands, limits?.join() ?? "all", () => {
      const all = limits ? [...limits, farthest] : Array.from({ length: farthest }, (_, index) => index + 1);
      const at = Uint16Array.from({ length: farthest + 1 }, (_, distance) =>
        all.findIndex((limit) => distance <= limit),
      );
      return { limits: all, at };
    });
  }

  /** `undefined` where the turn may change at any distance. */
  #limitsOf(turn: Turn): number[] | undefined {
    const { rangeLimits } = this.rules;
    const matchup = this.matchupOf(turn);
    if (!rangeLimits || readsDistance(matchup)) return undefined;
    const limits = applyEffects(matchup, [])
      .matchup.attacker.parts.flatMap(({ weapons }) => weapons)
      .flatMap(({ weapon }) => (weapon.modes.length > 0 ? weapon.modes : [weapon]))
      .flatMap(({ profile }) => rangeLimits(profile))
      .flatMap((limit) =>
        typeof limit === "number" && limit >= 1 && limit < this.farthest ? Math.floor(limit) : [],
      );
    return [...new Set(limits)].sort((a, b) => a - b);
  }
}
