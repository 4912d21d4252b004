// What a report of lists says first.

import type { FactionLists, ListsResults, Take } from "../../analysis/lists/results.js";
import { bestListOf, listText, VERDICT_LINES } from "../../analysis/lists/summarise.js";
import { formatNumber } from "../../common/numbers.js";
import { counted } from "../../common/words.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import type { Question, WorthQuestion } from "../../experiment/model/questions.js";
import { withInterval } from "../contests/contest.js";
import { ratesChart, strongest } from "../contests/field.js";
import { type Answer, sentences } from "../finding.js";
import { namedForWorth } from "../focus.js";
import { takesChart } from "./charts.js";
import { percent, STALEMATE, takeName } from "./wording.js";

/** Strong lists favour a thing if they take this many times what random lists do, and shun it at the inverse. */
const FAVOURED = 1.5;
/** What fewer strong lists than this take may well be chance. */
const FEWEST_STRONG = 5;

const decisiveIn = ({ factions }: ListsResults): FactionLists[] =>
  factions.filter(({ verdict }) => verdict !== STALEMATE);

const ratesOf = (factions: readonly FactionLists[]) =>
  factions.map(({ name, best }) => ({ label: name, winRate: best.winRate }));

function overallAnswer(results: ListsResults): Answer {
  const factions = decisiveIn(results);
  const [top] = factions;
  if (!top)
    return {
      headline: "The battles are a stalemate, which says nothing of balance.",
      text: "Most were draws, or no one was hurt.",
    };
  const { name, verdict, best } = top;
  const isPast = verdict === "suspect" || verdict === "broken";
  const line = percent(VERDICT_LINES[isPast ? verdict : "suspect"]);
  const among = factions.length > 1 ? `, of ${name},` : "";
  return {
    headline: isPast ? `${bestListOf(name)} is ${verdict}.` : "No list that was found is clearly too strong.",
    text: sentences(
      `${isPast ? "It" : `The best${among}`} wins ${withInterval(best.winRate, " against random lists")}, and a list counts as ${isPast ? verdict : "suspect"} once it is surely past ${line}.`,
      `It is ${listText(best)}.`,
    ),
    chart:
      factions.length > 1
        ? ratesChart("best lists", "How often does each faction's best list win?", ratesOf(factions))
        : undefined,
  };
}

function worthHeadline(take: Take, strong: number): string {
  const [name, { mean, usual }] = [takeName(take), take];
  if (strong < FEWEST_STRONG) return `Too few strong lists were found to judge ${name} by.`;
  if (mean > FAVOURED * usual) return `Yes: strong lists favour ${name}.`;
  return mean < usual / FAVOURED
    ? `Perhaps not: strong lists avoid ${name}.`
    : `Strong lists take ${name} about as often as random ones do.`;
}

/** What strong lists take is what is worth its points to a player who picks freely. */
function worthAnswers(results: ListsResults, question: WorthQuestion): Answer[] {
  const units = namedForWorth([question], "units", "leaders");
  const options = namedForWorth([question], "options");
  return decisiveIn(results).flatMap((faction) =>
    faction.takes
      .filter(({ unit, option }) => (option === undefined ? units.includes(unit) : options.includes(option)))
      .map((take) => {
        const { mean, usual } = take;
        const tenths = (count: number) => formatNumber(Math.round(10 * count) / 10);
        return {
          headline: worthHeadline(take, faction.strong),
          text: `In the ${counted(faction.strong, "strong list")} found there are ${tenths(mean)} on average, and in random lists ${tenths(usual)}. The command "price" gives a fair price.`,
          chart: takesChart(faction),
        };
      }),
  );
}

function answersTo(results: ListsResults, question: Question): Answer[] {
  if (question.kind === "worth") return worthAnswers(results, question);
  if (question.kind !== "better" || question.rivals.kind !== "factions") return [];
  const rivals = decisiveIn(results).filter(({ name }) => question.rivals.names?.includes(name) ?? true);
  return [strongest(ratesOf(rivals), "with its best list against random ones") ?? []].flat();
}

export const listsAnswers = ({ ask }: Experiment, results: ListsResults): Answer[] => [
  ...ask.flatMap((question) => answersTo(results, question)),
  overallAnswer(results),
];
