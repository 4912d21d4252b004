import type { Draw, Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { draw, named, step } from "../../dice/steps.js";
import type { WarzoneEngagement } from "./fields.js";
import { countAutomaticHits } from "./hits.js";
import type { Rounds } from "./rounds.js";
import { inflict, saves, type WoundRolls } from "./saves.js";
import { rollsUpTo } from "./sequence.js";
import { casualtiesIn, FLAG, hasFlag, type State, withFlag } from "./state.js";
import type { TargetModels } from "./target.js";

export const hazards = {
  minefield: "Each model sets off a mine on 1-10, and takes 12x2. Panic checks after a death are at -4.",
  "punji-traps": "Each model is slowed on 1-7, and takes no wound.",
  quicksand: "Every model is slowed, and takes no wound.",
  "trip-flare": "Each model is lit up on 1-10, and takes no wound.",
  "mystery-marker": "Blank three times in four; otherwise one of the other four, each as likely.",
};

/** Each trap, the highest d20 that sets it off, and the flag for a mystery marker that turns out to be it. */
const TRAPS = [
  { name: "minefield", highest: 10, revealed: FLAG.markerIsMinefield },
  { name: "punji-traps", highest: 7, revealed: FLAG.markerIsPunjiTraps },
  { name: "quicksand", highest: 20, revealed: FLAG.markerIsQuicksand },
  { name: "trip-flare", highest: 10, revealed: FLAG.markerIsTripFlare },
] as const;

const MINE = { value: 12, times: 2 };
export const PANIC_AFTER_MINES = -4;

export const mayBeMines = (hazard: string | undefined): boolean =>
  hazard === "minefield" || hazard === "mystery-marker";

const markerRoll: Draw<number> = draw((dice) =>
  dice.roll(4, "for a blank marker") <= 3
    ? 0
    : (TRAPS[dice.roll(4, "for what the marker hides") - 1]?.revealed ?? 0),
);

const revealMarker = step<State>((state, dice) => withFlag(state, dice.draw(markerRoll)));

/** One model crosses. A wound may move it up the casualty order, but never moves those that have yet to cross. */
const crossing = shared(
  (hazard: string, targetModels: TargetModels, model: number, mine: WoundRolls | undefined) => {
    const traps = TRAPS.map((trap) => ({
      ...trap,
      setsOff: trap.highest < 20 && rollsUpTo(trap.highest, "to cross"),
    }));
    return step<State>((state, dice) => {
      const trap = traps.find(({ name, revealed }) => name === hazard || hasFlag(state, revealed));
      const left = targetModels.left(casualtiesIn(state), model);
      if (!trap || left === 0) return state;
      if (trap.setsOff && !dice.draw(trap.setsOff)) {
        dice.count("attacks");
        return state;
      }
      countAutomaticHits(dice, 1);
      dice.mark("triggered");
      return mine && trap.name === "minefield"
        ? inflict(targetModels, state, model, mine(dice, left), dice, true)
        : state;
    });
  },
);

export function hazardRounds(
  { target, sequence, need }: WarzoneEngagement,
  targetModels: TargetModels,
  hazard: string,
): Rounds {
  const armours = mayBeMines(hazard) ? target.parts.map((part) => need(part, "armour")) : [];
  const needed = armours.map((armour) => armour - MINE.value);
  const mines = needed.map((save) => saves(sequence.save, save, MINE.times));
  const crossings: Step<State>[] = Array.from({ length: targetModels.size }, (_, model) =>
    named(hazard, crossing(hazard, targetModels, model, mines[targetModels.partOf(model)])),
  );
  const first = hazard === "mystery-marker" ? [named(hazard, revealMarker), ...crossings] : crossings;
  const explain = () => [
    hazards[hazard as keyof typeof hazards],
    ...needed.map(
      (save, part) =>
        `${target.parts[part]?.name} saves twice against a mine, on ${save} or less: armour ${armours[part]}, damage -${MINE.value}`,
    ),
  ];
  return {
    round: (index) => (index === 0 ? first : crossings),
    uses: [{ part: 0, weapon: null, copies: 1, explain }],
    notes: [],
    assumptions: ["hazardCrossing", ...(mayBeMines(hazard) ? (["saveNumber"] as const) : [])],
  };
}
