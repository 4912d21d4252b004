import { type Data, describeData } from "./data.js";
import { mismatch, Refusal } from "./field.js";
import { didYouMean, tidy } from "./spelling.js";

/** A user's name without its case and spacing. */
export const looseName = (name: string): string => tidy(name).toLowerCase().replaceAll(" ", "");

const MOST_LISTED = 12;
/** Each suggestion compares every name, which a large and wholly wrong file would make slow. */
const MOST_SUGGESTIONS = 200;

/** `"A", "B", "C"`, cut short if there are many. */
export function quoted(names: readonly string[]): string {
  const shown = names.slice(0, MOST_LISTED).map(describeData).join(", ");
  return names.length > MOST_LISTED ? `${shown} and ${names.length - MOST_LISTED} more` : shown;
}

export function nameOf(data: Data, noun: string): string {
  if (typeof data === "object") throw mismatch(data, `the name of ${noun}`);
  return String(data);
}

/** Users' own names, which match exactly, or else ignoring case and spacing where only one fits. */
export class Names {
  readonly all: readonly string[];
  private readonly exact: ReadonlySet<string>;
  private readonly loose = new Map<string, string[]>();
  private suggestions = 0;

  /** `noun` has its article: `a weapon`. `advise` may know better than a guess why a name is not here. */
  constructor(
    readonly noun: string,
    names: Iterable<string>,
    private readonly advise?: (typed: string) => string | undefined,
  ) {
    this.exact = new Set(names);
    this.all = [...this.exact];
    for (const name of this.all) {
      const key = looseName(name);
      const alike = this.loose.get(key);
      if (alike) alike.push(name);
      else this.loose.set(key, [name]);
    }
  }

  fits(typed: string): readonly string[] {
    return this.exact.has(typed) ? [typed] : (this.loose.get(looseName(typed)) ?? []);
  }

  /** The name that is meant. Throws a `Refusal` if none or several fit. */
  read(data: Data): string {
    const typed = nameOf(data, this.noun);
    const fits = this.fits(typed);
    if (fits.length > 1)
      throw new Refusal(`"${typed}" could be any of ${quoted(fits)}; write one of them exactly.`);
    if (fits[0] === undefined) throw mismatch(typed, `the name of ${this.noun}`, this.advice(typed));
    return fits[0];
  }

  private advice(typed: string): string {
    if (++this.suggestions > MOST_SUGGESTIONS) return "";
    const known = this.all.length > 0 ? ` The names are: ${quoted(this.all)}.` : " There are none.";
    return this.advise?.(typed) ?? (didYouMean(typed, this.all) || known);
  }
}
