import type { MissingField } from "../../experiment/model/engage.js";
import type { Engine, Experiment, Settings, Situation } from "../../experiment/model/experiment.js";
import { type Matchup, matchupOf } from "../../experiment/model/matchups.js";
import { MissingFields } from "../../experiment/model/missing-fields.js";
import { canAttack, probe } from "../../experiment/model/probe.js";
import { measureBy } from "../../matchup/measure.js";
import { methodFor } from "../../matchup/method.js";
import type { Unit } from "../../systems/unit.js";
import type { Prices } from "./results.js";

/** The share of a target's health that one round removes, and the longer arm of its 95% interval. */
export interface Share {
  readonly mean: number;
  readonly margin: number;
}

export const NO_SHARE: Share = { mean: 0, margin: 0 };

/** Changes a side after any sweep has had its say. */
export type Edit = (force: Unit) => Unit;
export interface Edits {
  readonly attacker?: Edit;
  readonly target?: Edit;
}

/** The fields that each side of a matchup lacks. */
export class Lack extends Error {
  constructor(
    readonly attacker: readonly MissingField[],
    readonly target: readonly MissingField[],
  ) {
    super("A matchup reads fields that its profiles lack.");
  }
}

/** `auto` takes tables where they are quicker than this many trials, however few the file asks for. */
const TRIALS_TO_BEAT = 1_000_000;
const AUTO_PRECISION = 0.005;

/** Measures single rounds, and keeps what they rest on. */
export class Gauge {
  readonly assumptions = new Set<string>();
  readonly warnings = new Set<string>();
  engine: Prices["engine"] = "exact";
  private readonly choosing: Settings;
  private readonly sampling: Settings;
  private readonly oneRound: readonly Situation[];

  constructor(
    readonly experiment: Experiment,
    engine: Engine,
  ) {
    const { trials, seed, precision, situations } = experiment;
    this.choosing = { engine, seed, trials: Math.max(trials, TRIALS_TO_BEAT), precision: null };
    this.sampling = {
      engine,
      seed,
      trials,
      precision: precision ?? (engine === "auto" ? AUTO_PRECISION : null),
    };
    this.oneRound = situations.map((situation) => ({
      ...situation,
      profile: { ...situation.profile, rounds: 1 },
    }));
  }

  matchup(attacker: Unit, target: Unit, situation: number): Matchup {
    return matchupOf(this.experiment, attacker, target, this.oneRound[situation] as Situation);
  }

  /** Throws a `Lack` where a profile lacks a field. An edited matchup adds no assumption or warning. */
  async share(attacker: Unit, target: Unit, situation: number, edits?: Edits): Promise<Share> {
    const listed = this.matchup(attacker, target, situation);
    const matchup = {
      ...listed,
      attacker: this.unnamed(edits?.attacker?.(listed.attacker) ?? listed.attacker),
      target: this.unnamed(edits?.target?.(listed.target) ?? listed.target),
    };
    try {
      const method = await methodFor(matchup, this.choosing);
      const { damage } = await measureBy(method, matchup, this.sampling);
      if (!edits) {
        for (const key of method.assumptions) this.assumptions.add(key);
        for (const warning of method.warnings) this.warnings.add(warning);
        if (method.engine !== "exact" && this.engine !== "dice") this.engine = method.engine;
      }
      const health = damage.distribution.length - 1;
      const margin = Math.max(damage.high - damage.mean, damage.mean - damage.low);
      return { mean: damage.mean / health, margin: margin / health };
    } catch (error) {
      if (!(error instanceof MissingFields)) throw error;
      const found = probe(matchup, true);
      if (!canAttack(found)) return NO_SHARE;
      throw new Lack(found.attackerLacks, found.targetLacks);
    }
  }

  /** Names choose a matchup's dice. Without them all matchups share theirs, so equal profiles give equal figures. */
  private unnamed(force: Unit): Unit {
    return this.choosing.engine === "exact" ? force : { ...force, name: "" };
  }
}
