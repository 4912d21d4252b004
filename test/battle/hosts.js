import { BattleHost } from "../../src/analysis/battle/host/battle-host.js";
import { BattleTurns } from "../../src/analysis/battle/play/battle-turns.js";
import { UnitTypes } from "../../src/analysis/battle/play/unit-types.js";
import { DrawTables, TabledDice } from "../../src/engines/dice/tabled-dice.js";
import { WordPool } from "../../src/engines/random/word-pool.js";
import { StateIndex } from "../../src/engines/state-index.js";
import { TableCache } from "../../src/engines/tables/cache.js";
import { Tables } from "../../src/engines/tables/tables.js";
import { farthestIn, scenariosOf } from "../../src/experiment/model/battle.js";
import { engineCacheOf } from "../../src/matchup/plans.js";

/** A host that plays steps `by` one method, and a way to start its random words again. */
export function hostOf(experiment, by, inWebAssembly = true) {
  const scenarios = scenariosOf(experiment);
  const { vocabulary } = engineCacheOf(experiment.system);
  const pool = new WordPool();
  const tables = new Tables(vocabulary);
  const method =
    by === "steps"
      ? { by, index: tables.index, tables }
      : { by, index: new StateIndex(), tables: new TableCache(vocabulary) };
  const types = new UnitTypes(new BattleTurns(experiment, scenarios[0].situation, farthestIn(scenarios)));
  return {
    host: new BattleHost(types, method, pool, inWebAssembly),
    method,
    seed(stream) {
      pool.seed(stream, 0);
      method.dice = new TabledDice(pool, new DrawTables(tables));
    },
  };
}
