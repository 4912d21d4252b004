import { InputError } from "../common/errors.js";
import { type Kind, Refusal } from "../fields/field.js";

/** Reads what the user typed for an argument, and refuses it as bad input that names the argument. */
export function readArgument<T>(field: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? new InputError([{ field, message: error.message }]) : error;
  }
}

export const readOptional = <T>(
  field: string,
  kind: Kind<T>,
  value: string | number | undefined,
): T | undefined => (value === undefined ? undefined : readArgument(field, () => kind.read(value)));
