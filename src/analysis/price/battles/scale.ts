// What the fitted prices say of the listed ones as a whole: of the pins, and of each faction.

import { median } from "simple-statistics";
import { formatNumber } from "../../../common/numbers.js";
import { at } from "../group.js";
import type { BattlesFound } from "../results.js";
import { plainVerdict } from "../verdicts.js";
import { noListedPrice, pinsAtOdds } from "../warnings.js";
import { roundedPrice } from "../why.js";
import type { Findings } from "./rows.js";

/** A pin is the outlier if at least this share of the other units, and two of them, are off in the same direction. */
const MOST = 2 / 3;

/** The units that have both a listed price and a fitted one. */
const comparedIn = ({ subjects, fitted }: Findings) =>
  subjects.flatMap((subject, place) => {
    const [worth, { name, points }] = [fitted.worths.items[place], subject.unit];
    return worth && points
      ? [{ ...subject, ...worth, name, points, place, ratio: worth.value / points }]
      : [];
  });

const pinsIn = (findings: Findings) =>
  comparedIn(findings).filter(
    ({ isPinned, place }) => isPinned && findings.fitted.worths.anchors.some(({ unit }) => unit === place),
  );

export function outlierPins(findings: Findings): BattlesFound["outlierPins"] {
  const { tolerance } = findings.experiment;
  return pinsIn(findings).flatMap((pin) => {
    const others = comparedIn(findings).filter(({ place }) => place !== pin.place);
    const verdicts = others.map(({ points, value, error }) =>
      plainVerdict(points * pin.ratio, value, tolerance, error),
    );
    const alike = Math.max(...["under", "over"].map((way) => verdicts.filter((each) => each === way).length));
    if (alike < Math.max(2, MOST * others.length)) return [];
    const usual = median(others.map(({ ratio }) => ratio));
    return usual > 0 ? [{ name: pin.name, fair: pin.value / usual }] : [];
  });
}

export function outlierWarning(
  { subjects }: Findings,
  { name, fair }: BattlesFound["outlierPins"][number],
): string {
  const points = subjects.find(({ unit }) => unit.name === name)?.unit.points ?? 0;
  return (
    `The pin on ${name} is itself the outlier. Beside the other units it is too ${fair > points ? "cheap" : "dear"}: ` +
    `it is worth ${formatNumber(roundedPrice(fair))} on their scale, and costs ${formatNumber(points)}. Change its price, or pin another unit.`
  );
}

export function scaleWarnings(findings: Findings): string[] {
  const { experiment, subjects, fitted } = findings;
  const pins = pinsIn(findings);
  const atOdds = pins
    .filter(({ points, value, error }) => plainVerdict(points, value, experiment.tolerance, error) !== "fair")
    .map(({ name, value }) => `${name} at ${formatNumber(roundedPrice(value))}`);
  const idle = experiment.pin.flatMap((name) => {
    const place = subjects.findIndex(({ unit }) => unit.name === name);
    if (pins.some((pin) => pin.place === place) || (place < 0 && !experiment.units.has(name))) return [];
    const why =
      place < 0
        ? "No list takes it."
        : at(subjects, place).isPinned
          ? "The battles do not show that it is worth anything."
          : "It has no listed price to keep.";
    return `The pin on ${name} does nothing. ${why}`;
  });
  return [
    ...(fitted.worths.anchors.length === 0
      ? [noListedPrice(subjects.some(({ unit }) => unit.points) ? "unit that is worth anything" : "unit")]
      : []),
    ...(atOdds.length > 0 ? [pinsAtOdds(atOdds)] : []),
    ...idle,
  ];
}

export function factionWorths(findings: Findings): BattlesFound["factions"] {
  return findings.fitted.catalogue.factions.map(({ name, units }) => {
    const ratios = comparedIn(findings).flatMap((each) => (units.includes(each.name) ? each.ratio : []));
    return { name, worth: ratios.length > 0 ? median(ratios) : null };
  });
}
