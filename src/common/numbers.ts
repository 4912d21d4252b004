import type { Estimate } from "./statistics.js";

const SIGNIFICANT = 3;
const MOST_DECIMALS = 4;
const MOST_INTERVAL_DECIMALS = 6;
/** Allows for binary rounding, so that 0.1 + 0.2 counts as 0.3. */
const SLACK = 1e-9;

/** The decimal place of a number's first digit: 2 for 0.04, and -1 for 40. */
const placeOf = (value: number): number => -Math.floor(Math.log10(Math.abs(value)) + SLACK);

const clamp = (decimals: number, most: number): number => Math.max(0, Math.min(most, decimals));

/** Three significant digits, or fewer: the first digit that the interval leaves in doubt is the last one shown. */
function decimalsFor({ mean, low, high }: Estimate, most: number): number {
  const significant = placeOf(mean) + SIGNIFICANT - 1;
  return clamp(high > low ? Math.min(significant, placeOf((high - low) / 2)) : significant, most);
}

const POWERS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6];

/** `toFixed` is slow, so it is asked only where rounding the scaled value might give another answer. */
function fixed(value: number, decimals: number): string {
  const power = POWERS[decimals];
  if (power && value >= 0 && value < 999) {
    const units = Math.round(value * power);
    if (Math.abs(value * power - units) < 0.499) {
      const whole = Math.floor(units / power);
      return power === 1 ? `${whole}` : `${whole}.${`${power + units - whole * power}`.slice(1)}`;
    }
  }
  const text = value.toFixed(decimals);
  if (Number(text) === 0) return text.replace("-", "");
  return Math.abs(value) < 999
    ? text
    : text.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

const up = (value: number, decimals: number): number =>
  Math.ceil(value * 10 ** decimals - SLACK) / 10 ** decimals;

const down = (value: number, decimals: number): number => -up(-value, decimals);

const asEstimate = (value: Estimate | number): Estimate =>
  typeof value === "number" ? { mean: value, low: value, high: value } : value;

const inPercent = ({ mean, low, high }: Estimate): Estimate => ({
  mean: mean * 100,
  low: low * 100,
  high: high * 100,
});

/** What stands where there is no figure, as for the efficiency of a unit with no price. */
export const NO_FIGURE = "–";

/** A mean, with no more digits than its interval supports: `1.42`, `36.8`, `<0.0001`. A number counts as exact. */
export function formatEstimate(value: Estimate | number | null): string {
  if (value === null) return NO_FIGURE;
  const estimate = asEstimate(value);
  if (estimate.mean === 0) return "0";
  const decimals = decimalsFor(estimate, MOST_DECIMALS);
  const text = fixed(estimate.mean, decimals);
  if (Number(text) !== 0 || estimate.mean < 0) return text;
  return `<${fixed(Math.max(10 ** -decimals, up(estimate.high, decimals)), decimals)}`;
}

/** A chance or a share: `12.3%`. Only an exact figure is ever `0%` or `100%`; others are `<0.04%` or `>99.99%`. */
export function formatChance(value: Estimate | number | null): string {
  if (value === null) return NO_FIGURE;
  const estimate = inPercent(asEstimate(value));
  const { mean, low, high } = estimate;
  if (high === 0) return "0%";
  if (Math.abs(low - 100) < SLACK) return "100%";
  const decimals = decimalsFor(estimate, 2);
  const text = fixed(mean, decimals);
  const margin = (gap: number): [number, number] => {
    const places = clamp(placeOf(gap), 2);
    return [Math.max(0.01, up(gap, places)), places];
  };
  if (Number(text) === 0 && low >= 0) return `<${fixed(...margin(high))}%`;
  if (Number(text) !== 100 || low > 100) return `${text}%`;
  const [gap, places] = margin(100 - low);
  return `>${fixed(100 - gap, places)}%`;
}

function ends({ low, high }: Estimate, unit: string): string {
  if (!(high > low)) return "";
  const decimals = clamp(placeOf((high - low) / 2), MOST_INTERVAL_DECIMALS);
  const end = (value: number): string => `${value === 0 ? "0" : fixed(value, decimals)}${unit}`;
  return `${end(down(low, decimals))} to ${end(up(high, decimals))}`;
}

/** An interval, rounded outwards: `1.414 to 1.420`. It is empty for an exact figure. */
export const formatInterval = (estimate: Estimate | null): string => (estimate ? ends(estimate, "") : "");

/** The interval of a chance: `12.1% to 12.5%`. It is empty for an exact figure. */
export const formatChanceInterval = (estimate: Estimate | null): string =>
  estimate ? ends(inPercent(estimate), "%") : "";

/** A listed price or a count, with no padding zeros: `12.5`, `60,000`. */
export const formatNumber = (value: number | null): string =>
  value === null ? NO_FIGURE : fixed(value, 2).replace(/\.?0+$/, "");
