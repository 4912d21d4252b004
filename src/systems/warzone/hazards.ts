import type { Draw, Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { draw, named, step } from "../../dice/steps.js";
import type { Clash } from "./fields.js";
import { type Harm, inflict, saves } from "./saves.js";
import { rollsUpTo } from "./sequence.js";
import { countSureHits } from "./shots.js";
import type { Squad } from "./squad.js";
import { casualtiesIn, FACT, holds, type State, withFact } from "./state.js";
import type { Turn } from "./turn.js";

export const hazards = {
  minefield: "Each model sets off a mine on 1-10, and takes 12x2. Panic checks after a death are at -4.",
  "punji-traps": "Each model is slowed on 1-7, and takes no wound.",
  quicksand: "Every model is slowed, and takes no wound.",
  "trip-flare": "Each model is lit up on 1-10, and takes no wound.",
  "mystery-marker": "Blank three times in four; otherwise one of the other four, each as likely.",
};

/** Each trap, the highest d20 that sets it off, and the fact that a mystery marker has turned out to be it. */
const TRAPS = [
  { name: "minefield", highest: 10, revealed: FACT.markerIsMinefield },
  { name: "punji-traps", highest: 7, revealed: FACT.markerIsPunjiTraps },
  { name: "quicksand", highest: 20, revealed: FACT.markerIsQuicksand },
  { name: "trip-flare", highest: 10, revealed: FACT.markerIsTripFlare },
] as const;

const MINE = { value: 12, times: 2 };
export const PANIC_AFTER_MINES = -4;

export const mayBeMines = (hazard: string | undefined): boolean =>
  hazard === "minefield" || hazard === "mystery-marker";

const markerFace: Draw<number> = draw((dice) =>
  dice.roll(4, "for a blank marker") <= 3
    ? 0
    : (TRAPS[dice.roll(4, "for what the marker hides") - 1]?.revealed ?? 0),
);

const turnMarker = step<State>((state, dice) => withFact(state, dice.draw(markerFace)));

/** One model crosses. Wounds only ever move a model forward, so those behind it keep their numbers. */
const crossing = shared((hazard: string, squad: Squad, model: number, mine: Harm | undefined) => {
  const traps = TRAPS.map((trap) => ({
    ...trap,
    setsOff: trap.highest < 20 && rollsUpTo(trap.highest, "to cross"),
  }));
  return step<State>((state, dice) => {
    const trap = traps.find(({ name, revealed }) => name === hazard || holds(state, revealed));
    const left = squad.left(casualtiesIn(state), model);
    if (!trap || left === 0) return state;
    if (trap.setsOff && !dice.draw(trap.setsOff)) {
      dice.count("attacks");
      return state;
    }
    countSureHits(dice, 1);
    dice.mark("triggered");
    return mine && trap.name === "minefield"
      ? inflict(squad, state, model, mine(dice, left), dice, true)
      : state;
  });
});

export function hazardTurn({ target, sequence, need }: Clash, squad: Squad, hazard: string): Turn {
  const armours = mayBeMines(hazard) ? target.parts.map((part) => need(part, "armour")) : [];
  const needed = armours.map((armour) => armour - MINE.value);
  const mines = needed.map((save) => saves(sequence.save, save, MINE.times));
  const crossings: Step<State>[] = Array.from({ length: squad.size }, (_, model) =>
    named(hazard, crossing(hazard, squad, model, mines[squad.partOf(model)])),
  );
  const first = hazard === "mystery-marker" ? [named(hazard, turnMarker), ...crossings] : crossings;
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
