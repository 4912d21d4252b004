import { expect, test } from "vitest";
import { TableTurnover } from "../../src/analysis/run/table-turnover.js";
import { TableCache } from "../../src/engines/tables/cache.js";
import { Vocabulary } from "../../src/engines/vocabulary.js";

/** The most that the tables had cost at any time in a thousand matchups, and what was built in all. */
function turnOver(costOf) {
  const cache = new TableCache(new Vocabulary([], []));
  const turnover = new TableTurnover(cache);
  let [most, built] = [0, 0];
  for (let matchup = 0; matchup < 1000; matchup++) {
    const cost = costOf(cache.spent);
    cache.use((tables) => tables.charge(cost));
    built += cost;
    most = Math.max(most, cache.spent);
    turnover.afterMatchup();
  }
  return { most, built };
}

test("tables that matchups do not share last for a hundred of them", () => {
  expect(turnOver(() => 500).most).toBe(100 * 500);
});

test("a table that every matchup shares is built once", () => {
  expect(turnOver((spent) => (spent === 0 ? 300_000 : 10)).built).toBe(300_000 + 999 * 10);
});
