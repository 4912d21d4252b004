import { sum } from "../../common/statistics.js";
import { listed } from "../../common/words.js";
import type { Attacker, Experiment, Situation } from "../../experiment/model/experiment.js";
import { keyOf, type UnitKey } from "../../experiment/model/unit-keys.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import type { Unit } from "../../systems/unit.js";
import { at } from "./group.js";
import type { Grouping } from "./grouping.js";
import { unitsLedBy } from "./leaders.js";
import type { PriceMethod, Prices } from "./results.js";
import { atDistances, distanceOf, someOpponents, VARIATIONS_JOB } from "./variations.js";

// No unit moves in the estimate or in a fight. A unit with claws, set 24" from a unit with rifles, stays there and
// is shot. Its price then says how the situations are weighted, and not what it is worth.

/** A distance is too far for a unit if it does less than this share of what it could do nearer. */
const TOO_LITTLE = 1 / 4;
/** A unit cannot be priced if this share of its situations, or more, is too far for it. */
const TOO_OFTEN = 1 / 2;
const ROUNDING = 1e-9;
const OPPONENTS = 3;
/** Melee, and a shot at arm's length. */
const NEAREST = [0, 1];

/** The nearest that a unit comes to its opponent in each kind of fight, and that kind's share of them all. */
function distancesMet({ fight, situations }: Experiment, method: PriceMethod) {
  const nearest = (rounds: readonly Situation[]) =>
    Math.min(...rounds.map(({ profile }) => distanceOf(profile)));
  return fight && method === "fights"
    ? [fight.a, fight.b].map((rounds) => ({ distance: nearest(rounds), weight: 1 / 2 }))
    : situations.map(({ profile, weight }) => ({ distance: distanceOf(profile), weight }));
}

/** A leader is tried within each unit that it can lead, since that is how it is priced. */
function waysToField(experiment: Experiment, unit: Attacker): UnitKey[] {
  const led = unitsLedBy(experiment, unit)
    .map((name) => ({ unit: name, leader: unit.entry }))
    .filter((entry) => experiment.roster.isLegal(entry));
  return led.length > 0 ? led : [keyOf(experiment, unit)];
}

/** The units that mostly stay too far from opponents who can attack them, or that never come near enough at all. */
export async function tooFarToPrice(
  experiment: Experiment,
  { groups, unusable }: Grouping,
  method: PriceMethod,
  scheduler: Scheduler,
): Promise<Unit[]> {
  const group = groups.find(({ carrier }) => !carrier);
  const units = [...(group?.entries.map(({ unit }) => unit) ?? []), ...unusable];
  const met = distancesMet(experiment, method);
  const distances = [...new Set([...NEAREST, ...met.map(({ distance }) => distance)])].sort((a, b) => a - b);
  const variations = atDistances(experiment, group, distances);
  const targets = group ? someOpponents(group, OPPONENTS) : experiment.targets.slice(0, OPPONENTS);
  const fielded = units.flatMap((unit) => waysToField(experiment, unit).map((key) => ({ unit, key })));
  const wanted = fielded.flatMap(({ key }) =>
    targets.map((target) => ({ attacker: key, target: keyOf(experiment, target), variations })),
  );
  const measured = await scheduler.map(VARIATIONS_JOB, experiment, wanted);

  const reaches = fielded.map((_, index) => {
    const rows = measured.slice(index * targets.length, (index + 1) * targets.length);
    const dealt = distances.map((_, place) => sum(rows.map((shares) => at(shares, place).mean)));
    return dealt.map((share, place) => ({
      isTooFar: share < TOO_LITTLE * Math.max(0, ...dealt.slice(0, place)),
      attacks: share > 0,
    }));
  });
  const suitsSome = distances.map((_, place) =>
    reaches.some((reach) => at(reach, place).attacks && !at(reach, place).isTooFar),
  );
  const areTooFar = fielded.map(({ unit }, index) => {
    const tooFar = met.filter(({ distance }) => {
      const place = distances.indexOf(distance);
      return at(at(reaches, index), place).isTooFar && (at(suitsSome, place) || unusable.includes(unit));
    });
    return sum(tooFar.map(({ weight }) => weight)) >= TOO_OFTEN - ROUNDING;
  });
  return units.filter((unit) => {
    const ways = areTooFar.filter((_, index) => at(fielded, index).unit === unit);
    return ways.filter(Boolean).length >= TOO_OFTEN * ways.length;
  });
}

/** The warning about such units, if there are any, with its remedy. */
export function tooFarRemedies(
  { fight }: Experiment,
  method: PriceMethod,
  units: readonly Unit[],
): Prices["remedies"] {
  if (units.length === 0) return [];
  const names = listed(
    units.map(({ name }) => name),
    8,
  );
  const [needs, it] = units.length === 1 ? ["It needs", "it"] : ["They need", "them"];
  const cause =
    fight && method === "fights"
      ? 'the file\'s "fight" does not close to that'
      : `half or more of the situations are too far for ${it}, since no unit moves`;
  const warning =
    `${method === "fights" ? "Fights" : "The estimate"} cannot price ${names}. ` +
    `${needs} melee or a shorter range, and ${cause}. Price by battles, in which units close the range, ` +
    'or by fights, with a "fight" in the file that closes it.';
  return [{ warning, setting: "method", value: "battles" }];
}
