import type { Command } from "commander";
import { InputError } from "../../common/errors.js";
import { matchupOf } from "../../experiment/model/matchups.js";
import { SETTING_FIELDS } from "../../experiment/read/fields.js";
import { Refusal } from "../../fields/field.js";
import { Names } from "../../fields/names.js";
import { ALLOW_CODE, type CommonFlags, parseAs } from "./options.js";
import { sayJson, tell, warn } from "./terminal.js";

type Role = "attacker" | "target" | "situation";
type Flags = Pick<CommonFlags, "seed" | "json" | "allowCode"> & { readonly [R in Role]?: string };

/** The one that its flag names, or else the first. */
function pick<T extends { readonly name: string }>(items: readonly T[], role: Role, flags: Flags): T {
  const typed = flags[role];
  const names = new Names(
    `one of the file's ${role}s`,
    items.map(({ name }) => name),
  );
  try {
    const wanted = typed === undefined ? names.all[0] : names.read(typed);
    if (typed === undefined && items.length > 1)
      tell(`This is the first of ${items.length} ${role}s; --${role} picks another.`);
    return items.find(({ name }) => name === wanted) as T;
  } catch (error) {
    throw error instanceof Refusal ? new InputError([{ field: `--${role}`, message: error.message }]) : error;
  }
}

async function explain(file: string, flags: Flags): Promise<void> {
  const { loadExperiment } = await import("../files/load-experiment.js");
  const { explainMatchup } = await import("../../analysis/explain/explain.js");
  const experiment = await loadExperiment(file, flags);
  warn(experiment.warnings);
  const matchup = matchupOf(
    experiment,
    pick(experiment.attackers, "attacker", flags),
    pick(experiment.targets, "target", flags),
    pick(experiment.situations, "situation", flags),
  );
  const explanation = await explainMatchup(matchup, experiment);
  if (flags.json) sayJson(explanation);
  else (await import("./explanation.js")).sayExplanation(explanation, experiment.system);
}

export function addExplain(program: Command): void {
  program
    .command("explain")
    .description("show how one matchup's numbers come about, and tell one trial die by die")
    .argument("<file>", "an experiment")
    .option("--attacker <name>", "by default, the first")
    .option("--target <name>", "by default, the first")
    .option("--situation <name>", "by default, the first")
    .option("--seed <n>", "another seed tells another trial", parseAs(SETTING_FIELDS.seed.kind))
    .option("--allow-code", ALLOW_CODE)
    .option("--json", "print JSON")
    .action(explain);
}
