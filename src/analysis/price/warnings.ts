import { formatNumber } from "../../common/numbers.js";
import { listed } from "../../common/words.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import type { GroupPrices } from "./estimate.js";
import { anchorsOf, DEFAULT_SCALE, FLOOR } from "./fit.js";
import { at } from "./group.js";
import type { Grouping } from "./grouping.js";
import { isLeader } from "./leaders.js";
import { ownPrice, plainVerdict } from "./verdicts.js";
import { roundedPrice } from "./why.js";

/** From this share on, more firepower is mostly overkill. */
const NEAR_WIPE = 0.9;

function pairsWhere({ group, fit }: GroupPrices, test: (share: number) => boolean): string {
  const pairs = group.entries.flatMap(({ unit }, entry) =>
    group.opponents.flatMap((opponent, index) => {
      const counts = fit.active[entry] && at(fit.weights, index) > 0 && opponent.unit !== unit;
      return counts && test(at(at(fit.shares, entry), index))
        ? [`${unit.name} against ${opponent.unit.name}`]
        : [];
    }),
  );
  return listed(pairs, 5);
}

/** The square law is rough for a pair that does next to no harm, or that wipes out its target in a round. */
export function shareWarnings(priced: GroupPrices): string[] {
  const harmless = pairsWhere(priced, (share) => share <= FLOOR);
  const crushing = pairsWhere(priced, (share) => share >= NEAR_WIPE);
  return [
    harmless &&
      `Next to no harm is done by ${harmless}. It counts as the floor of ${FLOOR} of the target's health, so the estimate is rough there.`,
    crushing &&
      `One round removes ${NEAR_WIPE * 100}% or more for ${crushing}. Overkill hides any further strength, so the estimate is rough there.`,
  ].filter(Boolean);
}

export const noListedPrice = (kind: string): string =>
  `No ${kind} has a listed price, so the middle one is put at ${DEFAULT_SCALE} points.`;

/** Each is a name and its price, as `Squad at 80`. */
export const pinsAtOdds = (pins: readonly string[]): string =>
  `The pinned prices do not agree with each other. They are kept, but one scale would put ${listed(pins)}.`;

export function scaleWarnings({ group, fit, prices }: GroupPrices, { tolerance }: Experiment): string[] {
  const { carrier, entries } = group;
  const anchors = anchorsOf(entries, fit.active);
  const atOdds = anchors.flatMap((index) => {
    const { pinned, listed: points, unit } = at(entries, index);
    const price = at(prices, index);
    const fits = !pinned || plainVerdict(points ?? 0, price, tolerance) === "fair";
    return fits ? [] : [`${unit.name} at ${formatNumber(roundedPrice(ownPrice(group, price)))}`];
  });
  const kind = carrier ? `weapon of ${carrier.name}` : "unit";
  return [
    anchors.length === 0 && noListedPrice(kind),
    carrier?.points === null &&
      `${carrier.name} has no price, so its weapons' prices pay for the carrier too. Give it one.`,
    atOdds.length > 0 && pinsAtOdds(atOdds),
  ].filter((warning) => warning !== false);
}

/** Why a pin that sets no scale does nothing; `undefined` for a carrier, whose price is kept anyway. */
function whyNotPinned(
  { attackers, idle, units }: Experiment,
  unpriced: Grouping["unpriced"],
  name: string,
): string | undefined {
  const armed = attackers.filter((attacker) => attacker.eachWeapon?.weapon.name === name);
  const unit =
    armed[0] ?? [...attackers, ...idle].find((attacker) => attacker.name === name) ?? units.get(name);
  if (!unit) return 'It is not priced, since no "eachWeapon" hands it to a carrier.';
  const carriers = attackers.flatMap(({ eachWeapon }) => eachWeapon?.carrier ?? []);
  if (carriers.some(({ parts, points }) => parts[0]?.name === name && points !== null)) return undefined;
  if (unit.points === null) return "It has no listed price to keep.";
  return unpriced.get(unit.name) ?? "It never gets to attack in these situations.";
}

export function pinWarnings(
  experiment: Experiment,
  allPriced: readonly GroupPrices[],
  { unpriced }: Grouping,
): string[] {
  const held = allPriced.flatMap(({ group, fit }) =>
    anchorsOf(group.entries, fit.active).flatMap((index) => {
      const { name, eachWeapon } = at(group.entries, index).unit;
      return [name, eachWeapon?.weapon.name];
    }),
  );
  return experiment.pin.flatMap((name) => {
    const unit = experiment.units.get(name);
    if (unit && unit.points !== null && isLeader(experiment, unit)) {
      const warning = `The pin on ${name} sets no scale, since a leader's price is what it adds to other units. Pin one of those.`;
      return experiment.pin.some((other) => other !== name && held.includes(other)) ? [] : [warning];
    }
    const why = !held.includes(name) && whyNotPinned(experiment, unpriced, name);
    return why ? [`The pin on ${name} does nothing. ${why}`] : [];
  });
}

export function notesOn(
  { situations, isMix, fight }: Experiment,
  allPriced: readonly GroupPrices[],
  sampled: boolean,
): string[] {
  const carriers = allPriced.flatMap(({ group }) => group.carrier?.name ?? []);
  const zeros = allPriced.flatMap(({ group: { carrier, entries } }) =>
    entries
      .filter(({ isZero }) => isZero)
      .map(({ unit }) => `${unit.eachWeapon?.weapon.name} for ${carrier?.name}`),
  );
  return [
    fight !== null &&
      allPriced.some(({ winRates }) => !winRates) &&
      'The estimate ignores the file\'s "fight": it takes one round of each situation, by its weight. Only units that are priced by fights follow it.',
    zeros.length > 0 && `Weapons are priced by what they add to their carrier's free one: ${listed(zeros)}.`,
    isMix && "The file has no situations, so it is priced over its game's mix.",
    carriers.length > 0 &&
      `A weapon's price is for one copy, and holds only for its carrier: ${listed([...new Set(carriers)])}.`,
    allPriced.some(({ winRates }) => winRates) &&
      "In fights every opponent counts the same. The prices in each situation alone, and the share of a price that a stat is worth, are estimates.",
    situations.some(({ profile }) => profile.rounds > 1) &&
      'Each situation counts for one round, whatever its "rounds".',
    situations.some(({ changes }) => changes) &&
      "A swept profile is priced over all its values together, beside its listed price.",
    sampled && "Some matchups were sampled. Those within sampling error of each other count as matching.",
  ].filter((note) => note !== false);
}
