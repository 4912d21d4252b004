import { median } from "simple-statistics";
import { sum } from "../../common/statistics.js";
import type { Attacker, Experiment } from "../../experiment/model/experiment.js";
import { overall } from "./fit.js";
import { at, type Entry, type PriceGroup } from "./group.js";

/** The units that are pinned and are not attackers, such as a squad that another unit includes. They are priced too. */
export function pinnedNonAttackers({ pin, units, attackers, idle }: Experiment): Attacker[] {
  if (attackers.every(({ eachWeapon, hazard }) => eachWeapon || hazard)) return [];
  const taken = new Set([...attackers, ...idle].map(({ name }) => name));
  return pin.flatMap((name) => {
    const unit = units.get(name);
    return unit && unit.points !== null && !taken.has(name) ? [unit] : [];
  });
}

/**
 * Marks the weapon that a carrier's own price pays for, so that the others are priced by what they add to it. It
 * is the best of the free weapons that the carrier is listed with. Failing that, it is the best free weapon that
 * does no more than the middle priced one: a stronger one is more likely to be waiting for a price.
 */
export function withFreeWeapon({ units, situations }: Experiment, group: PriceGroup): PriceGroup {
  const { carrier, entries, opponents } = group;
  const usable = entries.filter(({ attacks, listed }) => attacks.includes(true) && listed !== null);
  if (!carrier || usable.some(({ pinned }) => pinned)) return group;
  const weights = situations.map(({ weight }) => weight);
  const dealtBy = ({ dealt }: Entry): number =>
    sum(dealt.map((shares, index) => at(opponents, index).weight * overall(shares, weights).mean));
  const free = usable.filter(({ unit }) => unit.eachWeapon?.weapon.points === 0);
  const priced = usable.filter((entry) => !free.includes(entry)).map(dealtBy);
  const carried = units.get(at(carrier.parts, 0).name)?.parts[0]?.weapons ?? [];
  const own = free.filter(({ unit }) =>
    carried.some(({ weapon }) => weapon.name === unit.eachWeapon?.weapon.name),
  );
  const basic = free.filter((entry) => priced.length > 0 && dealtBy(entry) <= median(priced));
  const [zero] = (own.length > 0 ? own : basic).sort((a, b) => dealtBy(b) - dealtBy(a));
  return { ...group, entries: entries.map((entry) => (entry === zero ? { ...entry, isZero: true } : entry)) };
}
