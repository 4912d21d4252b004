import type { UnitEntry } from "../../experiment/model/definitions.js";
import { type Batch, defineBattleJob } from "../battle/batches.js";
import { listedPrices } from "../battle/loadouts.js";
import type { ArmyUnit } from "../battle/play/army.js";
import { countListBattle, type ListTally, noListBattles } from "./tally.js";

/** Each list plays each of its opponents once. A list is the places of its units in `entries`. */
export interface ListBatch extends Batch {
  readonly entries: readonly UnitEntry[];
  readonly series: readonly {
    /** Its place among the caller's series. */
    readonly place: number;
    readonly list: readonly number[];
    readonly opponents: readonly (readonly number[])[];
  }[];
}

export const LIST_BATTLES_JOB = defineBattleJob<ListBatch, { place: number; tally: ListTally }[]>(
  "list battles",
  (player, { roster }, { entries, series }) => {
    const units = entries.map((entry) => {
      const unit = roster.unit(entry);
      return { unit, points: listedPrices(entry, unit) };
    });
    const armyOf = (list: readonly number[]) => list.map((place) => units[place] as ArmyUnit);
    return series.map(({ place, list, opponents }) => {
      const [army, tally] = [armyOf(list), noListBattles(list.length)];
      for (const opponent of opponents)
        countListBattle(tally, player.play(player.pickScenario(), army, armyOf(opponent)));
      return { place, tally };
    });
  },
);
