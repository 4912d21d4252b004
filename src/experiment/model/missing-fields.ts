import type { Problem } from "../../common/errors.js";
import type { MissingField } from "./engage.js";
import type { Experiment } from "./experiment.js";

/** A matchup reads fields that its profiles lack. */
export class MissingFields extends Error {
  override readonly name = "MissingFields";

  constructor(readonly missing: readonly MissingField[]) {
    super(missing.map(({ name, field }) => `${name} has no ${field}`).join("; "));
  }
}

/** Fields that matchups read and profiles lack, each once, as problems at their profiles' places. */
export function missingProblems(
  { system, locate }: Pick<Experiment, "system" | "locate">,
  missing: readonly MissingField[],
): Problem[] {
  const distinct = new Map(
    missing.map((lack) => [JSON.stringify([lack.kind, lack.name, lack.field, lack.cause]), lack]),
  );
  return [...distinct.values()].map(({ kind, name, field, cause }) => {
    if (kind === "effect")
      return { ...locate(["effects", name, field]), message: `the condition cannot be judged: ${cause}` };
    const expected = system[kind][field]?.kind.expected ?? "a value";
    return {
      ...locate([`${kind}s`, name]),
      message: `"${field}" is missing, and a matchup needs it: expected ${expected}.`,
    };
  });
}
