import { InputError, type Problem, RuleError } from "../common/errors.js";
import type { MissingField } from "../experiment/model/engage.js";
import { MissingFields } from "../matchup/prepare.js";

/** One of our errors as plain data, since an error loses its class on the way out of a worker. */
export type Failure =
  | { readonly problems: readonly Problem[] }
  | { readonly missing: readonly MissingField[] }
  | { readonly rule: string };

export function failureOf(error: unknown): Failure | undefined {
  if (error instanceof InputError) return { problems: error.problems };
  if (error instanceof MissingFields) return { missing: error.missing };
  return error instanceof RuleError ? { rule: error.message } : undefined;
}

export function errorOf(failure: Failure): Error {
  if ("problems" in failure) return new InputError(failure.problems);
  return "missing" in failure ? new MissingFields(failure.missing) : new RuleError(failure.rule);
}
