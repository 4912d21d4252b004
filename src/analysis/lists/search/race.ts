import { keyOf, type List } from "../list.js";
import type { ListBattles } from "../list-battles.js";
import { addListBattles, type ListTally, noListBattles, strengthIn } from "../tally.js";
import type { Group } from "./values.js";

/** The battles that a list has played by the end of each stage, and how many lists enter it at a time. */
export const STAGES = [
  { battles: 36, lists: 54 },
  { battles: 108, lists: 18 },
  { battles: 324, lists: 6 },
  { battles: 972, lists: 2 },
  { battles: 2400, lists: 6 },
] as const;

/** About the most that one battle's strength varies by, as a standard deviation. */
const DEVIATION = 0.8;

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

const strengthOf = ({ total }: Candidate): number => strengthIn(total);

const errorOf = ({ total }: Candidate): number => DEVIATION / Math.sqrt(total.sums.battles);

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
  ranked(): RankedList[] {
    return [...this.#candidates.values()]
      .map((candidate) => ({
        list: candidate.list,
        strength: strengthOf(candidate) - 2 * errorOf(candidate),
      }))
      .sort((a, b) => b.strength - a.strength);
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
    const [{ strength: best }] = this.ranked() as [RankedList];
    return [...this.#candidates.values()]
      .filter((each) => each.stages === stage && strengthOf(each) + 2 * errorOf(each) > best)
      .sort((a, b) => strengthOf(b) - strengthOf(a))
      .slice(0, STAGES[stage]?.lists);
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
