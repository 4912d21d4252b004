import { InputError } from "../../../common/errors.js";
import { matchupIndex } from "../../../experiment/model/matchups.js";
import { Refusal } from "../../../fields/field.js";
import { Names } from "../../../fields/names.js";
import type { Command } from "../command.js";
import { COMMON_FLAGS, type CommonFlags, JSON_FLAG } from "../flags.js";
import { load } from "../pipeline.js";
import { printJson, printNote, warn } from "../terminal/output.js";

type Role = "attacker" | "target" | "situation";
type ExplainFlags = Pick<CommonFlags, "seed" | "json" | "allowCode"> & { readonly [R in Role]?: string };

/** The place of the one that its flag names, or else of the first. */
function pick(items: readonly { readonly name: string }[], role: Role, flags: ExplainFlags): number {
  const typed = flags[role];
  const names = new Names(
    `one of the file's ${role}s`,
    items.map(({ name }) => name),
  );
  try {
    const wanted = typed === undefined ? names.all[0] : names.read(typed);
    if (typed === undefined && items.length > 1)
      printNote(`This is the first of ${items.length} ${role}s; --${role} picks another.`);
    return items.findIndex(({ name }) => name === wanted);
  } catch (error) {
    throw error instanceof Refusal ? new InputError([{ field: `--${role}`, message: error.message }]) : error;
  }
}

async function explain([file]: [string], flags: ExplainFlags): Promise<void> {
  const { EXPLAIN_JOB } = await import("../../../analysis/explain/jobs.js");
  const { withScheduler } = await import("../../workers/schedule.js");
  const experiment = await load(file, flags);
  warn(experiment.warnings);
  const index = matchupIndex(
    experiment,
    pick(experiment.attackers, "attacker", flags),
    pick(experiment.targets, "target", flags),
    pick(experiment.situations, "situation", flags),
  );
  const explanation = await withScheduler({}, (scheduler) => scheduler.run(EXPLAIN_JOB, experiment, index));
  if (flags.json) printJson(explanation);
  else (await import("../summaries/explain.js")).printExplanation(explanation, experiment);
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
