import { isMap } from "../../../fields/data.js";
import { fieldNamed, type Path, writeProfile } from "../../../fields/field.js";
import { canonical } from "../../../fields/spelling.js";
import type { System } from "../../../systems/system.js";
import { COST_FUNCTIONS, type CostFormula, nameOfField } from "../../model/cost/formula.js";
import { type Located, withoutEmpty } from "../../source/entries.js";
import type { ProblemLog } from "../../source/problem-log.js";
import { CostChecker, isOfWeapon } from "./check.js";
import { COST_FORMULA_FIELDS, type CostSections, readCostSections } from "./fields.js";

const ONE_WORD = /^[\p{L}_][\p{L}\p{N}_ -]*$/u;

function checkNames(log: ProblemLog, sections: CostSections, pathTo: (key: string) => Path): void {
  for (const key of ["where", "tables"] as const) {
    const seen = new Map<string, string>();
    for (const name of sections[key].keys()) {
      const [path, earlier] = [[...pathTo(key), name], seen.get(canonical(name))];
      if (earlier !== undefined)
        log.refuse(path, `"${name}" and "${earlier}" are the same name; rename one.`);
      else if (key === "tables" && COST_FUNCTIONS.includes(canonical(name)))
        log.refuse(path, "a function has that name.");
      else if (!ONE_WORD.test(name))
        log.refuse(path, "a name that formulas use is a word, such as firepower.");
      seen.set(canonical(name), name);
    }
  }
}

/** `undefined` if the file has none, or once its problems are noted. `effects` are the names of the file's. */
export function readCostFormula(
  log: ProblemLog,
  system: System,
  effects: Iterable<string>,
  at: Located | undefined,
): CostFormula | undefined {
  if (!at || at.value === null) return undefined;
  const before = log.count;
  const sections = log.attempt(at.path, () => readCostSections(at.value));
  if (!sections) return undefined;
  const keys = isMap(at.value) ? [...at.value.keys()] : [];
  const typed = (name: string): Path => keys.filter((key) => fieldNamed(COST_FORMULA_FIELDS, key) === name);
  const pathTo = (name: string): Path => [...at.path, ...typed(name)];
  const { points: formula } = sections;
  if (!formula) return log.refuse(at.path, 'it needs "points": the formula of a unit\'s price.');
  checkNames(log, sections, pathTo);

  const checker = new CostChecker(system, [...effects], sections);
  const points = log.attempt(at.path, () => checker.points(formula, typed("points")));
  const used = new Set(checker.named.keys());
  for (const name of sections.where.keys()) log.attempt(at.path, () => checker.name(name));
  if (!points || log.count > before) return undefined;
  for (const name of sections.where.keys()) {
    if (!used.has(name)) log.warn([...pathTo("where"), name], `the price does not use "${name}".`);
  }
  for (const name of sections.tables.keys()) {
    if (!checker.called.has(canonical(name)))
      log.warn([...pathTo("tables"), name], "no formula looks it up.");
  }
  const defaults = [...sections.defaults].flatMap(([name, value]) => {
    const field = log.attempt([...pathTo("defaults"), name], () => checker.field(name));
    return field ? [[nameOfField(field), value] as const] : [];
  });
  const validFor = [...sections.validFor].flatMap(([name, [low, high]]) => {
    const term = log.attempt([...pathTo("validFor"), name], () => checker.name(name));
    return term ? [{ name, term, isOfWeapon: isOfWeapon(term), low, high }] : [];
  });
  if (log.count > before) return undefined;
  const data = withoutEmpty(writeProfile(COST_FORMULA_FIELDS, sections));
  return { points, where: checker.named, defaults: new Map(defaults), validFor, data };
}
