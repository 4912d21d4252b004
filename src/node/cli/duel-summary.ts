import type { DuelResults, TournamentResults } from "../../analysis/duel/results.js";
import { formatChance, formatEstimate, formatNumber } from "../../common/numbers.js";
import { winRateGrid } from "../../report/duel/tournament-report.js";
import { howFought, sideNames, sidesText, slicesOf, termsText } from "../../report/duel/wording.js";
import { sayTable } from "./table.js";
import { say } from "./terminal.js";

const MOST_NOTES = 6;
/** More columns than this would not fit a terminal. */
const MOST_COLUMNS = 8;

const figures = (titles: readonly string[]) => titles.map((title) => ({ title, figures: true }));

export function sayDuel(duel: DuelResults, warnings: readonly string[]): void {
  const [a, b] = sideNames(duel);
  const scored = duel.victoryMargin !== null;
  say(`${duel.a} against ${duel.b} (${duel.system}: ${howFought(duel, [duel])})`);
  say(termsText(duel, [duel], [a, b]));
  say(sidesText(duel, duel.budget).join(" "));
  say();
  sayTable(
    [
      { title: "" },
      ...figures([
        `${a} wins`,
        `${b} wins`,
        "draw",
        "rounds",
        `${a} left`,
        `${b} left`,
        ...(scored ? ["margin"] : []),
      ]),
    ],
    slicesOf(duel).map(({ label, outcome }) => [
      label,
      ...[outcome.winA, outcome.winB, outcome.draw].map(formatChance),
      ...[outcome.rounds, outcome.survivorsA, outcome.survivorsB].map(formatEstimate),
      ...(scored ? [formatChance(outcome.victoryMargin)] : []),
    ]),
  );
  say();
  const notes = duel.notes.filter((note) => !warnings.includes(note));
  for (const note of notes.slice(0, MOST_NOTES)) say(note);
  if (notes.length > MOST_NOTES) say(`… and ${notes.length - MOST_NOTES} more notes, in the report.`);
}

export function sayTournament(results: TournamentResults): void {
  const { standings, duels } = results;
  const grid = standings.length <= MOST_COLUMNS ? winRateGrid(results) : [];
  say(`${results.title} (${results.system}: ${howFought(results, duels)})`);
  say(termsText(results, duels));
  say();
  sayTable(
    [{ title: "unit" }, ...figures(["points", "win rate", ...grid.map((_, place) => `v ${place + 1}`)])],
    standings.map(({ name, points, winRate }, place) => [
      `${place + 1}. ${name}`,
      formatNumber(points),
      formatChance(winRate),
      ...(grid[place] ?? []).map(formatChance),
    ]),
  );
  say();
  say("A draw counts half.");
}
