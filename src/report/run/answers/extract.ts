import { obtain } from "../../../common/maps.js";
import type { Estimate } from "../../../common/statistics.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import type { Question } from "../../../experiment/model/questions.js";
import { describeValue } from "../../../experiment/read/matchups/situations.js";
import { baseName } from "../../situations.js";
import { Blend } from "../blend.js";
import type { Figures } from "../figures.js";
import type { Criterion } from "./criteria.js";

export const AXES = ["attackers", "targets", "situations"] as const;
export type Axis = (typeof AXES)[number];

/** What matchups have in common. A situation is told as the file's name for it, and its swept values. */
export interface Place {
  readonly attacker?: string;
  readonly target?: string;
  readonly situation?: string;
  /** `distance 12`. */
  readonly swept?: string;
}

/** One or more of an axis's entries, which an extract keeps as one. */
export interface Group {
  readonly place: Place;
  /** Indexes into the experiment's list. */
  readonly members: readonly number[];
}

export type Selection = Readonly<Record<Axis, readonly Group[]>>;

/** An extract keeps about this many figures, however large the experiment is. */
const MOST_CELLS = 10_000;

export function groupOf(experiment: Experiment, axis: Axis, index: number): Group {
  const members = [index];
  if (axis !== "situations")
    return { place: { [axis.slice(0, -1)]: experiment[axis][index]?.name }, members };
  const { base = "", sweep = [] } = experiment.situations[index] ?? {};
  const swept = sweep.map(({ label, value }) => `${label} ${describeValue(value)}`).join(", ");
  return { place: { situation: baseName(experiment, base), ...(swept && { swept }) }, members };
}

export const merged = (groups: readonly Group[], place: Place = {}): Group => ({
  place,
  members: groups.flatMap(({ members }) => members),
});

const weightOf = (experiment: Experiment, axis: Axis, index: number): number =>
  axis === "attackers" ? 1 : (experiment[axis][index]?.weight ?? 0);

/** The entries of an axis that have these names, in the file's order; with `null`, all. */
export function groupsNamed(experiment: Experiment, axis: Axis, names: readonly string[] | null): Group[] {
  const wanted = new Set(names);
  const isWanted = (entry: { name: string; base?: string }) =>
    !names || wanted.has(entry.name) || (entry.base !== undefined && wanted.has(entry.base));
  return experiment[axis].flatMap((entry, index) =>
    isWanted(entry) ? groupOf(experiment, axis, index) : [],
  );
}

export type Narrowing = Pick<Question, Axis>;

/** The matchups that a question is narrowed to. What is never met is left out, unless nothing else is left. */
export function selectionOf(experiment: Experiment, narrowing: Narrowing): Selection {
  const on = (axis: Axis): Group[] => {
    const named = groupsNamed(experiment, axis, narrowing[axis]);
    const met = named.filter(({ members: [index = 0] }) => weightOf(experiment, axis, index) > 0);
    return met.length > 0 ? met : named;
  };
  return { attackers: on("attackers"), targets: on("targets"), situations: on("situations") };
}

const sizeOf = (selection: Selection): number =>
  AXES.reduce((size, axis) => size * selection[axis].length, 1);

/** A selection that is small enough to keep: each of the longest axes but `kept` is merged into one group. */
export function reduced(selection: Selection, kept: Axis): Selection {
  const longestFirst = AXES.filter((axis) => axis !== kept).sort(
    (a, b) => selection[b].length - selection[a].length,
  );
  const now = { ...selection };
  for (const axis of longestFirst)
    if (sizeOf(now) > MOST_CELLS && now[axis].length > 1) now[axis] = [merged(now[axis])];
  return now;
}

export interface Cell {
  readonly figure: Blend;
  /** The attacker's. */
  readonly price: Blend;
}

const emptyCell = (): Cell => ({ figure: new Blend(), price: new Blend() });

/** One measure of the matchups that a question is about, gathered as the rows pass. */
export class Extract {
  readonly #cells = new Map<number, Cell>();
  /** On each axis, the number of the group that each entry is in, or -1. */
  readonly #groups: readonly Int32Array[];

  constructor(
    readonly experiment: Experiment,
    readonly selection: Selection,
    readonly criterion: Criterion,
  ) {
    this.#groups = AXES.map((axis) => {
      const numbers = new Int32Array(experiment[axis].length).fill(-1);
      for (const [number, { members }] of selection[axis].entries())
        for (const index of members) numbers[index] = number;
      return numbers;
    });
  }

  #keyOf(attacker: number, target: number, situation: number): number {
    const a = this.#groups[0]?.[attacker] ?? -1;
    const t = this.#groups[1]?.[target] ?? -1;
    const s = this.#groups[2]?.[situation] ?? -1;
    return a < 0 || t < 0 || s < 0
      ? -1
      : (a * this.selection.targets.length + t) * this.selection.situations.length + s;
  }

  add(attacker: number, target: number, situation: number, figures: Figures): void {
    const key = this.#keyOf(attacker, target, situation);
    if (key < 0) return;
    const cell = obtain(this.#cells, key, emptyCell);
    // What has no weight is here only because it was asked for.
    const { targets, situations } = this.experiment;
    const weight = (targets[target]?.weight || 1) * (situations[situation]?.weight || 1);
    cell.figure.add(this.criterion.pick(figures), weight);
    cell.price.add(figures.price, weight);
  }

  cell(attacker: Group, target: Group, situation: Group): Cell | undefined {
    return this.#cells.get(
      this.#keyOf(attacker.members[0] ?? -1, target.members[0] ?? -1, situation.members[0] ?? -1),
    );
  }

  /** Over some of its groups, by the experiment's weights. */
  mean({ attackers, targets, situations }: Selection): Estimate | null {
    const blend = new Blend();
    for (const attacker of attackers)
      for (const target of targets)
        for (const situation of situations) {
          const figure = this.cell(attacker, target, situation)?.figure;
          if (figure) blend.add(figure.estimate, figure.weight);
        }
    return blend.estimate;
  }
}

const entriesIn = <T>(list: readonly T[], groups: readonly Group[]): T[] =>
  groups.flatMap(({ members }) => members.map((index) => list[index] as T));

/** The attackers' prices, and whether any target has one. */
export function pricesIn({ attackers, targets }: Experiment, selection: Selection) {
  const hasPrice = entriesIn(targets, selection.targets).map(({ points }) => points !== null);
  return {
    attackers: entriesIn(attackers, selection.attackers).map(({ points }) => points),
    isAnyTargetPriced: hasPrice.includes(true),
    isEveryTargetPriced: !hasPrice.includes(false),
  };
}

/** What stands for harm where prices play no part. Damage to different targets does not add up. */
export const harmKey = ({ targets }: Selection): string =>
  targets.flatMap(({ members }) => members).length > 1 ? "share" : "damage";
