// The markers of a map, and the list under it that names them.

import type { Point } from "../../../analysis/battle/play/table.js";
import { INNER_WIDTH, type Layer } from "../../charts/chart.js";
import { distinctly } from "../../charts/distinct.js";
import { paint, pixels } from "../../charts/guides.js";
import { widthOf, wrap } from "../../charts/text.js";
import { inkOn, MUTED, SMALL_SIZE } from "../../charts/theme.js";
import { SIDE_COLOURS } from "../charts.js";
import { namesOf, SIDES } from "../wording.js";
import { isOnTable, type TableState, type UnitState } from "./table-state.js";

export const MARKER = 17;
const COLUMN = INNER_WIDTH / 2;
const TEXT_SIZE = 11;
const TEXT_LINE = 12;
/** A side with more units than this is named under the first map only. */
const MOST_REPEATED = 16;

export const PLACE = { x: pixels("x"), y: pixels("y") };

/** A number on a circle for side A, and on a square for side B. It is hollow for a unit that is gone. */
export function markerLayers(markers: readonly (Point & { readonly unit: UnitState })[]): Layer[] {
  const values = markers.map(({ x, y, unit }) => {
    const colour = SIDE_COLOURS[unit.side];
    const [fill, ink] = isOnTable(unit) ? [colour, inkOn(colour)] : ["#ffffff", MUTED];
    const [shape, size] = unit.side === "a" ? ["circle", MARKER ** 2] : ["square", (MARKER - 2) ** 2];
    return { x, y, name: unit.name, number: unit.index + 1, colour, fill, ink, shape, size };
  });
  const style = { fill: paint("fill"), stroke: paint("colour"), shape: paint("shape") };
  return [
    {
      data: { values },
      mark: { type: "point", opacity: 1, strokeWidth: 1 },
      encoding: {
        ...PLACE,
        ...style,
        size: { field: "size", type: "quantitative", scale: null, legend: null },
      },
    },
    {
      data: { values },
      mark: { type: "text", fontSize: 10, dy: 0.5 },
      encoding: { ...PLACE, text: { field: "number" }, fill: paint("ink") },
    },
  ];
}

/** `7/10 models`, or for a single model that is hurt, `5/12 health`. */
function leftOf({ models, modelsAtFirst, health }: UnitState): string {
  if (modelsAtFirst > 1) return `${models}/${modelsAtFirst} models`;
  return health && health.left < health.full ? `${health.left}/${health.full} health` : "unhurt";
}

export function statusOf(unit: UnitState): string {
  if (!isOnTable(unit)) return unit.hasFled ? "fled" : "destroyed";
  return `${leftOf(unit)}${unit.isShaken ? ", shaken" : ""}`;
}

/** A column for each side, from `top` down. `bottom` is where the longer one ends. */
export function keyOf(table: TableState, top: number, isFirst: boolean): { layers: Layer[]; bottom: number } {
  const names = namesOf(table.replay);
  const rows = SIDES.flatMap((side, column) => {
    const units = table.units.filter((unit) => unit.side === side);
    const unitNames = units.map(({ name }) => name);
    let y = top + 20;
    return (isFirst || units.length <= MOST_REPEATED ? units : []).map((unit) => {
      const status = statusOf(unit);
      const room = COLUMN - MARKER - 22 - widthOf(status, TEXT_SIZE);
      const lines = distinctly(unitNames, (name) => wrap(name, room, 3, TEXT_SIZE))(unit.name);
      const row = { unit, x: column * COLUMN + MARKER / 2, y, lines, status };
      y += MARKER + 2 + (lines.length - 1) * TEXT_LINE;
      return { ...row, end: y };
    });
  });
  const headings = SIDES.map((side, column) => ({
    x: column * COLUMN,
    y: top,
    text: rows.some(({ unit }) => unit.side === side)
      ? wrap(names[side], COLUMN - 30, 1, SMALL_SIZE).join("")
      : "",
  }));
  const data = { values: rows.map(({ x, y, lines, status }) => ({ x, y, lines, status })) };
  const text = { type: "text", fontSize: TEXT_SIZE, lineHeight: TEXT_LINE } as const;
  const layers: Layer[] = [
    {
      data: { values: headings },
      mark: { type: "text", align: "left", fontSize: SMALL_SIZE, fontWeight: "bold" },
      encoding: { ...PLACE, text: { field: "text" } },
    },
    ...markerLayers(rows),
    {
      data,
      mark: { ...text, align: "left", dx: MARKER / 2 + 4 },
      encoding: { ...PLACE, text: { field: "lines" } },
    },
    {
      data,
      mark: { ...text, align: "right", dx: COLUMN - MARKER / 2 - 12, color: MUTED },
      encoding: { ...PLACE, text: { field: "status" } },
    },
  ];
  return { layers, bottom: Math.max(top + 10, ...rows.map(({ end }) => end - MARKER / 2)) };
}
