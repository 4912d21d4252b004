import { InputError } from "../../../common/errors.js";
import { LIMITS } from "../../../common/limits.js";
import type { CatalogueFiles } from "../files/linked-files.js";
import { listed, nameOf, type XmlElement } from "../files/xml.js";

/** An element with any link followed. A link to a shared "Rifle" has the rifle as its `target`. */
export interface Entry {
  readonly target: XmlElement;
  /** The target, and then the link, which adds to it and overrides it. */
  readonly layers: readonly XmlElement[];
  readonly ids: readonly string[];
}

export const ENTRY_LISTS = ["selectionEntries", "selectionEntryGroups", "entryLinks"];
export const INFO_LISTS = ["profiles", "rules", "infoGroups", "infoLinks"];

/** These lists are most of a file and no link leads into them, so they are not indexed. */
const NEVER_TARGETS = new Set(["modifiers", "modifierGroups", "constraints", "costs", "characteristics"]);

export const isGroup = ({ target }: Entry): boolean => target.tag === "selectionEntryGroup";

/** The items of one of an entry's lists, the target's before the link's. */
export const listedInLayers = ({ layers }: Entry, list: string): XmlElement[] =>
  ([] as XmlElement[]).concat(...layers.map((layer) => listed(layer, list)));

/** Follows links by id across a catalogue's files, and refuses those that loop or multiply without end. */
export class Links {
  /** The links that lead nowhere. */
  readonly broken = new Set<XmlElement>();
  private readonly byId = new Map<string | undefined, XmlElement>();
  private readonly targets = new Set<string | undefined>();
  private readonly entries = new Map<XmlElement, Entry>();
  private readonly file: string;
  private steps = 0;

  constructor({ catalogue, libraries, gameSystem }: CatalogueFiles) {
    this.file = catalogue.file;
    for (const { root } of [catalogue, ...libraries, ...(gameSystem ? [gameSystem] : [])]) this.index(root);
  }

  private index(element: XmlElement): void {
    const { id, targetId } = element.attributes;
    if (id !== undefined && !this.byId.has(id)) this.byId.set(id, element);
    if (targetId !== undefined) this.targets.add(targetId);
    for (const child of element.children) if (!NEVER_TARGETS.has(child.tag)) this.index(child);
  }

  find(id: string | undefined): XmlElement | undefined {
    return this.byId.get(id);
  }

  isLinked({ attributes: { id } }: XmlElement): boolean {
    return this.targets.has(id);
  }

  /** Counts work against the limit, since a few links can stand for more entries than any machine can hold. */
  countSteps(steps = 1): void {
    this.steps += steps;
    if (this.steps <= LIMITS.linkSteps) return;
    const message = `its links multiply too far. The limit is ${LIMITS.linkSteps} steps to follow them.`;
    throw new InputError([{ file: this.file, message }]);
  }

  /**
   * The path with one more element at its end. Throws an `InputError` if that makes a cycle, or is too deep.
   */
  descend(path: readonly XmlElement[], element: XmlElement): XmlElement[] {
    this.countSteps(path.length);
    const isCycle = path.includes(element);
    if (!isCycle && path.length < LIMITS.nesting) return [...path, element];
    const cycle = [...path.slice(path.indexOf(element)), element].map((each) => `"${nameOf(each)}"`);
    const message = isCycle
      ? `its links form a cycle: ${cycle.join(" > ")}. The limit on link cycles is 0.`
      : `its links are nested too deeply at "${nameOf(element)}". The limit on nesting is ${LIMITS.nesting}.`;
    throw new InputError([{ file: this.file, message }]);
  }

  entryOf(element: XmlElement): Entry | undefined {
    const known = this.entries.get(element);
    if (known) return known;
    let layers = [element];
    let target = element;
    while (target.tag.endsWith("Link")) {
      const next = this.find(target.attributes.targetId);
      if (!next) {
        this.broken.add(element);
        return undefined;
      }
      layers = this.descend(layers, next);
      target = next;
    }
    const entry = {
      target,
      layers: layers.reverse(),
      ids: layers.flatMap(({ attributes }) => attributes.id ?? []),
    };
    this.entries.set(element, entry);
    return entry;
  }

  /** What the named lists of an entry hold, with links followed. */
  within(entry: Entry, lists: readonly string[]): Entry[] {
    const found: Entry[] = [];
    for (const layer of entry.layers) {
      for (const list of lists) {
        for (const element of listed(layer, list)) {
          const inner = this.entryOf(element);
          if (inner) found.push(inner);
        }
      }
    }
    this.countSteps(1 + found.length);
    return found;
  }
}
