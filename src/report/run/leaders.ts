import type { Estimate } from "../../matchup/results.js";

export interface Placed<T> {
  readonly item: T;
  readonly score: Estimate;
}

/** Exact figures that are this close, as a share of their size, differ only by rounding. */
const ROUNDING = 1e-9;

/** Whether the higher of two figures is higher beyond doubt: their intervals do not meet. */
export const isAhead = (higher: Estimate, lower: Estimate): boolean =>
  higher.low - lower.high > ROUNDING * Math.abs(higher.mean);

/** The few items with the highest means, best first. Of equals, the one offered first stays ahead. */
export class Leaders<T> {
  readonly placed: Placed<T>[] = [];
  /** How many items had a score. */
  entrants = 0;

  constructor(readonly room: number) {}

  offer(item: T, score: Estimate | null | undefined): void {
    if (!score) return;
    this.entrants++;
    const { placed } = this;
    const bar = score.mean * (1 - ROUNDING);
    let place = placed.length;
    while (place > 0 && (placed[place - 1] as Placed<T>).score.mean < bar) place--;
    if (place >= this.room) return;
    placed.splice(place, 0, { item, score });
    if (placed.length > this.room) placed.pop();
  }

  get items(): T[] {
    return this.placed.map(({ item }) => item);
  }

  /** The best, and those that cannot be told apart from it. It is empty if the best score is 0. */
  get front(): Placed<T>[] {
    const [best] = this.placed;
    return best && best.score.mean > 0 ? this.placed.filter(({ score }) => !isAhead(best.score, score)) : [];
  }
}

export interface Named {
  readonly name: string;
}

/** Attackers ranked in two ways: by what they do, and by what they do for their price. */
export class Contest<T extends Named = Named> {
  readonly effect: Leaders<T>;
  readonly value: Leaders<T>;

  constructor(room: number) {
    this.effect = new Leaders(room);
    this.value = new Leaders(room);
  }

  offer(item: T, effect: Estimate | null, efficiency: Estimate | null): void {
    this.effect.offer(item, effect);
    this.value.offer(item, efficiency);
  }

  /** A best buy means something only among two or more with prices. */
  get isPriced(): boolean {
    return this.value.entrants > 1;
  }

  get deciding(): Leaders<T> {
    return this.isPriced ? this.value : this.effect;
  }
}
