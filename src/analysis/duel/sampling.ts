import { forgetSharedIfMany } from "../../dice/shared.js";
import { RolledDice } from "../../engines/dice/rolled-dice.js";
import { type Stream, streamOf } from "../../engines/random/stream.js";
import { WordPool } from "../../engines/random/word-pool.js";
import { DiceStepper } from "../../engines/steppers/dice-stepper.js";
import { TableStepper } from "../../engines/steppers/table-stepper.js";
import { ifItFits, TABLE_BUDGET } from "../../engines/tables/budget.js";
import { Tables } from "../../engines/tables/tables.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { unitAt } from "../../experiment/model/unit-keys.js";
import { defineJob } from "../../jobs/job.js";
import { engineCacheOf } from "../../matchup/plans.js";
import { Arena } from "./arena.js";
import { Bout } from "./bout.js";
import { addEndings, type Endings, noEndings } from "./endings.js";
import { playFights } from "./fights.js";
import { FIGHTS_A_CHUNK, type Lot, type Pairing, type Setup, shareOut } from "./setups.js";

export type SamplingEngine = "monte-carlo" | "dice";

export interface PlayOrder {
  readonly pairing: Pairing;
  readonly engine: SamplingEngine;
  readonly seed: number;
  /** Keeps apart fights that must not share their dice. */
  readonly purpose: string;
  readonly lots: readonly Lot[];
}

export interface Played {
  /** One for each lot. */
  readonly endings: readonly Endings[];
  /** How many of the fights were played with real dice. */
  readonly onDice: number;
}

/** Tables are tried on this many fights, with this budget. What passes it would pass the whole budget later. */
const TRIAL = { fights: 500, budget: TABLE_BUDGET / 5 };
const MOST_BYTES_KEPT = 160 * 2 ** 20;

let threadPool: WordPool | undefined;
const poolOf = (): WordPool => {
  threadPool ??= new WordPool();
  return threadPool;
};

interface Kept {
  readonly tables?: Arena<TableStepper>;
  readonly dice?: Arena<DiceStepper>;
  readonly bytes: number;
}

/** The arenas of the latest pairs, in bounded memory. */
class Arenas {
  private readonly kept = new Map<string, Kept>();
  private bytes = 0;

  take(key: string): Kept | undefined {
    const kept = this.kept.get(key);
    this.kept.delete(key);
    this.bytes -= kept?.bytes ?? 0;
    return kept;
  }

  keep(key: string, { tables, dice }: Omit<Kept, "bytes">): void {
    const bytes = (dice?.bytes ?? 0) + (tables ? tables.bytes + 2 * tables.stepper.tables.budget.spent : 0);
    this.kept.set(key, { tables, dice, bytes });
    this.bytes += bytes;
    for (const oldest of this.kept.keys()) if (this.bytes > MOST_BYTES_KEPT) this.take(oldest);
  }
}

/** Only the latest experiment's are kept, so that a pool which outlives many does not hold them all. */
let latest = new WeakMap<Experiment, Arenas>();

function arenasOf(experiment: Experiment): Arenas {
  if (!latest.has(experiment)) latest = new WeakMap([[experiment, new Arenas()]]);
  return latest.get(experiment)!;
}

function tableArena(experiment: Experiment, budget: number): Arena<TableStepper> {
  forgetSharedIfMany();
  const tables = new Tables(engineCacheOf(experiment.system).vocabulary, false, budget);
  return new Arena(experiment, new TableStepper(tables, poolOf()));
}

function streamFor(experiment: Experiment, order: Omit<PlayOrder, "engine" | "lots">, setup?: Setup): Stream {
  const { pairing, seed, purpose } = order;
  const names = [purpose, unitAt(experiment, pairing.a).name, unitAt(experiment, pairing.b).name];
  if (!setup) return streamOf(seed, ...names);
  const { ground } = setup;
  const situation = typeof ground === "number" ? experiment.situations[ground]!.name : ground;
  return streamOf(seed, ...names, situation, `${setup.first} ${setup.modelsA} ${setup.modelsB}`);
}

/** A duel's fights, shared among its setups. */
export function lotsOf(
  experiment: Experiment,
  order: Omit<PlayOrder, "engine" | "lots">,
  setups: readonly Setup[],
  fights: number,
): Lot[] {
  const counts = shareOut(setups, fights, streamFor(experiment, order));
  return setups.map((setup, index) => ({ setup, chunk: 0, fights: counts[index]! }));
}

function playChunk(arena: Arena, pairing: Pairing, { setup, chunk, fights }: Lot, stream: Stream): Endings {
  poolOf().seed(stream, chunk);
  return playFights(new Bout(arena, pairing, setup), arena.stepper, poolOf(), fights);
}

/** Whether tables suit a duel. It is judged on fresh tables, so the answer depends on nothing cached. */
export function suitsTables(
  experiment: Experiment,
  pairing: Pairing,
  setups: readonly Setup[],
  seed: number,
): boolean {
  const order = { pairing, seed, purpose: "trial" };
  const arena = tableArena(experiment, TRIAL.budget);
  const played = ifItFits(() =>
    lotsOf(experiment, order, setups, TRIAL.fights)
      .filter(({ fights }) => fights > 0)
      .map((lot) => playChunk(arena, pairing, lot, streamFor(experiment, order, lot.setup))),
  );
  return played !== undefined;
}

/**
 * Plays some of a duel's fights. A chunk goes to real dice only if it does not fit fresh tables, and what fits
 * beside old rows would fit alone, so no result depends on what was cached or on how the work was split.
 */
async function playLots(experiment: Experiment, order: PlayOrder): Promise<Played> {
  const { pairing, engine, lots } = order;
  const key = JSON.stringify([pairing.a, pairing.b]);
  const store = arenasOf(experiment);
  let onDice = 0;

  const byTables = (lot: Lot, stream: Stream): Endings | undefined => {
    let { tables } = store.take(key) ?? {};
    const attempt = (arena: Arena): Endings | undefined =>
      ifItFits(() => playChunk(arena, pairing, lot, stream));
    let endings = tables && attempt(tables);
    if (!endings) {
      tables = tableArena(experiment, TABLE_BUDGET);
      endings = attempt(tables);
    }
    if (endings) store.keep(key, { tables });
    return endings;
  };

  const byDice = async (lot: Lot, stream: Stream): Promise<Endings> => {
    const { twisterWords } = await import("../../engines/random/twister.js");
    const dice = new RolledDice(twisterWords(stream, lot.chunk), engineCacheOf(experiment.system).vocabulary);
    const arena = store.take(key)?.dice ?? new Arena(experiment, new DiceStepper(dice));
    arena.stepper.dice = dice;
    forgetSharedIfMany();
    // The order of play draws on a stream of its own, apart from the dice.
    const endings = playChunk(arena, pairing, lot, streamOf(0, ...stream.map(String)));
    store.keep(key, { dice: arena });
    onDice += lot.fights;
    return endings;
  };

  const all: Endings[] = [];
  for (const { setup, chunk, fights } of lots) {
    const stream = streamFor(experiment, order, setup);
    const endings = noEndings(setup, pairing.rounds);
    for (let done = 0; done < fights; done += FIGHTS_A_CHUNK) {
      const lot = {
        setup,
        chunk: chunk + done / FIGHTS_A_CHUNK,
        fights: Math.min(FIGHTS_A_CHUNK, fights - done),
      };
      addEndings(endings, (engine === "monte-carlo" && byTables(lot, stream)) || (await byDice(lot, stream)));
    }
    all.push(endings);
  }
  return { endings: all, onDice };
}

export const FIGHTS_JOB = defineJob("fights", playLots);
