import type { Point } from "../../../../analysis/battle/play/table.js";
import { type Frame, frameOf, placeMarkers } from "../../../../report/battle/replay/frame.js";
import { statusOf } from "../../../../report/battle/replay/map-key.js";
import { isOnTable, type TableState, type UnitState } from "../../../../report/battle/replay/table-state.js";
import { namesOf } from "../../../../report/battle/wording.js";
import type { Step } from "./steps.js";

const DEEPEST = 300;
/** A marker is drawn this wide, and then scaled. */
const MARKER = 24;

/** Markers shrink on a narrow map, and in a crowd. */
const markerSize = (width: number, units: number): number =>
  Math.max(15, Math.min(MARKER, width / 17, 5.5 * Math.sqrt(width / units)));

/** A number on a circle for side A, and on a square for side B. It is hollow for a unit that is gone. */
export const Marker = ({ unit }: { readonly unit: UnitState }) => (
  <g class={`marker side-${unit.side}${isOnTable(unit) ? "" : " gone"}`}>
    {unit.side === "a" ? <circle r={11.5} /> : <rect x={-10.5} y={-10.5} width={21} height={21} rx={3} />}
    <text y={4.2}>{unit.index + 1}</text>
  </g>
);

/** The share of its models that a unit has left, or for one model, of its health. */
export function shareLeft(unit: UnitState): number {
  const { models, modelsAtFirst, health } = unit;
  if (!isOnTable(unit)) return 0;
  return modelsAtFirst === 1 && health ? health.left / health.full : models / modelsAtFirst;
}

const between = (from: Point, to: Point) => ({ x1: from.x, y1: from.y, x2: to.x, y2: to.y });

function Ground({ table, frame }: { readonly table: TableState; readonly frame: Frame }) {
  const { objectives, table: sizes } = table.replay;
  const radius = Math.max(4, sizes.hold * frame.scale);
  const isRoomy = radius > 34 && frame.width / objectives.length > 90;
  const names = namesOf(table.replay);
  const left = Math.max(0, frame.place({ x: 0, y: 0 }).x - MARKER);
  return (
    <>
      <rect class="ground" x={left} width={frame.width - 2 * left} height={frame.height} rx={8} />
      {[-0.5, 0.5].map((share) => {
        const { y } = frame.place({ x: 0, y: share * sizes.gap });
        return <line key={share} class="start-line" x1={left} x2={frame.width - left} y1={y} y2={y} />;
      })}
      {objectives.map((objective, index) => {
        const { x, y } = frame.place(objective);
        const holder = table.scored.at(-1)?.[index];
        return (
          <g key={index} class={`objective side-${holder ?? "none"}`}>
            <title>{`Objective ${index + 1}${holder ? `, last scored by ${names[holder]}` : ""}`}</title>
            <circle cx={x} cy={y} r={radius} />
            <text x={x} y={y + 4}>
              {isRoomy ? `Objective ${index + 1}` : index + 1}
            </text>
          </g>
        );
      })}
    </>
  );
}

interface Props {
  /** As it stands after the step. */
  readonly table: TableState;
  readonly step: Step;
  readonly width: number;
}

export function BattleMap({ table, step, width }: Props) {
  const size = markerSize(width, table.units.length);
  const frame = frameOf(table.replay, { width, deepest: DEEPEST, spacing: 1.25 * size });
  const targets = step.events.flatMap((event) => (event.kind === "attack" ? event.target : []));
  const shown = table.units.filter((unit) => isOnTable(unit) || targets.includes(unit.index));
  const { markers, melees } = placeMarkers(table, shown, frame);
  const placeOf = (index: number): Point =>
    markers.find(({ unit }) => unit.index === index)?.place ?? frame.place(table.unit(index).at);
  const { a, b } = namesOf(table.replay);
  return (
    <svg
      class="map"
      width={width}
      height={frame.height}
      role="img"
      aria-label={`The table, with ${a} starting at the bottom and ${b} at the top`}
    >
      <Ground table={table} frame={frame} />
      <g key={step} class={`action side-${step.unit === undefined ? "none" : table.unit(step.unit).side}`}>
        {step.events.map((event, index) =>
          event.kind === "move" ? (
            <line key={index} class="path" {...between(frame.place(event.from), frame.place(event.to))} />
          ) : event.kind === "attack" && event.how === "shoot" ? (
            <line key={index} class="shot" {...between(placeOf(event.unit), placeOf(event.target))} />
          ) : null,
        )}
      </g>
      <g key={step.events} class="places">
        {markers.map((marker) => (
          <line key={marker.unit.index} {...between(marker, marker.place)} />
        ))}
        {melees.map(({ x, y }, index) => (
          <path key={index} d={`M${x} ${y - 6}l6 6-6 6-6-6z`} />
        ))}
      </g>
      {markers
        .toSorted((one, other) => one.unit.index - other.unit.index)
        .map(({ unit, place }) => (
          <g
            key={unit.index}
            class="piece"
            style={{ transform: `translate(${place.x}px, ${place.y}px) scale(${size / MARKER})` }}
          >
            <title>{`${unit.name}: ${statusOf(unit)}`}</title>
            {unit.index === step.unit && <circle class="acting" r={16.5} />}
            {unit.index !== step.unit && targets.includes(unit.index) && <circle class="attacked" r={16.5} />}
            <Marker unit={unit} />
            {shareLeft(unit) < 1 && isOnTable(unit) && (
              <g class="left">
                <rect x={-11} y={11} width={22} height={4} rx={2} />
                <rect x={-11} y={11} width={22 * shareLeft(unit)} height={4} rx={2} />
              </g>
            )}
          </g>
        ))}
    </svg>
  );
}
