import { boundsOf, offer } from "./choices.js";
import type { Choice } from "./conditions.js";
import { type Entry, isGroup, type Links, OPTION_LISTS } from "./links.js";
import { changed, changesTo, isHidden, priceOf } from "./modifiers.js";

/** Limits may hang on what else is chosen, so a unit is gone over until nothing changes. */
const PASSES = 8;

/** After this pass nothing is taken away, or an entry that hides itself once chosen would come and go. */
const LAST_FREE_PASS = 3;

/** An entry or group under a chosen entry, with its present limits. */
interface Option {
  readonly choice: Choice;
  /** What a group holds. */
  members: Option[] | undefined;
  max: number;
}

const sum = <T>(items: readonly T[], value: (item: T) => number) =>
  items.reduce((total, item) => total + value(item), 0);

const taken = ({ choice, members }: Option): number => (members ? sum(members, taken) : choice.number);

const leaves = (option: Option): Choice[] => option.members?.flatMap(leaves) ?? [option.choice];

const room = (option: Option): number =>
  Math.max(0, Math.min(option.max - taken(option), option.members ? sum(option.members, room) : Infinity));

/** Builds units at their smallest legal size, with their default wargear. */
class Muster {
  private readonly options = new Map<Choice, Option[]>();
  private pass = 0;

  constructor(
    private readonly links: Links,
    private readonly showsModels: boolean,
  ) {}

  private optionsOf(holder: Choice, parent: Choice, groups: readonly Entry[]): Option[] {
    return this.links.within(holder.entry, OPTION_LISTS).map((entry) => {
      const choice = offer(entry, parent, groups, this.links);
      return { choice, members: isGroup(entry) ? [] : undefined, max: 0 };
    });
  }

  /** Gives an entry or group the least that it must have. */
  private meet(option: Option, parent: Choice): void {
    const { choice, members } = option;
    const hidden =
      !(this.showsModels && choice.labels.has("model")) && isHidden(choice.entry, choice, this.links);
    const { min, max } = hidden ? { min: 0, max: 0 } : boundsOf(choice, this.links);
    option.max = max;
    const isFree = this.pass <= LAST_FREE_PASS;
    if (!members) {
      const wanted = Math.min(max, Math.max(min, this.preferred(choice, "upgrade")));
      this.set(choice, isFree ? wanted : Math.max(wanted, choice.number));
    } else if (max === 0) {
      if (isFree) for (const leaf of leaves(option)) this.set(leaf, 0);
    } else {
      if (members.length === 0)
        option.members = this.optionsOf(choice, parent, [...choice.groups, choice.entry]);
      for (const member of option.members ?? []) this.meet(member, parent);
      this.fill(option, Math.min(min, max) - taken(option));
    }
  }

  /** The amount that New Recruit starts an entry of this type with. */
  private preferred(choice: Choice, type: string): number {
    if (!choice.labels.has(type)) return 0;
    const amount = choice.entry.layers.findLast(({ attributes }) => attributes.defaultAmount)?.attributes
      .defaultAmount;
    return Number(changed(amount ?? "0", changesTo(choice.entry, "defaultAmount", choice, this.links))) || 0;
  }

  private set(choice: Choice, number: number): void {
    const { parent } = choice;
    const isToggled = number > 0 !== choice.number > 0;
    choice.number = number;
    if (!parent || !isToggled) return;
    this.links.spend(parent.children.length);
    parent.children =
      number > 0 ? [...parent.children, choice] : parent.children.filter((each) => each !== choice);
  }

  /** The models and the points that one more of an entry would bring. */
  private trial(choice: Choice): { models: number; points: number } {
    this.set(choice, choice.number + 1);
    this.settle(choice);
    const total = (each: Choice, own: (each: Choice) => number): number =>
      own(each) + sum(each.children, (child) => child.number * total(child, own));
    const models = total(choice, ({ labels }) => (labels.has("model") ? 1 : 0));
    const points = total(choice, (each) => priceOf(each, this.links));
    this.set(choice, choice.number - 1);
    return { models, points };
  }

  /** Lower comes first: the fewest models, then the default, then the cheapest, then the rank and file. */
  private rank(option: Option, defaults: readonly string[]): number[] {
    const isDefault = option.choice.entry.ids.some((id) => defaults.includes(id));
    if (option.members) {
      const [models = 1, notDefault = 1, ...rest] = this.ranked(option, defaults)[0]?.rank ?? [];
      return [models, isDefault ? 0 : notDefault, ...rest];
    }
    const { models, points } = this.trial(option.choice);
    const isPreferred = isDefault || this.preferred(option.choice, "model") > 0;
    return [Math.max(1, models), isPreferred ? 0 : 1, points, models > 0 ? -Math.min(option.max, 1e9) : 0];
  }

  private ranked({ members = [] }: Option, defaults: readonly string[]) {
    const open = members.filter((member) => room(member) > 0);
    const ranks = open.map((member) => ({ member, rank: this.rank(member, defaults) }));
    const compare = (a: number[], b: number[]) =>
      a.map((value, index) => value - (b[index] ?? 0)).find(Boolean) ?? 0;
    return ranks.sort((a, b) => compare(a.rank, b.rank));
  }

  private fill(option: Option, amount: number, inherited: readonly string[] = []): void {
    if (amount <= 0) return;
    if (!option.members) {
      this.set(option.choice, option.choice.number + amount);
      return;
    }
    const { entry } = option.choice;
    const stated = entry.layers.findLast(({ attributes }) => attributes.defaultSelectionEntryId);
    const changes = changesTo(entry, "defaultSelectionEntryId", option.choice, this.links);
    const defaults = [...inherited, changed(stated?.attributes.defaultSelectionEntryId ?? "", changes)];
    let left = amount;
    for (const { member } of this.ranked(option, defaults)) {
      const share = Math.min(left, room(member));
      this.fill(member, share, defaults);
      left -= share;
    }
  }

  private settle(parent: Choice): void {
    const options = this.options.get(parent) ?? this.optionsOf(parent, parent, []);
    this.options.set(parent, options);
    for (const option of options) this.meet(option, parent);
    parent.children = options.flatMap(leaves).filter(({ number }) => number > 0);
    for (const child of parent.children) this.settle(child);
  }

  complete(unit: Choice): void {
    const outline = ({ entry, number, children }: Choice): string =>
      `${entry.ids} ${number} (${children.map(outline)})`;
    for (let before = ""; this.pass < PASSES; this.pass++) {
      this.settle(unit);
      const after = outline(unit);
      if (after === before) return;
      before = after;
    }
  }
}

const hasModels = ({ labels, children }: Choice): boolean => labels.has("model") || children.some(hasModels);

/** One of a root entry, alone in a force. */
export function muster(entry: Entry, emptyForce: Choice, links: Links, showsModels = false): Choice {
  const force: Choice = { ...emptyForce, children: [] };
  const unit = Object.assign(offer(entry, force, [], links), { number: 1 });
  force.children.push(unit);
  new Muster(links, showsModels).complete(unit);
  // A unit that is only for some armies may hide its models from the others.
  const isEmpty = unit.labels.has("unit") && !hasModels(unit);
  return isEmpty && !showsModels ? muster(entry, emptyForce, links, true) : unit;
}
