import { flatten, isWeapon, type Selection } from "../selection.js";
import { likeness, mentions } from "./prose.js";
import { isWoundTrack, type StatLine, statLinesIn } from "./stat-lines.js";

/** Models of one kind, with everything that is chosen for them. */
export interface ModelGroup {
  readonly selection: Selection;
  readonly line: StatLine;
  /** Its other stat lines, such as a transformed one. */
  readonly otherLines: readonly StatLine[];
  /** Its own selection, and those of its wargear. */
  readonly selections: Selection[];
}

const nearest = (lines: readonly StatLine[], name: string): StatLine | undefined =>
  lines.toSorted((a, b) => likeness(b.name, name) - likeness(a.name, name))[0];

const isArmed = ({ profiles }: Selection) => profiles.some(isWeapon);

/**
 * Finds a unit's models, and what belongs to the unit as a whole. Files differ in where they keep a stat line:
 * on the model, on its unit, on another model, or on an upgrade. Some also type a model as an upgrade.
 */
export function modelsOf(unit: Selection): { models: ModelGroup[]; common: Selection[] } {
  const everything = flatten(unit);
  const tracks = everything.flatMap(({ profiles }) => profiles.filter(isWoundTrack));
  const linesBySelection = new Map(everything.map((each) => [each, statLinesIn(each.profiles, tracks)]));
  const linesOf = (selection: Selection) => linesBySelection.get(selection) ?? [];
  const everyLine = everything.flatMap(linesOf);
  const models: ModelGroup[] = [];
  const common: Selection[] = [];

  /** An upgrade that only holds, or replaces, its bearer's stat line. */
  const holdsStatLine = (child: Selection, bearer: Selection, known: readonly StatLine[]) =>
    child.type === "upgrade" &&
    linesOf(child).some(({ name }) => known.length === 0 || mentions(name, bearer.name));

  function isModel(
    selection: Selection,
    above: readonly StatLine[],
    bearer: ModelGroup | undefined,
  ): boolean {
    const own = linesOf(selection);
    const below = selection.children.filter((child) => flatten(child).some(({ type }) => type === "model"));
    if (below.length > 0) {
      // It is one of its own models only if it has a stat line that none of them takes.
      const others = below.flatMap(flatten).filter(({ type }) => type === "model");
      const taken = others.map((model) => nearest(linesOf(model), model.name) ?? nearest(own, model.name));
      const isFree = (line: StatLine) => taken.every((each) => each?.name !== line.name);
      const fights =
        isArmed(selection) || selection.children.some((child) => !below.includes(child) && isArmed(child));
      return own.some(
        (line) =>
          isFree(line) && (selection.type === "model" || (fights && mentions(selection.name, line.name))),
      );
    }
    if (selection.type === "model") return true;
    if (own.length > 0)
      return !selection.children.some((child) => isModel(child, [...own, ...above], undefined));
    const isNamedAsModel = above.some(({ name }) => mentions(selection.name, name));
    return (
      !bearer &&
      isNamedAsModel &&
      (selection.children.some(isArmed) || above.some(({ name }) => likeness(name, selection.name) === 1))
    );
  }

  function visit(
    selection: Selection,
    above: readonly StatLine[],
    bearer: ModelGroup | undefined,
    isStatLineHolder = false,
  ): void {
    const known = [...linesOf(selection), ...above];
    let holder = bearer;
    let statLineHolders: Selection[] = [];
    if (!isStatLineHolder && isModel(selection, above, bearer)) {
      statLineHolders = selection.children.filter((child) => holdsStatLine(child, selection, known));
      const own = [...statLineHolders.flatMap(linesOf), ...linesOf(selection)];
      const sameName = () =>
        [...above, ...everyLine].find(({ name }) => likeness(name, selection.name) === 1);
      const line =
        nearest(own, selection.name) ??
        sameName() ??
        nearest(above.length > 0 ? above : everyLine, selection.name);
      if (line) {
        const otherLines = selection.type === "model" ? own.filter(({ name }) => name !== line.name) : [];
        holder = { selection, line, otherLines, selections: [] };
        models.push(holder);
      }
    }
    (holder?.selections ?? common).push(selection);
    for (const child of selection.children) visit(child, known, holder, statLineHolders.includes(child));
  }

  visit(unit, [], undefined);
  return { models, common };
}
