import { keyOf, type List } from "../list.js";
import type { ListBattles } from "../list-battles.js";
import { addListBattles, type ListTally, noListBattles, strengthIn } from "../tally.js";
import type { Group } from "./values.js";

/** A way to rank lists: the margin's weight beside the win rate, and about the largest deviation of one battle. */
interface Measure {
  readonly marginWeight: number;
  readonly deviation: number;
}

/** The margin says more than a win does, which counts while a list has had few battles. */
const BY_MARGIN: Measure = { marginWeight: 1, deviation: 0.8 };
/** In the end a player wants wins. The margin only parts lists that win alike, such as two that always do. */
export const BY_WINS: Measure = { marginWeight: 0.1, deviation: 0.5 };

/** The battles that a list has played by the end of each stage, how many lists enter it at a time, and which. */
export const STAGES = [
  { battles: 36, lists: 54, measure: BY_MARGIN },
  { battles: 108, lists: 18, measure: BY_MARGIN },
  { battles: 324, lists: 6, measure: BY_MARGIN },
  { battles: 972, lists: 2, measure: BY_WINS },
  { battles: 2400, lists: 6, measure: BY_WINS },
] as const;

type Stage = (typeof STAGES)[number];

/** A strong list has played this many stages, and is within five wins in a hundred of the best. */
const STRONG = { stages: 3, within: 0.05 };

interface Candidate {
  readonly list: List;
  /** How many stages it has played, its totals in all of them, and those of the first alone. */
  stages: number;
  readonly total: ListTally;
  readonly first: ListTally;
}

export interface RankedList {
  readonly list: List;
  /** Never above that of a list that is ranked before it. */
  readonly strength: number;
}

const strengthOf = ({ total }: Candidate, { marginWeight }: Measure): number =>
  strengthIn(total, marginWeight);

const errorOf = ({ total }: Candidate, { deviation }: Measure): number =>
  deviation / Math.sqrt(total.sums.battles);

/**
 * Successive halving, by thirds: many lists play a few battles, and the best of them play more. All meet the same
 * opponents in the same order. A list that is passed over stays where it is, and may go on in a later round.
 */
export class Race {
  readonly #candidates = new Map<string, Candidate>();

  constructor(
    private readonly battles: ListBattles,
    private readonly purpose: string,
    private readonly opponents: readonly List[],
  ) {}

  get size(): number {
    return this.#candidates.size;
  }

  /** Every list's first stage. */
  get firstBattles(): Group {
    return [...this.#candidates.values()].map(({ list, first }) => ({ list, tally: first }));
  }

  has(key: string): boolean {
    return this.#candidates.has(key);
  }

  /** The best first, each by a strength that it is likely to reach, so that a few lucky battles count for little. */
  ranked(measure = BY_MARGIN): RankedList[] {
    return [...this.#candidates.values()]
      .map((candidate) => ({
        list: candidate.list,
        strength: strengthOf(candidate, measure) - 2 * errorOf(candidate, measure),
      }))
      .sort((a, b) => b.strength - a.strength);
  }

  /** The best list, and all that did nearly as well. */
  strong(): List[] {
    const [{ list: best }] = this.ranked(BY_WINS) as [RankedList];
    const least = strengthOf(this.#candidates.get(keyOf(best)) as Candidate, BY_WINS) - STRONG.within;
    const isStrong = (each: Candidate) => each.stages >= STRONG.stages && strengthOf(each, BY_WINS) >= least;
    return [...this.#candidates.values()]
      .filter((each) => each.list === best || isStrong(each))
      .map(({ list }) => list);
  }

  /** Enters some new lists, and moves the best on through every stage but the last. */
  async round(lists: readonly List[]): Promise<void> {
    const entered = lists.map(
      (list): Candidate => ({
        list,
        stages: 0,
        total: noListBattles(list.length),
        first: noListBattles(list.length),
      }),
    );
    await this.#play(entered, 0);
    for (const candidate of entered) this.#candidates.set(keyOf(candidate.list), candidate);
    for (let stage = 1; stage < STAGES.length - 1; stage++)
      await this.#play(this.#bestWaitingFor(stage), stage);
  }

  /** The last stage, for the best of all. */
  async finish(): Promise<void> {
    const last = STAGES.length - 1;
    await this.#play(this.#bestWaitingFor(last), last);
  }

  /** Leaves out those that are clearly worse than the best list so far. */
  #bestWaitingFor(stage: number): Candidate[] {
    const { lists, measure } = STAGES[stage] as Stage;
    const [{ strength: best }] = this.ranked(measure) as [RankedList];
    return [...this.#candidates.values()]
      .filter(
        (each) => each.stages === stage && strengthOf(each, measure) + 2 * errorOf(each, measure) > best,
      )
      .sort((a, b) => strengthOf(b, measure) - strengthOf(a, measure))
      .slice(0, lists);
  }

  async #play(candidates: readonly Candidate[], stage: number): Promise<void> {
    const opponents = this.opponents.slice(STAGES[stage - 1]?.battles ?? 0, STAGES[stage]?.battles);
    const played = await this.battles.play(
      this.purpose,
      candidates.map((candidate) => ({ candidate, list: candidate.list, opponents })),
    );
    for (const { candidate, tally } of played) {
      addListBattles(candidate.total, tally);
      if (stage === 0) addListBattles(candidate.first, tally);
      candidate.stages++;
    }
  }
}
