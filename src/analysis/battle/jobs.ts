import { sum } from "../../common/statistics.js";
import { entryName } from "../../experiment/model/definitions.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { modelsIn } from "../../systems/unit.js";
import { type Batch, type BattlePlayer, defineBattleJob } from "./batches.js";
import type { BattleEvent } from "./play/events.js";
import { winnerOf } from "./play/outcome.js";
import { objectivesOf, prizeOf } from "./play/table.js";
import type { Replay } from "./results.js";
import { type Pairing, sidesOf } from "./sides.js";
import { type BattleTally, countBattle, noBattles } from "./tally.js";

function setUp(player: BattlePlayer, experiment: Experiment, pairing: Pairing) {
  const sides = sidesOf(experiment);
  const scenario = player.pickScenario();
  const isRandom = pairing.a.kind === "faction" || pairing.b.kind === "faction";
  const budget = isRandom ? sides.budgetOf(pairing, scenario) : 0;
  const a = sides.unitsOf(pairing.a, budget, player.random);
  return { scenario, a, b: sides.unitsOf(pairing.b, budget, player.random) };
}

export interface PairingBatch extends Batch {
  readonly pairing: Pairing;
  readonly battles: number;
}

export const BATTLES_JOB = defineBattleJob<PairingBatch, BattleTally>(
  "battles",
  (player, experiment, { pairing, battles }) => {
    const tally = noBattles();
    for (let played = 0; played < battles; played++) {
      const { scenario, a, b } = setUp(player, experiment, pairing);
      countBattle(tally, scenario.name, player.play(scenario, a, b), a.concat(b));
    }
    return tally;
  },
);

/** `Riflemen`, `Riflemen` and `Tank` as `Riflemen 1`, `Riflemen 2` and `Tank`. */
function numbered(names: readonly string[]): string[] {
  const taken = new Set(names);
  return names.map((name) => {
    if (names.indexOf(name) === names.lastIndexOf(name)) return name;
    let number = 1;
    while (taken.has(`${name} ${number}`)) number++;
    taken.add(`${name} ${number}`);
    return `${name} ${number}`;
  });
}

export const REPLAY_JOB = defineBattleJob<Batch & { readonly pairing: Pairing }, Replay>(
  "replay",
  (player, experiment, { pairing, seed }) => {
    const { scenario, a, b } = setUp(player, experiment, pairing);
    const events: BattleEvent[] = [];
    const outcome = player.play(scenario, a, b, (event) => events.push(event));
    const inFull = (units: typeof a, { kind }: Pairing["a"]) =>
      units.map(({ name, entry }) => (kind === "army" ? name : entryName(entry)));
    const names = numbered([...inFull(a, pairing.a), ...inFull(b, pairing.b)]);
    const scoreOf = (side: 0 | 1) => ({
      fromObjectives: outcome.held[side],
      fromKills: outcome.destroyed[side],
    });
    const { width, gap, hold } = scenario;
    return {
      seed,
      a: pairing.a.name,
      b: pairing.b.name,
      scenario: scenario.name,
      table: { width, gap, hold, prize: prizeOf(scenario) },
      objectives: objectivesOf(scenario),
      units: a.concat(b).map(({ unit, points }, index) => {
        const { side, destroyed, lost, held } = outcome.units[index]!;
        return {
          name: names[index]!,
          side: side ? "b" : "a",
          points: sum(points),
          models: modelsIn(unit),
          destroyed,
          lost,
          held,
        };
      }),
      events,
      score: { a: scoreOf(0), b: scoreOf(1) },
      margin: outcome.margin,
      winner: winnerOf(outcome),
    };
  },
);
