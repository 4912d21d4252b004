import { Names } from "../../../fields/names.js";
import type { Situation } from "../../model/experiment.js";
import type { Located } from "../../source/entries.js";
import type { ProblemLog } from "../../source/problem-log.js";

export const AXES = ["attackers", "targets", "situations"] as const;
export type Axis = (typeof AXES)[number];

/** The names of an experiment's attackers, targets and situations, for the keys that refer to them. */
export class AxisNames {
  readonly names: Readonly<Record<Axis, Names>>;
  /** The swept situations that each of the file's situations stands for. */
  private readonly values = new Map<string, string[]>();

  constructor(
    private readonly log: ProblemLog,
    lists: { attackers: readonly string[]; targets: readonly string[]; situations: readonly Situation[] },
    /** False where some entries could not be read, so that a name which is not here may still be right. */
    private readonly complete: Readonly<Record<Axis, boolean>>,
  ) {
    for (const { name, base } of lists.situations) {
      if (!this.values.has(base)) this.values.set(base, []);
      this.values.get(base)?.push(name);
    }
    this.names = {
      attackers: new Names("an attacker", lists.attackers),
      targets: new Names("a target", lists.targets),
      situations: new Names("a situation", [
        ...this.values.keys(),
        ...lists.situations.map(({ name }) => name),
      ]),
    };
  }

  get isComplete(): boolean {
    return AXES.every((axis) => this.complete[axis]);
  }

  /** The name that is meant; `undefined`, with a problem noted, if there is none. */
  find(axis: Axis, { value, path }: Located, names = this.names[axis]): string | undefined {
    if (!this.complete[axis] && names.fits(String(value)).length === 0) return undefined;
    return this.log.attempt(path, () => names.read(value));
  }

  /** The names in results that a name stands for: more than one for a situation that is swept. */
  expand(axis: Axis, name: string): readonly string[] {
    return (axis === "situations" && this.values.get(name)) || [name];
  }

  findAll(axis: Axis, items: readonly Located[]): string[] {
    const names = items.flatMap((item) => this.find(axis, item) ?? []);
    return [...new Set(names.flatMap((name) => this.expand(axis, name)))];
  }
}
