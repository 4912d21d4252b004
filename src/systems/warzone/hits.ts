import type { Dice, Draw, Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { chain, draw, repeat, step } from "../../dice/steps.js";
import { burns, inflict, saves, type WoundRolls, woundVictims } from "./saves.js";
import { checkOf, type Sequence } from "./sequence.js";
import { casualtiesIn, type State } from "./state.js";
import { NOBODY, type TargetModels } from "./target.js";

/** The numbers for an attack's checks, against one part of the target. */
export interface CheckNumbers {
  readonly hit: number;
  /** 0 for no parry. */
  readonly parry: number;
  readonly save: number;
}

/** A shot or a melee attack, which makes one check to hit. */
export interface SingleAttack {
  /** For each of the target's parts. */
  readonly numbers: readonly CheckNumbers[];
  /** The saves that a hit forces. */
  readonly times: number;
  readonly perfectHitDeniesSave: boolean;
}

export const MISS = -1;

/** Hit, parry and saves: the wounds done, or `MISS`. A parried hit is no miss. */
export const woundsOf = shared(
  (
    sequence: Sequence,
    { hit, parry }: Omit<CheckNumbers, "save">,
    rollWounds: WoundRolls,
    perfectHitDeniesSave: boolean,
  ) => {
    const toHit = checkOf(sequence.hit, hit);
    const parries = parry > 0 && checkOf(sequence.parry, parry);
    return draw((dice) => {
      dice.count("attacks");
      const result = dice.draw(toHit);
      if (result === "failure") return MISS;
      dice.count("hits");
      if (parries && dice.draw(parries)) return 0;
      dice.count("unparried");
      return rollWounds(dice, 1, perfectHitDeniesSave && result === "perfect");
    });
  },
);

/** One attack on the first living model. Unless it misses, `rest` follows: the other shots of a burst. */
export const singleAttack = shared(
  (
    sequence: Sequence,
    targetModels: TargetModels,
    { numbers, times, perfectHitDeniesSave }: SingleAttack,
    rest?: Step<State>,
  ) => {
    const byPart = numbers.map(({ hit, parry, save }) =>
      woundsOf(sequence, { hit, parry }, saves(sequence.save, save, times), perfectHitDeniesSave),
    );
    return step<State>((before, dice) => {
      const model = targetModels.firstLiving(casualtiesIn(before));
      const wounds = dice.draw(byPart[targetModels.partOf(model)] as Draw<number>);
      if (wounds === MISS) return before;
      const state = inflict(targetModels, before, model, wounds, dice);
      return rest ? dice.run(rest, state) : state;
    });
  },
);

export function countAutomaticHits(dice: Dice, hits: number): void {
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

export const templateAttack = shared(
  (sequence: Sequence, targetModels: TargetModels, template: Template): Step<State> => {
    const { flamer, models, times, burst } = template;
    const woundRolls = template.saves.map((save) =>
      flamer ? burns(sequence.save, save) : saves(sequence.save, save, times),
    );
    const countHits = step<State>((state, dice) => {
      let covered = 1;
      while (covered < models && targetModels.living(casualtiesIn(state), covered) !== NOBODY) covered++;
      countAutomaticHits(dice, covered);
      return state;
    });
    return repeat(chain([countHits, woundVictims(targetModels, models, woundRolls)]), burst);
  },
);
