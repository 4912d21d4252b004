// All that a formula is fitted to: the file's units and variants of them, each with its price by battles.

import { geometricMean } from "simple-statistics";
import type { Experiment } from "../../experiment/model/experiment.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import type { Design } from "./designs.js";
import { type Features, featuresOf } from "./features.js";
import { type BattlePricer, type Guessed, type Priced, VARIANTS_A_GROUP } from "./measure.js";
import { LEAST_VARIANTS } from "./options.js";
import { findRoles, type Roles } from "./roles.js";
import type { FormulaSchedule } from "./schedule.js";
import { spread } from "./spread.js";
import { StrengthMeter } from "./strength.js";
import { makeVariants, type VariantSource } from "./variants/variants.js";
import type { Failure } from "./warnings.js";

export interface Study {
  readonly features: Features;
  readonly roles: Roles;
  readonly units: readonly Priced[];
  readonly variants: readonly Priced[];
  /** How many variants were made. The battles may not have priced them all. */
  readonly made: number;
}

/** More of the file's units than this are priced in groups, as variants are. */
const MOST_TOGETHER = 40;
/** A formula misses a price by more than the battles do, so many rough prices teach it more than a few exact ones. */
const VARIANTS = { aSlot: 16, least: 320, most: 480 };
/** A unit that cannot attack is first guessed at this share of the usual one. */
const LEAST_GUESS = 0.2;

/** The pins are among them, since they set the scale. Leaders stay with the units that they lead. */
function firstToPrice({ roster, pin }: Experiment, designs: readonly Design[]): Design[] {
  const names = spread(designs, MOST_TOGETHER).map(({ recipe }) => recipe.unit);
  const joining = designs.flatMap(({ recipe: { unit } }) => {
    const { leads } = roster.definitions.unit(unit);
    return leads.length > 0 ? [unit, ...leads] : [];
  });
  const wanted = new Set([...names, ...pin, ...joining]);
  return designs.filter(({ recipe }) => wanted.has(recipe.unit));
}

/** What is known of the units before any battle. */
export async function examine(
  experiment: Experiment,
  designs: readonly Design[],
  scheduler: Scheduler,
): Promise<VariantSource & { readonly features: Features }> {
  const weapons = [...experiment.weapons.keys()].map((name) => experiment.roster.weapon(name));
  const features = featuresOf(
    experiment.system,
    designs.flatMap(({ subjects }) => subjects),
    weapons,
  );
  const meter = new StrengthMeter(
    experiment,
    designs.map(({ unit }) => unit),
  );
  const roles = await findRoles({ experiment, designs, meter }, features, weapons, scheduler);
  return { experiment, designs, weapons, features, meter, roles };
}

export async function runStudy(
  experiment: Experiment,
  { designs, variants: stated }: FormulaSchedule,
  pricer: BattlePricer,
  scheduler: Scheduler,
): Promise<Study | Failure> {
  const source = await examine(experiment, designs, scheduler);
  const { features, roles, meter } = source;

  const worths = new Map<Design, number>();
  for (const design of designs) {
    worths.set(design, meter.worthOf(design.unit) ?? 0);
    await scheduler.pause();
  }
  const usual = geometricMean([...worths.values()].map((worth) => worth || 1));
  const worthOf = (design: Design): number =>
    Math.max(LEAST_GUESS * usual, worths.get(design) ?? meter.worthOf(design.unit) ?? usual);
  const first = firstToPrice(experiment, designs);
  const own = await pricer.priceOwn(
    first.map((design) => ({ design, guess: worthOf(design) })),
    scheduler.stage(0, 0.15),
  );
  if (!own || own.priced.length === 0) return "stalemate";
  if (!own.isSettled) return "unsettled";

  const count =
    stated ?? Math.min(VARIANTS.most, Math.max(VARIANTS.least, VARIANTS.aSlot * roles.slots.length));
  const made = await makeVariants(source, count, scheduler.stage(0.15, 0.2));
  if (made.length < LEAST_VARIANTS / 2) return "alike";
  // A variant's price is guessed from its unit's, which knows of speed and range, where rough worth does not.
  const rates = new Map(
    own.priced.map(({ design, price }) => [design.recipe.unit, price.value / worthOf(design)]),
  );
  const rate = geometricMean([...rates.values()]);
  const rest = [...designs.filter((design) => !first.includes(design)), ...made];
  const priced = [...own.priced];
  const groups = Math.ceil(rest.length / VARIANTS_A_GROUP);
  for (let group = 0; group < groups; group++) {
    const members = rest.slice(
      Math.floor((group * rest.length) / groups),
      Math.floor(((group + 1) * rest.length) / groups),
    );
    const guessed = members.map(
      (design): Guessed => ({ design, guess: worthOf(design) * (rates.get(design.recipe.unit) ?? rate) }),
    );
    const stage = scheduler.stage(0.2 + (0.8 * group) / groups, 0.2 + (0.8 * (group + 1)) / groups);
    priced.push(...(await pricer.priceGroup(guessed, stage)));
  }
  return {
    features,
    roles,
    units: designs.flatMap((design) => priced.find((each) => each.design === design) ?? []),
    variants: priced.filter(({ design }) => !worths.has(design)),
    made: made.length,
  };
}
