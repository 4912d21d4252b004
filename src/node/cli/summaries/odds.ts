import type { Odds } from "../../../analysis/odds/odds.js";
import { printLine } from "../terminal/output.js";
import { printTable } from "../terminal/table.js";

const MOST_ROWS = 40;
const BAR_WIDTH = 36;
/** A long distribution's tails are shown as one row each once they hold less than this. */
const TAIL = 0.00005;

/** Never rounds a chance to a certainty that it is not. */
function percent(chance: number): string {
  if (chance > 0 && chance < TAIL) return "<0.01%";
  if (chance < 1 - 1e-13 && chance > 1 - TAIL) return ">99.99%";
  return `${(100 * chance).toFixed(2)}%`;
}

interface Band {
  readonly label: string;
  readonly chance: number;
}

function bandsOf(distribution: Odds["distribution"]): Band[] {
  const cells = Object.entries(distribution)
    .map(([value, chance]) => ({ value: Number(value), chance }))
    .sort((a, b) => a.value - b.value);
  const band = (some: typeof cells, label?: string): Band[] => {
    const ends = new Set([some[0]?.value, some.at(-1)?.value]);
    const chance = some.reduce((total, cell) => total + cell.chance, 0);
    return some.length === 0 ? [] : [{ label: label ?? [...ends].join(" to "), chance }];
  };
  const tailLength = (from: typeof cells): number => {
    let total = 0;
    const length = from.findIndex(({ chance }) => {
      total += chance;
      return total >= TAIL;
    });
    return cells.length > MOST_ROWS ? length : 0;
  };
  const first = tailLength(cells);
  const end = cells.length - tailLength(cells.toReversed());
  const width = Math.ceil((end - first) / MOST_ROWS);
  const bands = band(cells.slice(0, first));
  for (let at = first; at < end; at += width) bands.push(...band(cells.slice(at, Math.min(end, at + width))));
  return [...bands, ...band(cells.slice(end), `${cells[end]?.value} or more`)];
}

export function printOdds({ expression, mean, sd, distribution, probability }: Odds): void {
  const bands = bandsOf(distribution);
  const tallest = Math.max(...bands.map(({ chance }) => chance));
  const rows = bands.map(({ label, chance }, index) => [
    label,
    percent(chance),
    percent(index === 0 ? 1 : bands.slice(index).reduce((total, later) => total + later.chance, 0)),
    "█".repeat(Math.round((BAR_WIDTH * chance) / tallest)),
  ]);
  printLine(probability === undefined ? expression : `${expression}: ${percent(probability)}`);
  printLine(`mean ${Number(mean.toFixed(4))}, standard deviation ${Number(sd.toFixed(4))}`);
  printLine();
  printTable(
    [...["value", "chance", "at least"].map((title) => ({ title, figures: true })), { title: "" }],
    rows,
  );
}
