// A replay as a map of the table at deployment, and after each round. Everything is placed in pixels.

import type { Point } from "../../../analysis/battle/play/table.js";
import type { Replay } from "../../../analysis/battle/results.js";
import type { System } from "../../../systems/system.js";
import { type Chart, type ChartHeading, chartOf, INNER_WIDTH, type Layer } from "../../charts/chart.js";
import { paint, pixels } from "../../charts/guides.js";
import { ACCENT, INK, MUTED, PALE } from "../../charts/theme.js";
import { SIDE_COLOURS } from "../charts.js";
import { distanceText } from "../settings.js";
import { namesOf, type SideKey } from "../wording.js";
import { EDGE, type Frame, frameOf, placeMarkers } from "./frame.js";
import { keyOf, MARKER, markerLayers, PLACE } from "./map-key.js";
import { type Round, roundsOf } from "./rounds.js";
import { isOnTable, TableState, type UnitState } from "./table-state.js";

const SIZES = { width: INNER_WIDTH, deepest: 300, spacing: MARKER + 3 };
/** A longer battle has maps of its first rounds and its last. */
const MOST_ROUNDS = 12;

interface Segment {
  readonly from: Point;
  readonly to: Point;
  readonly colour: string;
}

const lineLayer = (segments: readonly Segment[], style: object): Layer => ({
  data: {
    values: segments.map(({ from, to, colour }) => ({ x: from.x, y: from.y, x2: to.x, y2: to.y, colour })),
  },
  mark: { type: "rule", ...style },
  encoding: { ...PLACE, x2: { field: "x2" }, y2: { field: "y2" }, stroke: paint("colour") },
});

function groundLayers({ objectives, table }: Replay, frame: Frame, round: Round | undefined): Layer[] {
  const values = objectives.map((objective, index) => {
    const holder = round?.objectives[index]?.holder;
    const label = objectives.length > 5 ? `${index + 1}` : `Objective ${index + 1}`;
    return { ...frame.place(objective), label, colour: holder ? SIDE_COLOURS[holder] : PALE };
  });
  const left = Math.max(0, frame.place({ x: 0, y: 0 }).x - EDGE);
  const size = Math.max(6, 2 * table.hold * frame.scale) ** 2;
  return [
    {
      data: { values: [{}] },
      mark: {
        type: "rect",
        x: left,
        x2: frame.width - left,
        y: 0,
        y2: frame.height,
        fill: "#f5f7f9",
        stroke: PALE,
      },
    },
    {
      data: { values },
      mark: {
        type: "point",
        size: Math.min(size, frame.height ** 2),
        opacity: 1,
        fillOpacity: 0.25,
        strokeWidth: 1,
      },
      encoding: { ...PLACE, fill: paint("colour"), stroke: paint("colour") },
    },
    {
      data: { values },
      mark: { type: "text", y: frame.height + 10, fontSize: 11, color: MUTED },
      encoding: { x: pixels("x"), text: { field: "label" } },
    },
  ];
}

/** Moves the table on by a round, and gives the moves and the shots that were made in it. */
function play(
  table: TableState,
  { activations }: Round,
  frame: Frame,
): { moves: Segment[]; shots: Segment[] } {
  const [moves, shots] = [[] as Segment[], [] as Segment[]];
  const segment = (side: SideKey, from: Point, to: Point): Segment => ({
    from: frame.place(from),
    to: frame.place(to),
    colour: SIDE_COLOURS[side],
  });
  for (const event of activations.flatMap(({ events }) => events)) {
    if (event.kind === "move") moves.push(segment(table.unit(event.unit).side, event.from, event.to));
    if (event.kind === "attack" && event.how === "shoot" && event.damage > 0) {
      const { side, at } = table.unit(event.unit);
      shots.push(segment(side, at, table.unit(event.target).at));
    }
    table.apply(event);
  }
  return { moves, shots };
}

/** A marker that had to give way is joined to its unit's true place. A melee has a diamond, which no marker covers. */
function unitLayers(table: TableState, shown: readonly UnitState[], frame: Frame): Layer[] {
  const { markers, melees } = placeMarkers(table, shown, frame);
  return [
    lineLayer(
      markers.map((marker) => ({ from: marker, to: marker.place, colour: INK })),
      { strokeWidth: 1 },
    ),
    {
      data: { values: melees },
      mark: {
        type: "point",
        filled: true,
        size: 70,
        opacity: 1,
        color: ACCENT,
        shape: "diamond",
        stroke: INK,
        strokeWidth: 1,
      },
      encoding: PLACE,
    },
    ...markerLayers(markers.map(({ unit, place }) => ({ ...place, unit }))),
  ];
}

export function mapsOf(replay: Replay, system: System, section: string): Chart[] {
  const [table, frame, names] = [new TableState(replay), frameOf(replay, SIZES), namesOf(replay)];
  function mapOf(
    heading: ChartHeading,
    shown: readonly UnitState[],
    round?: Round,
    lines: Layer[] = [],
  ): Chart {
    const key = keyOf(table, frame.height + 32, !round);
    const layer = [
      ...groundLayers(replay, frame, round),
      ...lines,
      ...unitLayers(table, shown, frame),
      ...key.layers,
    ];
    return chartOf(
      { ...heading, section, isInSeries: true },
      { width: frame.width, height: key.bottom, layer },
    );
  }

  for (const event of replay.events) if (event.kind === "deploy") table.apply(event);
  const caption =
    `The table is ${distanceText(system, replay.table.width)} wide, with ${names.a} at the bottom. ` +
    "In each round, a thick line is a move and a dotted one a shot that hurt. A diamond is a melee, a hollow marker " +
    "is a unit just lost, and an objective takes the colour of the side that scores it. In a crowd, a black line " +
    "leads from a marker to its unit's true place.";
  const maps = [mapOf({ name: "deployment", title: "Where do the armies deploy?", caption }, table.units)];
  const rounds = roundsOf(replay);
  for (const round of rounds) {
    const living = table.units.filter(isOnTable);
    const { moves, shots } = play(table, round, frame);
    if (round.number >= MOST_ROUNDS && round.number < rounds.length) continue;
    const lines = [
      lineLayer(shots, { strokeWidth: 1, strokeDash: [2, 3] }),
      lineLayer(moves, { strokeWidth: 3, opacity: 0.55, strokeCap: "round" }),
    ];
    const isAfterGap = round.number > MOST_ROUNDS;
    const heading = {
      name: `round-${round.number}`,
      caption: isAfterGap ? `Only the first ${MOST_ROUNDS - 1} rounds and the last have maps.` : undefined,
      title: `Where do they stand after round ${round.number}?`,
    };
    maps.push(
      mapOf(
        heading,
        living.map(({ index }) => table.unit(index)),
        round,
        lines,
      ),
    );
  }
  return maps;
}
