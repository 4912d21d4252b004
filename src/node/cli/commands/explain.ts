import { InputError } from "../../../common/errors.js";
import { matchupOf } from "../../../experiment/model/matchups.js";
import { Refusal } from "../../../fields/field.js";
import { Names } from "../../../fields/names.js";
import type { Command } from "../command.js";
import { COMMON_FLAGS, type CommonFlags, JSON_FLAG } from "../flags.js";
import { load } from "../pipeline.js";
import { printJson, printNote, warn } from "../terminal/output.js";

type Role = "attacker" | "target" | "situation";
type ExplainFlags = Pick<CommonFlags, "seed" | "json" | "allowCode"> & { readonly [R in Role]?: string };

/** The one that its flag names, or else the first. */
function pick<T extends { readonly name: string }>(items: readonly T[], role: Role, flags: ExplainFlags): T {
  const typed = flags[role];
  const names = new Names(
    `one of the file's ${role}s`,
    items.map(({ name }) => name),
  );
  try {
    const wanted = typed === undefined ? names.all[0] : names.read(typed);
    if (typed === undefined && items.length > 1)
      printNote(`This is the first of ${items.length} ${role}s; --${role} picks another.`);
    return items.find(({ name }) => name === wanted) as T;
  } catch (error) {
    throw error instanceof Refusal ? new InputError([{ field: `--${role}`, message: error.message }]) : error;
  }
}

async function explain([file]: [string], flags: ExplainFlags): Promise<void> {
  const { explainMatchup } = await import("../../../analysis/explain/explain.js");
  const experiment = await load(file, flags);
  warn(experiment.warnings);
  const matchup = matchupOf(
    experiment,
    pick(experiment.attackers, "attacker", flags),
    pick(experiment.targets, "target", flags),
    pick(experiment.situations, "situation", flags),
  );
  const explanation = await explainMatchup(matchup, experiment);
  if (flags.json) printJson(explanation);
  else (await import("../summaries/explain.js")).printExplanation(explanation, experiment.system);
}

export const EXPLAIN: Command<[file: string], ExplainFlags> = {
  name: "explain",
  description: "show how one matchup's numbers come about, and tell one trial die by die",
  args: { "<file>": "an experiment" },
  flags: {
    attacker: { value: "name", help: "by default, the first" },
    target: { value: "name", help: "by default, the first" },
    situation: { value: "name", help: "by default, the first" },
    seed: { ...COMMON_FLAGS.seed, help: "another seed tells another trial" },
    allowCode: COMMON_FLAGS.allowCode,
    json: JSON_FLAG,
  },
  action: explain,
};
