import type { Kind } from "../../fields/field.js";

/** One flag. Its name comes from its key: `allowCode` is `--allow-code`. */
export interface Flag<T = unknown> {
  /** Leave it out for a switch that has only a `--no-` form. */
  readonly help?: string;
  /** Gives a switch a `--no-` form, which sets it to `false`. */
  readonly helpForNo?: string;
  /** What help calls its value, such as `n`. A switch has none. */
  readonly value?: string;
  /** The value may be left out, and the flag is then `true`. */
  readonly valueIsOptional?: boolean;
  /** Reads the value as the same kind of value is read in a file. With no kind, it is text. */
  readonly kind?: Pick<Kind<T>, "read" | "write">;
  /** For a flag that may be repeated: adds one more value to the earlier ones. */
  collect?(typed: string, earlier: T | undefined): T;
  /** The command that a report shows repeats every flag that was given, unless it is marked with this. */
  readonly changesNoFigure?: boolean;
}

/** A declaration for every one of `F`'s keys, in the order in which help lists them. */
export type Flags<F> = { readonly [Key in keyof F]-?: Flag<NonNullable<F[Key]>> };

/** Notes that a file is about to be read, for `--watch`. The file need not exist. */
export type OnFile = (path: string) => void;

/** An action gets only the flags that were typed. */
export type Given<F> = F & { readonly onFile?: OnFile };

/**
 * One command of `pointsmith`, to be listed in program.ts. Help loads every command's file, so a file imports its
 * work only when it runs. A command that writes a report is made by `analysisCommand`, in pipeline.ts.
 */
export interface Command<Args extends readonly unknown[], F> {
  readonly name: string;
  readonly description: string;
  /** Help for each argument, by its usage: `<file>` is needed, `[file]` is optional, and `<file...>` is a list. */
  readonly args: Readonly<Record<string, string>>;
  readonly flags: Flags<F>;
  /** Takes a word such as `-2d6` for an argument, and not for an unknown flag. */
  readonly argsMayBeNegative?: boolean;
  /** Throws an `InputError` if the arguments do not go together. */
  checkArgs?(args: Args): void;
  /** If the command has a `watch` flag and it is given, this is called again after each save. */
  action(args: Args, flags: Given<F>): Promise<void>;
}
