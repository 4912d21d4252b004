import { dataFromJson, type JsonObject } from "../../../fields/data.js";
import type { Path } from "../../../fields/field.js";
import { Names } from "../../../fields/names.js";
import { isBlank } from "../../../fields/spelling.js";
import { chainProblem } from "../../model/chains.js";
import { entriesOf, type Located } from "../../source/entries.js";
import type { ProblemLog } from "../../source/problem-log.js";

/** Profiles that others refer to by name. */
export interface NameLookup {
  readonly names: Names;
  /** The name that is meant; `undefined`, with a problem noted, if there is none. */
  find(at: Located): string | undefined;
}

/** Reads one profile. `like` gives the profile that a `like` field names, or `undefined` if that is wrong. */
type ReadProfile<D> = (at: Located, like: (name: Located) => D | undefined) => D;

export const isAbsent = (at: Located | undefined, { names }: NameLookup): boolean =>
  !at || at.value === null || (isBlank(at.value) && names.fits(String(at.value)).length === 0);

/** An experiment's weapons or its units: the file's own, and behind them the armoury's, read when first used. */
export class ProfileSection<D> implements NameLookup {
  readonly names: Names;
  readonly own: readonly string[];
  /** False if some entries could not be read, so that a name which is not here may still be right. */
  readonly complete: boolean;
  private readonly entries: ReadonlyMap<string, Located>;
  private readonly armoury: Map<string, Located>;
  private readonly armouryNames: Names;
  private readonly drafts = new Map<Located, D>();
  private readonly used = new Set<string>();

  constructor(
    private readonly log: ProblemLog,
    kind: "weapon" | "unit",
    section: { readonly at: Located | undefined; readonly doubtful: boolean },
    armoury: { readonly profiles: JsonObject; readonly open: boolean; readonly path: Path },
    private readonly read: ReadProfile<D>,
  ) {
    const { entries, complete } = entriesOf(log, section.at, kind);
    this.entries = entries;
    this.complete = complete && !section.doubtful;
    this.own = [...entries.keys()];
    const shipped = Object.entries(armoury.profiles);
    this.armoury = new Map(
      (armoury.open ? shipped : []).map(([name, json]) => [
        name,
        { value: dataFromJson(json), path: [...armoury.path, name] },
      ]),
    );
    this.armouryNames = new Names(`a ${kind}`, Object.keys(armoury.profiles));
    const hidden = new Set(this.own.flatMap((name) => this.armouryNames.fits(name)));
    const visible = [...this.armoury.keys()].filter((name) => !hidden.has(name));
    this.names = new Names(`a ${kind}`, [...this.own, ...visible], (typed) =>
      this.armouryNames.fits(typed).length > 0
        ? ` It is in the game's armoury: add "armoury: true".`
        : undefined,
    );
  }

  /** The file's own names, and those of the armoury's entries that have been asked for. */
  get inUse(): string[] {
    return this.names.all.filter((name) => this.entries.has(name) || this.used.has(name));
  }

  find({ value, path }: Located): string | undefined {
    if (!this.complete && this.names.fits(String(value)).length === 0) return undefined;
    return this.log.attempt(path, () => this.names.read(value));
  }

  /** The profile of one of `names`. */
  get(name: string): D {
    this.used.add(name);
    return this.draft(name, this.entries.has(name), []);
  }

  private draft(name: string, isOwn: boolean, chain: readonly string[]): D {
    const entry = (isOwn ? this.entries : this.armoury).get(name);
    if (!entry) throw new RangeError(`There is no profile named "${name}".`);
    const draft = this.drafts.get(entry) ?? this.read(entry, (like) => this.base(like, name, isOwn, chain));
    this.drafts.set(entry, draft);
    return draft;
  }

  private base(like: Located, name: string, isOwn: boolean, chain: readonly string[]): D | undefined {
    const found = isOwn ? this.find(like) : name;
    if (found === undefined) return undefined;
    // The armoury's entries start only from each other, and an entry may start from the one that it replaces.
    const [shipped = ""] = this.armouryNames.fits(String(like.value));
    if ((found === name || !this.entries.has(found)) && this.armoury.has(shipped)) {
      return this.draft(shipped, false, []);
    }
    const problem = chainProblem([...chain, name], found, "like");
    if (!problem) return this.draft(found, true, [...chain, name]);
    const advice =
      found === name && shipped ? ` To start from the armoury's entry, add "armoury: true".` : "";
    return this.log.refuse(like.path, problem + advice);
  }
}
