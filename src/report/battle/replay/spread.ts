import { distanceBetween, type Point } from "../../../analysis/battle/play/table.js";

export interface Room {
  readonly width: number;
  readonly height: number;
}

/** A marker's true place, and the way in which it would rather give way: -1 for up the page, and 1 for down. */
export interface Wanted extends Point {
  readonly leaning: 1 | -1;
}

function* placesAround({ x, y, leaning }: Wanted, step: number, farthest: number): Generator<Point> {
  yield { x, y };
  for (let radius = step; radius <= farthest; radius += step) {
    const count = Math.ceil((Math.PI * radius) / step);
    for (let turn = 0; turn <= count; turn++) {
      const angle = (Math.PI * turn) / count;
      for (const across of [1, -1])
        yield { x: x + across * radius * Math.sin(angle), y: y + leaning * radius * Math.cos(angle) };
    }
  }
}

/** The nearest place for each marker at which it is inside the room, and covers no earlier one and nothing in `keptClear`. */
export function spread<Marker extends Wanted>(
  markers: readonly Marker[],
  size: number,
  room: Room,
  keptClear: readonly Point[],
): (Marker & { readonly place: Point })[] {
  const placed: (Marker & { readonly place: Point })[] = [];
  const isFree = (place: Point): boolean =>
    Math.min(place.x, place.y, room.width - place.x, room.height - place.y) >= size / 2 &&
    keptClear.every((point) => distanceBetween(place, point) >= 0.75 * size) &&
    placed.every((other) => distanceBetween(place, other.place) >= size);
  const placeFor = (marker: Wanted): Point => {
    for (const place of placesAround(marker, size / 4, Math.hypot(room.width, room.height)))
      if (isFree(place)) return place;
    return marker;
  };
  for (const marker of markers) placed.push({ ...marker, place: placeFor(marker) });
  return placed;
}
