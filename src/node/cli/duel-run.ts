import { join } from "node:path";
import { fightDuel, fightTournament } from "../../analysis/duel/duel.js";
import type { DuelResults, TournamentResults } from "../../analysis/duel/results.js";
import { type DuelSchedule, scheduleDuel, scheduleTournament } from "../../analysis/duel/schedule.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import type { Report } from "../../report/write-report.js";
import { prominentAmong } from "../../systems/assumptions.js";
import { loadExperiment } from "../files/load-experiment.js";
import { withScheduler } from "../workers/schedule.js";
import type { DuelFlags } from "./duel.js";
import { reportFolder } from "./options.js";
import { withProgress } from "./progress.js";
import { say, sayJson, warn } from "./terminal.js";

const MOST_WARNINGS = 10;

async function reportOf(
  experiment: Experiment,
  schedule: DuelSchedule,
  results: DuelResults | TournamentResults,
  flags: DuelFlags,
): Promise<Report> {
  const { basisOf, fileNameOf, settingFlags } = await import("../../report/page/basis.js");
  const { howFought } = await import("../../report/duel/wording.js");
  const duels = "duels" in results ? results.duels : [results];
  const names = "duels" in results ? [] : [results.a, results.b];
  const terms = (["situation", "first", "rounds", "budget"] as const).flatMap((flag) =>
    flags[flag] === undefined ? [] : [`--${flag}`, `${flags[flag]}`],
  );
  const settings = settingFlags({ ...experiment, trials: flags.trials ?? schedule.trials });
  if (flags.allowCode) settings.push("--allow-code");
  const basis = basisOf(experiment, {
    assumptions: results.assumptions,
    forces: schedule.units,
    command: names.some((name) => name.startsWith("-"))
      ? ["duel", ...terms, ...settings, "--", fileNameOf(experiment), ...names]
      : ["duel", fileNameOf(experiment), ...names, ...terms, ...settings],
    method:
      "The sides take turns to attack with their survivors until one is wiped out. No one moves, flees or " +
      `picks a better target. Engine: ${howFought(results, duels)}.`,
  });
  return "duels" in results
    ? (await import("../../report/duel/tournament-report.js")).tournamentReport(
        results,
        basis,
        schedule.warnings,
      )
    : (await import("../../report/duel/duel-report.js")).duelReport(results, basis, schedule.warnings);
}

async function show(
  results: DuelResults | TournamentResults,
  schedule: DuelSchedule,
  { system }: Experiment,
): Promise<void> {
  const { sayDuel, sayTournament } = await import("./duel-summary.js");
  if ("duels" in results) sayTournament(results);
  else sayDuel(results, schedule.warnings);
  for (const text of prominentAmong(results.assumptions, system)) say(text);
}

export async function runDuel(
  file: string,
  names: readonly [string, string] | undefined,
  flags: DuelFlags,
): Promise<void> {
  const { png, json } = flags;
  const experiment = await loadExperiment(file, { ...flags, units: names });
  const schedule = names ? scheduleDuel(experiment, ...names, flags) : scheduleTournament(experiment, flags);
  if (flags.precision !== undefined) warn(["--precision has no effect on duels; use --trials."]);
  const warnings = [...schedule.notes, ...schedule.warnings];
  warn([...experiment.warnings, ...warnings.slice(0, MOST_WARNINGS)], file);
  if (warnings.length > MOST_WARNINGS)
    warn([`${warnings.length - MOST_WARNINGS} more are among the results' notes.`], file);
  const path = reportFolder(file, flags, "-duel");
  const folder =
    path === undefined
      ? undefined
      : await (await import("../report-folder/report-folder.js")).ReportFolder.open(path);
  const fight = () =>
    withProgress<DuelResults | TournamentResults>(experiment.title, (onProgress) =>
      withScheduler<DuelResults | TournamentResults>({ workers: flags.workers, onProgress }, (scheduler) =>
        (names ? fightDuel : fightTournament)(experiment, schedule, scheduler, flags),
      ),
    );
  const results = await (folder ? folder.orAbandon(fight) : fight());
  if (json) sayJson(results);
  else await show(results, schedule, experiment);
  if (!folder || path === undefined) return;
  const { finishReport } = await import("../../report/write-report.js");
  await finishReport(folder, { ...(await reportOf(experiment, schedule, results, flags)), png });
  if (!json) say(`Report: ${join(path, "index.html")}`);
}
