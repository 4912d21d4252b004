import type { Dice, Draw, Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { chain, draw, repeat, step } from "../../dice/steps.js";
import { burns, type Harm, harmVictims, inflict, saves } from "./saves.js";
import { checkOf, type Sequence } from "./sequence.js";
import { NOBODY, type Squad } from "./squad.js";
import { casualtiesIn, type State } from "./state.js";

/** The numbers that one attack meets against one part of the target. */
export interface Numbers {
  readonly hit: number;
  /** 0 for no parry. */
  readonly parry: number;
  readonly save: number;
}

/** One check to hit, in shooting or in melee. */
export interface Strike {
  /** For each of the target's parts. */
  readonly numbers: readonly Numbers[];
  /** The saves that a hit forces. */
  readonly times: number;
  readonly perfectDenies: boolean;
}

export const MISS = -1;

/** Hit, parry and saves: the wounds done, or `MISS`. A parried hit is no miss. */
export const woundsOf = shared(
  (sequence: Sequence, { hit, parry }: Omit<Numbers, "save">, harm: Harm, perfectDenies: boolean) => {
    const toHit = checkOf(sequence.hit, hit);
    const parries = parry > 0 && checkOf(sequence.parry, parry);
    return draw((dice) => {
      dice.count("attacks");
      const result = dice.draw(toHit);
      if (result === "failure") return MISS;
      dice.count("hits");
      if (parries && dice.draw(parries)) return 0;
      dice.count("unparried");
      return harm(dice, 1, perfectDenies && result === "perfect");
    });
  },
);

/** One attack on the first living model. Unless it misses, `rest` follows: the other shots of a burst. */
export const strike = shared(
  (sequence: Sequence, squad: Squad, { numbers, times, perfectDenies }: Strike, rest?: Step<State>) => {
    const byPart = numbers.map(({ hit, parry, save }) =>
      woundsOf(sequence, { hit, parry }, saves(sequence.save, save, times), perfectDenies),
    );
    return step<State>((before, dice) => {
      const model = squad.foremost(casualtiesIn(before));
      const wounds = dice.draw(byPart[squad.partOf(model)] as Draw<number>);
      if (wounds === MISS) return before;
      const state = inflict(squad, before, model, wounds, dice);
      return rest ? dice.run(rest, state) : state;
    });
  },
);

export function countSureHits(dice: Dice, hits: number): void {
  dice.count("attacks");
  dice.count("hits", hits);
  dice.count("unparried", hits);
}

/** A shotgun or a flamer, which needs no check to hit and cannot be parried. */
export interface Template {
  readonly flamer: boolean;
  readonly models: number;
  /** For each of the target's parts. */
  readonly saves: readonly number[];
  readonly times: number;
  readonly burst: number;
}

export const template = shared((sequence: Sequence, squad: Squad, spread: Template): Step<State> => {
  const { flamer, models, times, burst } = spread;
  const harms = spread.saves.map((save) =>
    flamer ? burns(sequence.save, save) : saves(sequence.save, save, times),
  );
  const place = step<State>((state, dice) => {
    let covered = 1;
    while (covered < models && squad.living(casualtiesIn(state), covered) !== NOBODY) covered++;
    countSureHits(dice, covered);
    return state;
  });
  return repeat(chain([place, harmVictims(squad, models, harms)]), burst);
});
