import type { Explanation, WeaponExplanation } from "../../../analysis/explain/explain.js";
import type { Beat, Scene } from "../../../analysis/explain/story.js";
import { formatChance, formatEstimate } from "../../../common/numbers.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import { assumedSituation } from "../../../report/assumed-situation.js";
import type { System } from "../../../systems/system.js";
import { printLine } from "../terminal/output.js";
import { printTable } from "../terminal/table.js";

function weaponHeading({ unit, weapon, copies }: WeaponExplanation, attacker: string): string {
  if (unit === null) return attacker;
  return `${copies} × ${weapon ?? "no weapon"} (${unit})`;
}

/** A scene's beats in words, a line for each attack. A new one begins where the first roll or count comes round again. */
function linesOf(beats: readonly Beat[], { stages }: System): string[] {
  const [firstStage] = Object.keys(stages);
  const lines: string[][] = [[]];
  let last: Beat | undefined;
  for (const beat of beats) {
    const line = lines.at(-1) as string[];
    if (beat.kind === "count" && beat.stage === firstStage) {
      if (line.length > 0) lines.push([]);
    } else if (beat.kind === "count") {
      line.push(`[${stages[beat.stage]?.label ?? beat.stage} +${beat.amount}]`);
    } else if (beat.kind === "event") {
      line.push(`[event: ${beat.event}]`);
    } else if (last?.kind === "roll" && last.purpose === beat.purpose && last.sides === beat.sides) {
      line.push(`${line.pop()}, ${beat.face}`);
    } else {
      line.push(`D${beat.sides}${beat.purpose ? ` ${beat.purpose}` : ""}: ${beat.face}`);
    }
    last = beat;
  }
  return lines.filter((line) => line.length > 0).map((line) => line.join("  "));
}

function printTrial(trial: readonly Scene[], system: System): void {
  const manyRounds = trial.some(({ round }) => round > 1);
  let before = { round: 0, damage: 0 };
  for (const scene of trial) {
    if (manyRounds && scene.round !== before.round) printLine(`  Round ${scene.round}`);
    printLine(`  ${scene.name ?? "Then"}`);
    for (const line of linesOf(scene.beats, system)) printLine(`    ${line}`);
    if (scene.damage !== before.damage)
      printLine(`    so far: ${scene.damage} damage, ${scene.kills} killed`);
    before = scene;
  }
  printLine(`  In all: ${trial.at(-1)?.damage ?? 0} damage, ${trial.at(-1)?.kills ?? 0} killed.`);
}

export function printExplanation(explanation: Explanation, experiment: Experiment): void {
  const { attacker, target, situation, weapons, funnel, result } = explanation;
  const assumptions = [...assumedSituation(experiment), ...explanation.assumptions];
  printLine(`${attacker} against ${target} (${situation})`);
  for (const weapon of weapons) {
    printLine(`\n${weaponHeading(weapon, attacker)}`);
    for (const line of weapon.needs) printLine(`  ${line}`);
  }
  if (result.notes.length > 0) printLine(`\n${result.notes.join("\n")}`);
  printLine();
  printTable(
    [{ title: "On average" }, { title: explanation.funnelIsExact ? "exact" : "sampled", figures: true }],
    [
      ...funnel.map(({ label, mean }) => [`  ${label}`, formatEstimate(mean)]),
      ["  models killed", formatEstimate(result.kills)],
      ...Object.entries(result.events)
        .filter(([, { mean }]) => mean > 0)
        .map(([event, chance]) => [`  chance of ${event}`, formatChance(chance)]),
    ],
  );
  printLine(`\nOne trial, die by die (seed ${explanation.seed})`);
  printTrial(explanation.trial, experiment.system);
  if (assumptions.length > 0) printLine(`\nAssumed\n${assumptions.map((text) => `  ${text}`).join("\n")}`);
}
