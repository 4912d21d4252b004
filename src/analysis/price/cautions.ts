import { formatNumber } from "../../common/numbers.js";
import { listed } from "../../common/words.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import type { Valuation } from "./estimate.js";
import { anchorsOf, DEFAULT_SCALE, FLOOR } from "./fit.js";
import { at } from "./group.js";
import { ownPrice, plainVerdict } from "./verdicts.js";
import { roundly } from "./why.js";

/** From this share on, more firepower is mostly overkill. */
const NEAR_WIPE = 0.9;

function pairsWhere({ group, fit }: Valuation, test: (share: number) => boolean): string {
  const pairs = group.entries.flatMap(({ force }, entry) =>
    group.foes.flatMap((foe, index) => {
      const counts = fit.active[entry] && at(fit.weights, index) > 0 && foe.force !== force;
      return counts && test(at(at(fit.shares, entry), index))
        ? [`${force.name} against ${foe.force.name}`]
        : [];
    }),
  );
  return listed(pairs, 5);
}

/** Where the square law is strained. */
export function shareWarnings(valuation: Valuation): string[] {
  const harmless = pairsWhere(valuation, (share) => share <= FLOOR);
  const crushing = pairsWhere(valuation, (share) => share >= NEAR_WIPE);
  return [
    harmless &&
      `Next to no harm is done by ${harmless}. It counts as the floor of ${FLOOR} of the target's health, so the estimate is rough there.`,
    crushing &&
      `One round removes ${NEAR_WIPE * 100}% or more for ${crushing}. Overkill hides any further strength, so the estimate is rough there.`,
  ].filter(Boolean);
}

export function scaleWarnings({ group, fit, prices }: Valuation, { tolerance }: Experiment): string[] {
  const { carrier, entries } = group;
  const anchors = anchorsOf(entries, fit.active);
  const atOdds = anchors.flatMap((index) => {
    const { pinned, listed: points, force } = at(entries, index);
    const price = at(prices, index);
    const fits = !pinned || plainVerdict(points ?? 0, price, tolerance) === "fair";
    return fits ? [] : [`${force.name} at ${formatNumber(roundly(ownPrice(group, price)))}`];
  });
  const kind = carrier ? `weapon of ${carrier.name}` : "unit";
  return [
    anchors.length === 0 &&
      `No ${kind} has a listed price, so the middle one is put at ${DEFAULT_SCALE} points.`,
    carrier?.points === null &&
      `${carrier.name} has no price, so its weapons' prices pay for the carrier too. Give it one.`,
    atOdds.length > 0 &&
      `The pinned prices do not agree with each other. They are kept, but one scale would put ${listed(atOdds)}.`,
  ].filter((warning) => warning !== false);
}

export function pinWarnings({ pin }: Experiment, valuations: readonly Valuation[]): string[] {
  const held = valuations.flatMap(({ group, fit }) =>
    anchorsOf(group.entries, fit.active).flatMap((index) => {
      const { name, eachWeapon } = at(group.entries, index).force;
      return [name, eachWeapon?.weapon.name];
    }),
  );
  return pin
    .filter((name) => !held.includes(name))
    .map(
      (name) => `The pin on ${name} does nothing: a pin needs a listed price, and a fair price of its own.`,
    );
}

export function notesOn(
  { situations, isMix }: Experiment,
  valuations: readonly Valuation[],
  sampled: boolean,
): string[] {
  const carriers = valuations.flatMap(({ group }) => group.carrier?.name ?? []);
  return [
    isMix && "The file has no situations, so it is priced over its game's mix.",
    carriers.length > 0 &&
      `A weapon's price is for one copy, and holds only for its carrier: ${listed([...new Set(carriers)])}.`,
    valuations.some(({ winRates }) => winRates) &&
      "In fights every opponent counts the same. The prices in each situation alone, and the share of a price that a stat is worth, are estimates.",
    situations.some(({ profile }) => profile.rounds > 1) &&
      'Each situation counts for one round, whatever its "rounds".',
    situations.some(({ changes }) => changes) &&
      "A swept profile is priced over all its values together, beside its listed price.",
    sampled && "Some matchups were sampled. Those within sampling error of each other count as matching.",
  ].filter((note) => note !== false);
}
