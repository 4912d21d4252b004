import { describeProblem } from "../../common/errors.js";
import { listed } from "../../common/words.js";
import type { MissingField } from "../../experiment/model/engage.js";
import type { Attacker, Experiment } from "../../experiment/model/experiment.js";
import { missingProblems } from "../../experiment/model/missing-fields.js";
import { canAttack, probe } from "../../experiment/model/probe.js";
import type { JsonObject } from "../../fields/data.js";
import { modelsIn, type Unit } from "../../systems/unit.js";
import { type Gauge, Lack, NO_SHARE, type Share } from "./gauge.js";
import { at, type Entry, type Pool } from "./pool.js";

/** The file's attackers, sorted into what can be priced and what cannot. */
export interface Muster {
  readonly pools: readonly Pool[];
  /** Units that never get to attack. */
  readonly unusable: readonly Unit[];
  /** The reason, by name. */
  readonly unpriced: ReadonlyMap<string, string>;
  /** The situations of a game's mix that some unit has no fields for. */
  readonly unfit: readonly string[];
  readonly warnings: readonly string[];
}

const NEVER_ATTACKS = "Never gets to attack in these situations.";

const isArmed = ({ parts }: Unit): boolean => parts.some(({ weapons }) => weapons.length > 0);

/** A weapon must itself be used: its carrier's bare hands do not count. */
function attacksOf(gauge: Gauge, force: Attacker): { attacks: boolean[]; unfit: string[] } {
  const { situations, targets } = gauge.experiment;
  const unfit: string[] = [];
  const attacks = situations.map(({ name }, situation) => {
    let lacks = false;
    const able = targets.some((target) => {
      const found = probe(gauge.matchup(force, target, situation), false);
      lacks ||= found.attackerLacks.length > 0;
      return force.eachWeapon ? found.armed : canAttack(found);
    });
    if (!able && lacks) unfit.push(name);
    return able;
  });
  return { attacks, unfit };
}

function entryOf({ pin }: Experiment, force: Attacker, attacks: boolean[], dealt: Share[][]): Entry {
  const { weapon, carrier } = force.eachWeapon ?? {};
  const price = weapon && carrier ? (carrier.points ?? 0) + weapon.points * modelsIn(carrier) : force.points;
  const pinned = pin.some((name) => name === force.name || name === weapon?.name);
  return { force, attacks, dealt, listed: price || null, pinned };
}

/** As the file gives them, so that an attacker which is no target has the usual weight of 1. */
const targetWeights = ({ data }: Experiment): ReadonlyMap<string, number> =>
  new Map(
    Object.entries(((data.weights as JsonObject | undefined)?.targets ?? {}) as Record<string, number>),
  );

function whyNoAttacker({ attackers, units }: Experiment, { name }: Unit): string | undefined {
  if (attackers.some((attacker) => attacker.name === name)) return undefined;
  const holds = ({ parts }: Unit): boolean => parts.some((part) => part.name === name);
  const users = attackers.filter(holds);
  if (users.length > 0 && users.every(({ eachWeapon }) => eachWeapon))
    return "A carrier, whose price is taken as given.";
  if (users.length > 0) return `Priced only within ${listed(users.map((user) => user.name))}.`;
  const whole = [...units.values()].find((unit) => unit.name !== name && holds(unit));
  return whole ? `A part of ${whole.name}.` : "Not among the file's attackers.";
}

class Musterer {
  readonly unpriced = new Map<string, string>();
  readonly attacks = new Map<Attacker, boolean[]>();
  private readonly lacks = new Map<Unit, MissingField[]>();

  constructor(
    private readonly gauge: Gauge,
    private readonly onRow: () => void,
  ) {}

  async units(units: readonly Attacker[]): Promise<Pool> {
    const { experiment } = this.gauge;
    const others = experiment.targets.filter(({ parts }) => !units.some((unit) => unit.parts === parts));
    const weights = targetWeights(experiment);
    const foes = units.map((force) => ({ force: force as Unit, weight: weights.get(force.name) ?? 1 }));
    return this.pool(null, units, [...foes, ...others.map((force) => ({ force, weight: 0 }))]);
  }

  async pool(carrier: Unit | null, forces: readonly Attacker[], foes: Pool["foes"]): Promise<Pool> {
    const { experiment } = this.gauge;
    const rows = new Map<Attacker, Share[][]>();
    for (const force of forces) {
      const row: Share[][] = [];
      for (const foe of foes) row.push(await this.shares(force, foe.force));
      rows.set(force, row);
      this.onRow();
    }
    for (const [{ name }, missing] of this.lacks) {
      const problems = missingProblems(experiment, missing).map(describeProblem);
      this.unpriced.set(name, `Must both attack and be attacked. ${problems.join(" ")}`);
    }
    const isWhole = (force: Unit): boolean => !this.lacks.has(force);
    const entries = [...rows]
      .filter(([force]) => isWhole(force))
      .map(([force, row]) => {
        const dealt = row.filter((_, foe) => isWhole(at(foes, foe).force));
        return entryOf(experiment, force, this.attacks.get(force) ?? [], dealt);
      });
    return { carrier, entries, foes: foes.filter(({ force }) => isWhole(force)) };
  }

  private async shares(force: Unit, foe: Unit): Promise<Share[]> {
    const shares: Share[] = [];
    for (const situation of this.gauge.experiment.situations.keys()) {
      try {
        shares.push(await this.gauge.share(force, foe, situation));
      } catch (error) {
        if (!(error instanceof Lack)) throw error;
        this.blame(force, error.attacker);
        this.blame(foe, error.target);
        shares.push(NO_SHARE);
      }
    }
    return shares;
  }

  private blame(force: Unit, missing: readonly MissingField[]): void {
    if (missing.length === 0) return;
    const known = this.lacks.get(force) ?? [];
    known.push(...missing);
    this.lacks.set(force, known);
  }
}

/** Measures one round of every matchup that a price needs. */
export async function muster(gauge: Gauge, onProgress?: (share: number) => void): Promise<Muster> {
  const { attackers, idle, targets, units } = gauge.experiment;
  let rows = 0;
  const musterer = new Musterer(gauge, () => onProgress?.(++rows / attackers.length));
  const { unpriced } = musterer;
  const unusable = idle.filter(isArmed);
  const able: Attacker[] = [];
  const carriers = new Map<string, Attacker[]>();
  const sitOut = new Map<string, string[]>();
  for (const force of attackers) {
    if (force.hazard) {
      unpriced.set(force.name, "A hazard has no price.");
      continue;
    }
    const { attacks, unfit } = attacksOf(gauge, force);
    musterer.attacks.set(force, attacks);
    const carrier = force.eachWeapon?.carrier;
    for (const situation of unfit)
      sitOut.set(situation, [...(sitOut.get(situation) ?? []), (carrier ?? force).name]);
    const key = carrier && JSON.stringify([carrier.name, carrier.parts[0]?.name]);
    if (key) carriers.set(key, [...(carriers.get(key) ?? []), force]);
    else (attacks.includes(true) ? able : unusable).push(force);
  }

  const measured = [await musterer.units(able)];
  const foes = targets.map((force) => ({ force, weight: force.weight }));
  for (const forces of carriers.values())
    measured.push(await musterer.pool(forces[0]?.eachWeapon?.carrier ?? null, forces, foes));
  const pools = measured.filter(({ entries }) => entries.length > 1);
  for (const { carrier, entries } of measured.filter((pool) => !pools.includes(pool))) {
    const rival = carrier ? `no other weapon of ${carrier.name}` : "no other unit";
    for (const { force } of entries)
      unpriced.set(force.name, `Prices are relative, and there is ${rival} to compare it with.`);
  }
  for (const force of [...idle, ...unusable])
    unpriced.set(force.name, isArmed(force) ? NEVER_ATTACKS : "Has nothing to attack with.");
  for (const unit of units.values()) {
    const reason = whyNoAttacker(gauge.experiment, unit);
    if (reason && !unpriced.has(unit.name)) unpriced.set(unit.name, reason);
  }
  const warnings = [...sitOut].map(
    ([situation, names]) =>
      `With no fields to attack with in "${situation}", these do nothing there: ${listed([...new Set(names)], 8)}.`,
  );
  return { pools, unusable, unpriced, unfit: [...sitOut.keys()], warnings };
}
