import { obtain } from "../../common/maps.js";
import { sum } from "../../common/statistics.js";
import { farthestIn, scenariosOf } from "../../experiment/model/battle.js";
import type { Experiment, Scenario } from "../../experiment/model/experiment.js";
import { MissingFields } from "../../experiment/model/missing-fields.js";
import type { Unit } from "../../systems/unit.js";
import { CHARGING, MOVED, type Stance } from "../battle/kernel/stances.js";
import { BattleTurns } from "../battle/play/battle-turns.js";
import { MeanDamages } from "../battle/play/mean-damage.js";
import { TurnForms } from "../battle/play/turn-forms.js";
import { UnitType } from "../battle/play/unit-type.js";
import { spread } from "./spread.js";

/** What a unit's attacks do to a few of the file's units, and theirs to it, each as a share of the target's health. */
export interface Strength {
  readonly shooting: number;
  readonly melee: number;
  readonly taken: number;
}

const OPPONENTS = 4;
const LEAST_TAKEN = 1e-3;

/** Measures units by mean damage alone. It is far quicker than battles, and far rougher. */
export class StrengthMeter {
  readonly #known = new Map<Unit, Strength | undefined>();
  readonly #turns: BattleTurns;
  readonly #forms: TurnForms;
  readonly #opponents: readonly UnitType[];

  constructor(experiment: Experiment, units: readonly Unit[]) {
    const scenarios = scenariosOf(experiment);
    this.#turns = new BattleTurns(experiment, (scenarios[0] as Scenario).situation, farthestIn(scenarios));
    this.#forms = new TurnForms(this.#turns);
    const healthOf = ({ unhurt }: UnitType): number => unhurt.health / unhurt.models;
    const types = units
      .map((unit) => new UnitType(this.#turns, unit))
      .sort((a, b) => healthOf(a) - healthOf(b));
    this.#opponents = spread(types, OPPONENTS);
  }

  /** `undefined` if the unit lacks a field that one of these attacks needs. */
  of(unit: Unit): Strength | undefined {
    try {
      const type = new UnitType(this.#turns, unit);
      const dealt = this.#opponents.map((other) => this.#shares(type, other));
      const taken = this.#opponents.flatMap((other) => this.#shares(other, type));
      return {
        shooting: sum(dealt.map(([shooting]) => shooting)),
        melee: sum(dealt.map(([, melee]) => melee)),
        taken: sum(taken),
      };
    } catch (error) {
      if (error instanceof MissingFields) return undefined;
      throw error;
    }
  }

  /** The square law's worth, on no scale. */
  worthOf(unit: Unit): number | undefined {
    const strength = obtain(this.#known, unit, () => this.of(unit));
    return (
      strength && Math.sqrt((strength.shooting + strength.melee) / Math.max(strength.taken, LEAST_TAKEN))
    );
  }

  #shares(attacker: UnitType, target: UnitType): [shooting: number, melee: number] {
    const means = new MeanDamages(this.#forms);
    const shareIn = (stance: Stance, distance: number): number =>
      means.at(attacker.unhurt.attacker, target.asTarget, stance, distance).damage / target.unhurt.health;
    return [shareIn(MOVED, 1), shareIn(CHARGING, 0)];
  }
}
