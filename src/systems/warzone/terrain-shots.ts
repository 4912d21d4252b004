import type { Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { chain, repeat, select, step } from "../../dice/steps.js";
import type { Damage } from "./fields.js";
import { saves } from "./saves.js";
import type { Sequence } from "./sequence.js";
import { countSureHits, MISS, type Numbers, type Strike, type Template, woundsOf } from "./shots.js";
import { casualtiesIn, holds, type State } from "./state.js";
import { PIECES, type Site, tableRoll } from "./terrain.js";

/** For each number of failed saves, that many rolls on the table. */
const tableRolls = (sequence: Sequence, site: Site, printed: Damage | undefined, times: number) =>
  Array.from({ length: times + 1 }, (_, failed) => repeat(tableRoll(sequence, site, printed), failed));

/** One shot at the piece. Unless it misses, `rest` follows. Nobody shoots at a piece that is spent. */
export const shotAtPiece = shared(
  (sequence: Sequence, site: Site, printed: Damage, shot: Strike, rest?: Step<State>): Step<State> => {
    const { numbers, times, perfectDenies } = shot;
    const afterFailing = tableRolls(sequence, site, printed, times).map((rolls) =>
      rest ? chain([rolls, rest]) : rolls,
    );
    const shotWith = ({ hit, parry, save }: Numbers) => {
      const failures = woundsOf(sequence, { hit, parry }, saves(sequence.save, save, times), perfectDenies);
      return step<State>((state, dice) => {
        if (holds(state, PIECES[site.piece].spent)) return state;
        const failed = dice.draw(failures);
        return failed === MISS ? state : dice.run(afterFailing[failed] as Step<State>, state);
      });
    };
    // At night, a lamp on the nearest model lights the piece up.
    const byPart = numbers.map(shotWith);
    const { squad } = site;
    return select((state) => byPart[squad.partOf(squad.foremost(casualtiesIn(state)))] as Step<State>);
  },
);

/** A shotgun or flamer hits the piece once, with no check. Flames force one save, and do not ricochet. */
export const templateAtPiece = shared((sequence: Sequence, site: Site, printed: Damage, spread: Template) => {
  const { flamer, times, burst } = spread;
  const afterFailing = tableRolls(sequence, site, flamer ? undefined : printed, times);
  const harm = saves(sequence.save, spread.saves[0] as number, times);
  const shot = step<State>((state, dice) => {
    if (holds(state, PIECES[site.piece].spent)) return state;
    countSureHits(dice, 1);
    return dice.run(afterFailing[harm(dice, 1)] as Step<State>, state);
  });
  return repeat(shot, burst);
});
