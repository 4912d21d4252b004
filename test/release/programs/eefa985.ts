// A program written against this release. It is only compiled, and is never edited to follow a change.
import * as pointsmith from "pointsmith";

export type EveryType = [
  pointsmith.Attack<number>,
  pointsmith.Change,
  pointsmith.Check,
  pointsmith.CheckOptions,
  pointsmith.Dice,
  pointsmith.DiceExpression,
  pointsmith.Diff,
  pointsmith.DiffOptions,
  pointsmith.Draw<number>,
  pointsmith.Duel,
  pointsmith.DuelOutcome,
  pointsmith.DuelResults,
  pointsmith.DuelRunOptions,
  pointsmith.Engagement,
  pointsmith.Engine,
  pointsmith.Estimate,
  pointsmith.Experiment,
  pointsmith.FieldStanding,
  pointsmith.Force,
  pointsmith.HouseRule<object>,
  pointsmith.ImportOptions,
  pointsmith.ImportResult,
  pointsmith.LoadOptions,
  pointsmith.MatchupResult,
  pointsmith.Odds,
  pointsmith.Part,
  pointsmith.Place,
  pointsmith.Price,
  pointsmith.PriceOptions,
  pointsmith.Prices,
  pointsmith.Problem,
  pointsmith.Ranks,
  pointsmith.ReadOptions,
  pointsmith.ReportOptions,
  pointsmith.Results,
  pointsmith.RunOptions,
  pointsmith.SavedResults,
  pointsmith.ScoredSide,
  pointsmith.ScoredUnit,
  pointsmith.Settings,
  pointsmith.Skipped,
  pointsmith.Spread,
  pointsmith.Step<number>,
  pointsmith.System,
  pointsmith.TournamentResults,
  pointsmith.Verdict,
  pointsmith.VictoryPoints,
  pointsmith.Weapon,
  pointsmith.WeaponUse,
  pointsmith.Wounds,
];

const { defineSystem, field, kinds, ranksOf, step, totalLost } = pointsmith;

const game = defineSystem({
  id: "coin",
  name: "Coin",
  unit: {
    health: field(kinds.wholeNumber({ min: 1 }), "Hits it can take.", { default: 1, better: "higher" }),
  },
  weapon: { damage: field(kinds.diceExpression, "What a hit does.") },
  attack({ attacker, target, situation, need }) {
    const health: number[] = target.parts.map(({ profile }) => profile.health);
    const ranks = ranksOf(
      target.parts.map(({ models }) => models),
      health,
    );
    const steps = attacker.parts
      .flatMap(({ weapons }) => weapons)
      .map(({ weapon, copies }) => {
        const damage: pointsmith.DiceExpression = need(weapon, "damage");
        return step((lost: number, dice) =>
          dice.roll(2) > copies
            ? lost
            : lost + Math.min(ranks.left(lost), dice.draw(pointsmith.rolled(damage))),
        );
      });
    return {
      health,
      start: totalLost,
      round: () => (situation.phase === "melee" ? [] : steps),
      wounds: (lost: number) => ranks.wounds(lost),
      uses: [],
      notes: [],
      assumptions: [],
    };
  },
});

export const houseRule = pointsmith.extendSystem(pointsmith.wh40k9e, {
  id: "house",
  about: "Nothing changes.",
  steps: (original) => ({ ...original }),
});

const weapon: pointsmith.Weapon = {
  kind: "weapon",
  name: "",
  profile: {},
  unmodelled: [],
  points: 0,
  modes: [],
};
const part: pointsmith.Part = {
  kind: "unit",
  name: "",
  profile: {},
  unmodelled: [],
  models: 1,
  weapons: [{ weapon, copies: 1 }],
  chooseBest: false,
  points: null,
};
export const force: pointsmith.Force = { name: "", parts: [part], points: null };

const work = { workers: 2, signal: new AbortController().signal, onProgress: (share: number) => void share };
const settings: pointsmith.Settings = { engine: "auto", trials: 1, seed: 1, precision: null };
const experiment = await pointsmith.loadExperiment("army.yaml", {
  ...settings,
  allowCode: true,
  onFile: (path) => path.length,
  only: ["attacker=A"],
  units: ["A"],
  checked: true,
  defaultSituations: "mix",
});
export const own: pointsmith.Experiment = pointsmith.readExperiment({}, { system: game });

export const read: unknown[] = [
  experiment.attackers.map(({ parts, eachWeapon }) => [parts.length, eachWeapon?.carrier.name]),
  experiment.targets.map(({ weight }) => weight.toFixed()),
  experiment.situations.map(({ profile, base, sweep, variants }) => [
    profile.distance,
    base,
    sweep[0]?.label,
    variants?.get(force)?.parts,
  ]),
  experiment.units.get("A")?.points,
  experiment.weapons.get("A")?.modes,
  experiment.idle.length,
  experiment.fight?.a.length,
  experiment.locate(["units", 0]).line,
];

const results = await pointsmith.runExperiment(experiment, { ...work, simd: false });
export const means: number[] = results.results.map(
  ({ kills, efficiency }) => kills.mean + (efficiency?.low ?? 0),
);
for await (const row of pointsmith.streamResults(experiment, work)) means.push(row.damage.sd);

export const warnings: readonly string[] = (
  await pointsmith.reportExperiment(experiment, "reports", { ...work, png: true })
).warnings;

const prices = await pointsmith.priceExperiment(experiment, {
  ...work,
  method: "fights",
  budget: 100,
  trials: 1,
  stats: false,
  engine: "exact",
});
export const verdicts: (pointsmith.Verdict | null)[] = prices.prices.map(({ verdict }) => verdict);

const terms = { ...work, situation: "Open", first: "either", rounds: 5, budget: 100, trials: 1 } as const;
means.push((await pointsmith.duel(experiment, "A", "B", terms)).winA.mean);
export const standings: readonly pointsmith.FieldStanding[] = (await pointsmith.tournament(experiment, terms))
  .standings;

const saved = await pointsmith.readResults("reports");
export const changes: readonly pointsmith.Change[] = (
  await pointsmith.diffExperiments(saved, results, { ...work, engine: "dice", prices: false })
).changes;
export const passed: boolean = (await pointsmith.checkExperiment(experiment, { ...work, engine: "exact" }))
  .passed;

const imported = await pointsmith.importFiles(["a.csv"], { system: "wh40k-9e", columns: { S: "strength" } });
export const yaml: string = imported.yaml;
means.push(pointsmith.odds("2d6").mean, imported.counts.units);

export const problemsIn = (error: unknown): readonly pointsmith.Problem[] =>
  error instanceof pointsmith.InputError ? error.problems : new pointsmith.InputError("Unknown").problems;
