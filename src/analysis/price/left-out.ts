import type { ProfileChange } from "../../experiment/model/definitions.js";
import type { Engine, Experiment } from "../../experiment/model/experiment.js";
import { keyOf } from "../../experiment/model/unit-keys.js";
import type { Fields, Profile } from "../../fields/field.js";
import { defineJob } from "../../jobs/job.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import type { System } from "../../systems/system.js";
import type { Unit, Weapon } from "../../systems/unit.js";
import { at, distinctParts, type PriceGroup } from "./group.js";
import type { LeftOut } from "./results.js";
import { isComplete, measureShares, type Share } from "./shares.js";

/** Once this many matchups have been tried, no further unit's abilities are. */
const MOST_MATCHUPS = 100_000;
const ROUNDING = 1e-12;

/** A way to take one ability away. */
interface Removal {
  readonly label: string;
  readonly changes: readonly ProfileChange[];
}

/**
 * Asks, for each of an entry's abilities, whether taking it away changes any share that its price rests on.
 */
interface AbilityTest {
  readonly engine: Engine;
  readonly key: string;
  readonly removals: readonly Removal[];
  readonly opponents: readonly {
    readonly key: string;
    readonly dealt: readonly Share[];
    readonly taken?: readonly Share[];
  }[];
}

const weaponsOf = ({ parts }: Unit): Weapon[] => [
  ...new Map(parts.flatMap(({ weapons }) => weapons.map(({ weapon }) => [weapon.name, weapon]))).values(),
];

const labelled = (rule: string, holder: string, { name }: Unit): string =>
  holder === name ? rule : `${rule} (${holder})`;

/** Each ability that some of the profiles have, as it is printed, and the changes that take it away. */
function abilitiesOf(
  subject: Pick<ProfileChange, "kind" | "name">,
  fields: Fields,
  profiles: readonly Profile[],
) {
  const lists = Object.entries(fields).filter(([, { kind }]) => kind.abilities);
  const printed = profiles.flatMap((profile) =>
    lists.flatMap(([field, { kind }]) =>
      profile[field] ? [kind.write(profile[field])].flat().map(String) : [],
    ),
  );
  return [...new Set(printed)].map((ability) => ({
    ability,
    changes: lists.map(([field]) => ({ ...subject, field, operation: "remove", value: [ability] }) as const),
  }));
}

/** A carrier's own abilities are no part of a weapon's price. */
function removalsOf(system: System, unit: Unit, isWeapon: boolean): Removal[] {
  const ofParts = (isWeapon ? [] : distinctParts(unit)).flatMap(({ kind, name, profile }) =>
    abilitiesOf({ kind, name }, system.unit, [profile]).map(({ ability, changes }) => ({
      label: labelled(ability, name, unit),
      changes,
    })),
  );
  const ofWeapons = weaponsOf(unit).flatMap(({ kind, name, profile, modes }) => {
    const profiles = modes.length > 0 ? modes.map((mode) => mode.profile) : [profile];
    return abilitiesOf({ kind, name }, system.weapon, profiles).map(({ ability, changes }) => ({
      label: isWeapon ? ability : labelled(ability, name, unit),
      changes,
    }));
  });
  return [...ofParts, ...ofWeapons];
}

export const IDLE_ABILITIES_JOB = defineJob("idle abilities", async (experiment, test: AbilityTest) => {
  const { engine, key, removals, opponents } = test;
  let tried = 0;
  async function matters(changes: Removal["changes"]): Promise<boolean> {
    for (const opponent of opponents) {
      const [own, other] = [{ key, changes }, { key: opponent.key }];
      const directions = [
        { before: opponent.dealt, attacker: own, target: other },
        { before: opponent.taken, attacker: other, target: own },
      ];
      for (const { before, attacker, target } of directions) {
        if (!before) continue;
        const after = await measureShares(experiment, { engine, attacker, target });
        tried += before.length;
        const moves = before.some(
          ({ mean }, index) => Math.abs(mean - at(after.shares, index).mean) > ROUNDING,
        );
        if (moves || !isComplete(after)) return true;
      }
    }
    return false;
  }
  const idle: string[] = [];
  for (const { label, changes } of removals) if (!(await matters(changes))) idle.push(label);
  return { idle, tried };
});

function testOf(
  experiment: Experiment,
  engine: Engine,
  { entries, opponents, carrier }: PriceGroup,
  index: number,
): AbilityTest {
  const { unit, attacks, dealt } = at(entries, index);
  const removals = attacks.includes(true) ? removalsOf(experiment.system, unit, carrier !== null) : [];
  const met = removals.length === 0 ? [] : carrier ? opponents : entries;
  return {
    engine,
    key: keyOf(experiment, unit),
    removals,
    opponents: met.map((opponent, place) => ({
      key: keyOf(experiment, opponent.unit),
      dealt: at(dealt, place),
      taken: carrier ? undefined : entries[place]?.dealt[index],
    })),
  };
}

export const unmodelledOf = (unit: Unit): string[] =>
  [...distinctParts(unit), ...weaponsOf(unit)].flatMap(({ name, unmodelled }) =>
    unmodelled.map((rule) => labelled(rule, name, unit)),
  );

/** What each price does not pay for. With no scheduler, abilities are not tried. */
export async function leftOutOf(
  experiment: Experiment,
  engine: Engine,
  groups: readonly PriceGroup[],
  scheduler: Scheduler | undefined,
): Promise<LeftOut[]> {
  const units = groups.flatMap(({ entries }) => entries.map(({ unit }) => unit));
  const tests = groups.flatMap((group) =>
    group.entries.map((_, index) => testOf(experiment, engine, group, index)),
  );
  const idle = new Map<AbilityTest, readonly string[]>();
  const wanted = tests.filter(({ removals }) => removals.length > 0);
  let tried = 0;
  for await (const { input, output } of scheduler?.each(IDLE_ABILITIES_JOB, experiment, wanted) ?? []) {
    idle.set(input, output.idle);
    scheduler?.progress(idle.size / wanted.length);
    tried += output.tried;
    if (tried >= MOST_MATCHUPS) break;
  }
  return units.flatMap((unit, index) => {
    const test = at(tests, index);
    const idleAbilities = test.removals.length === 0 ? [] : (idle.get(test) ?? null);
    const unmodelled = unmodelledOf(unit);
    return idleAbilities?.length === 0 && unmodelled.length === 0
      ? []
      : [{ name: unit.name, idleAbilities, unmodelled }];
  });
}
