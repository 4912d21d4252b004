import type { Stream } from "../../engines/random/stream.js";
import { xoshiroWords } from "../../engines/random/xoshiro.js";
import type { Experiment, Situation } from "../../experiment/model/experiment.js";
import { unitIn } from "../../experiment/model/matchups.js";
import { unitAt } from "../../experiment/model/unit-keys.js";
import { shares } from "../../experiment/read/matchups/weights.js";
import { modelsIn, type Unit } from "../../systems/unit.js";
import { modelsBought } from "./armies.js";

export type Side = "a" | "b";

/** A place in the experiment's situations; or its `fight`; or that, with the two sides' lists swapped. */
export type Ground = number | "fight" | "swapped";

/** A duel's conditions, as plain data that a worker can be sent. */
export interface Terms {
  readonly grounds: readonly Ground[];
  /** `random` has all units act in one random order each round. */
  readonly first: Side | "either" | "random";
  readonly rounds: number;
  readonly budget: number | null;
}

export interface Pairing extends Terms {
  /** The two units' keys. */
  readonly a: string;
  readonly b: string;
}

/** One way for a fight to begin. */
export interface Setup {
  readonly ground: Ground;
  readonly first: Side | "random";
  readonly modelsA: number;
  readonly modelsB: number;
  /** Its share of the fights. */
  readonly weight: number;
}

/** Some fights of one setup, from the start of a chunk. */
export interface Lot {
  readonly setup: Setup;
  readonly chunk: number;
  readonly fights: number;
}

/** Fights are cut into chunks of this size, each with a random stream of its own. */
export const FIGHTS_A_CHUNK = 4000;

/** The situation of each round for each side's attacks, and the two units as they are in them. */
export interface Script {
  readonly situations: Readonly<Record<Side, readonly Situation[]>>;
  readonly forces: Readonly<Record<Side, Unit>>;
}

function situationsOn({ situations, fight }: Experiment, ground: Ground): Script["situations"] {
  if (typeof ground === "number") return { a: [situations[ground]!], b: [situations[ground]!] };
  return ground === "fight" ? fight! : { a: fight!.b, b: fight!.a };
}

export function scriptOf(experiment: Experiment, pairing: Pairing, ground: Ground): Script {
  const situations = situationsOn(experiment, ground);
  const inPlay = (key: string): Unit => unitIn(experiment, unitAt(experiment, key), situations.a[0]!);
  return { situations, forces: { a: inPlay(pairing.a), b: inPlay(pairing.b) } };
}

export const situationIn = ({ situations }: Script, side: Side, round: number): Situation =>
  situations[side][Math.min(round, situations[side].length - 1)]!;

/** The grounds that a duel's fights are shared among, with their shares. */
export function sharesOf({ situations }: Experiment, { grounds }: Terms): [ground: Ground, share: number][] {
  const weights = grounds.map((ground) => (typeof ground === "number" ? situations[ground]!.weight : 1));
  return shares(weights)
    .map((share, at): [Ground, number] => [grounds[at]!, share])
    .filter(([, share]) => share > 0);
}

function sizesOf(
  force: Unit,
  price: number | null,
  budget: number | null,
): [models: number, chance: number][] {
  const bought =
    budget === null || price === null ? modelsIn(force) : Math.max(1, modelsBought(force, price, budget));
  const whole = Math.floor(bought);
  if (whole === bought) return [[whole, 1]];
  return [
    [whole, 1 - (bought - whole)],
    [whole + 1, bought - whole],
  ];
}

/** Every way for a duel's fights to begin. `prices` take the place of the listed ones. */
export function setupsOf(
  experiment: Experiment,
  pairing: Pairing,
  prices?: readonly [number, number],
): Setup[] {
  const firsts = pairing.first === "either" ? (["a", "b"] as const) : [pairing.first];
  const setups: Setup[] = [];
  for (const first of firsts) {
    for (const [ground, share] of sharesOf(experiment, pairing)) {
      const { a, b } = scriptOf(experiment, pairing, ground).forces;
      for (const [modelsA, chanceA] of sizesOf(a, prices?.[0] ?? a.points, pairing.budget)) {
        for (const [modelsB, chanceB] of sizesOf(b, prices?.[1] ?? b.points, pairing.budget)) {
          setups.push({
            ground,
            first,
            modelsA,
            modelsB,
            weight: (share * chanceA * chanceB) / firsts.length,
          });
        }
      }
    }
  }
  return setups;
}

/** Gives each setup its share of the fights, to within one. The odd fights fall at random, so none is favoured. */
export function shareOut(setups: readonly Setup[], fights: number, stream: Stream): number[] {
  const offset = ((xoshiroWords(stream, 0)() >>> 16) + 0.5) / 2 ** 16;
  let share = 0;
  let given = 0;
  return setups.map(({ weight }, index) => {
    share += weight;
    const before = given;
    given = index === setups.length - 1 ? fights : Math.min(fights, Math.floor(share * fights + offset));
    return given - before;
  });
}
