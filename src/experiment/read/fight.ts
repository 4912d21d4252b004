import { isMap } from "../../fields/data.js";
import { Names, quoted } from "../../fields/names.js";
import { section } from "../../fields/section.js";
import type { Experiment, Situation } from "../model/experiment.js";
import { itemsOf, type Located } from "../source/entries.js";
import { parseFields } from "../source/parsed-fields.js";
import type { ProblemLog } from "../source/problem-log.js";
import type { AxisNames } from "./matchups/axis-names.js";

export const FIGHT_FIELDS = {
  situations: section("a list of situations", "The situation of each round; the last repeats.", ["a"]),
  b: section("a list of situations", "The same for side B's attacks, where they differ."),
};

/** `situations` holds each one both with and without a sweep of a profile, so that a fight need not name a value. */
export function readFight(
  log: ProblemLog,
  axes: AxisNames,
  situations: readonly Situation[],
  at: Located | undefined,
): Experiment["fight"] {
  if (!at || at.value === null) return null;
  const byName = new Map(situations.map((situation) => [situation.name, situation]));
  const names = new Names("a situation", [...byName.keys(), ...axes.names.situations.all]);
  const rounds = (list: Located | undefined): Situation[] =>
    itemsOf(list).flatMap((item) => {
      const name = axes.find("situations", item, names);
      if (name === undefined) return [];
      const values = quoted(axes.expand("situations", name));
      return byName.get(name) ?? log.refuse(item.path, `"${name}" is swept; name one of ${values}.`) ?? [];
    });
  const parsed = isMap(at.value) ? parseFields(log, FIGHT_FIELDS, at) : undefined;
  const listA = parsed ? parsed.at("situations") : at;
  if (itemsOf(listA).length === 0 && !parsed?.doubts("situations")) {
    log.refuse(at.path, 'a fight needs "situations": a list with the situation of each round.');
  }
  const [a, b] = [rounds(listA), rounds(parsed?.at("b"))];
  return { a, b: b.length > 0 ? b : a };
}
