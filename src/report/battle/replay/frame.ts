// Where the table and its markers fall on a map, in pixels.

import type { Point } from "../../../analysis/battle/play/table.js";
import type { Replay } from "../../../analysis/battle/results.js";
import { type Room, spread } from "./spread.js";
import { isOnTable, type TableState, type UnitState } from "./table-state.js";

export const EDGE = 16;

interface Sizes {
  readonly width: number;
  /** The most that the armies may start apart. */
  readonly deepest: number;
  /** The least that two markers may be apart. */
  readonly spacing: number;
}

export interface Frame extends Room {
  /** Pixels to an inch or a centimetre. */
  readonly scale: number;
  readonly spacing: number;
  place(point: Point): Point;
}

/** The table to scale, with side A at the bottom, and deep enough for all the markers. */
export function frameOf({ table, units }: Replay, { width, deepest, spacing }: Sizes): Frame {
  const scale = Math.min((width - 2 * EDGE) / Math.max(1, table.width), deepest / Math.max(1, table.gap));
  const height = Math.ceil(
    Math.max(120, table.gap * scale + 2 * EDGE, (2 * units.length * spacing ** 2) / width),
  );
  return {
    width,
    height,
    scale,
    spacing,
    place: ({ x, y }) => ({ x: width / 2 + (x - table.width / 2) * scale, y: height / 2 - y * scale }),
  };
}

/** Each marker has its unit's true `x` and `y`, and a `place` at which it covers no other marker and no melee. */
export function placeMarkers(table: TableState, shown: readonly UnitState[], frame: Frame) {
  const units = shown.toSorted((one, other) => Number(isOnTable(other)) - Number(isOnTable(one)));
  const wanted = units.map(
    (unit) => ({ unit, ...frame.place(unit.at), leaning: unit.side === "a" ? 1 : -1 }) as const,
  );
  const melees = units
    .filter((unit) => isOnTable(unit) && table.foesOf(unit).length > 0)
    .map(({ at }) => frame.place(at));
  return { markers: spread(wanted, frame.spacing, frame, melees), melees };
}
