import type { Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { chain, draw, nothing, repeat, select, step } from "../../dice/steps.js";
import type { Damage, Situation, WarzoneEngagement } from "./fields.js";
import {
  type CheckNumbers,
  countAutomaticHits,
  MISS,
  type SingleAttack,
  type Template,
  woundsOf,
} from "./hits.js";
import { eachChecks } from "./morale.js";
import { leadershipOf } from "./night.js";
import { burns, saves, type WoundRolls, woundVictims } from "./saves.js";
import { rollsUpTo, type Sequence } from "./sequence.js";
import { casualtiesIn, FLAG, hasFlag, type State, withFlag } from "./state.js";
import type { TargetModels } from "./target.js";

export type PieceName = NonNullable<Situation["aimAt"]>;

export const PIECES = {
  "storage-tank": { name: "storage tank", toHit: 2, armour: 26, spent: FLAG.tankSpent, burning: 0 },
  softskin: {
    name: "softskin",
    toHit: 0,
    armour: 25,
    spent: FLAG.softskinSpent,
    burning: FLAG.softskinBurning,
  },
  "armoured-vehicle": {
    name: "armoured vehicle",
    toHit: 0,
    armour: 30,
    spent: FLAG.armouredSpent,
    burning: FLAG.armouredBurning,
  },
} as const;

/** A piece of terrain, and the unit beside it. */
export interface Terrain {
  readonly piece: PieceName;
  readonly targetModels: TargetModels;
  /** How many living models stand close enough to be hurt. */
  readonly victims: number;
  readonly parts: readonly VictimProfile[];
  readonly gasDamage: number;
}

interface VictimProfile {
  readonly armour: number;
  readonly ld: number;
  readonly gasMask: boolean;
  readonly nonLiving: boolean;
}

export const pieceShotAt = ({ situation }: WarzoneEngagement): PieceName | undefined =>
  situation.phase === "shooting" ? situation.aimAt : undefined;

export function terrainOf(engagement: WarzoneEngagement, targetModels: TargetModels): Terrain | undefined {
  const { target, situation, rules, need } = engagement;
  const piece = pieceShotAt(engagement);
  if (!piece) return undefined;
  const parts = target.parts.map((part) => ({
    armour: need(part, "armour"),
    ld: leadershipOf(need(part, "ld"), part.profile, situation),
    gasMask: Boolean(part.profile.abilities.gasMask),
    nonLiving: Boolean(part.profile.abilities.nonLiving),
  }));
  return { piece, targetModels, victims: situation.templateModels, parts, gasDamage: rules.gasDamage };
}

/** A row of a piece's table: the highest d20 that gives it, its event, and what happens. */
type Row = readonly [highest: number, event: string | null, ...steps: Step<State>[]];

const noWounds: WoundRolls = () => 0;

const hitVictims = (
  { save }: Sequence,
  { targetModels, victims, parts }: Terrain,
  damage: number,
  times: number,
) =>
  woundVictims(
    targetModels,
    victims,
    parts.map(({ armour }) => saves(save, armour - damage, times)),
  );

const leadershipChecks = (
  { leadership }: Sequence,
  { targetModels, parts }: Terrain,
  count: number,
  event: string,
) =>
  eachChecks(
    leadership,
    targetModels,
    count,
    parts.map(({ ld }) => ld),
    event,
  );

const spend = shared((piece: PieceName) =>
  step<State>((state) => withFlag(state, PIECES[piece].spent, PIECES[piece].burning)),
);

const ignite = shared((piece: PieceName) => step<State>((state) => withFlag(state, PIECES[piece].burning)));

/** Toxic gas wounds on 1-8. `mask` is the save that a Gas Mask then allows. */
const gassed = shared((mask: WoundRolls | undefined): WoundRolls => {
  const breathesIt = rollsUpTo(8, "for the gas");
  return (dice, left) => (dice.draw(breathesIt) ? (mask?.(dice, left) ?? 1) : 0);
});

function storageTank(sequence: Sequence, terrain: Terrain, printed: Damage | undefined): Row[] {
  const { piece, targetModels, victims, parts, gasDamage } = terrain;
  const { save } = sequence;
  const gas = parts.map(({ armour, gasMask }) =>
    gassed(gasMask ? saves(save, armour - gasDamage, 1) : undefined),
  );
  const atmosphere = parts.map(({ armour, nonLiving }) => (nonLiving ? noWounds : burns(save, armour - 16)));
  // The save against a ricochet is at +4, which is the same as 4 less damage.
  const ricochet = printed
    ? hitVictims(sequence, { ...terrain, victims: 1 }, printed.value - 4, printed.times)
    : nothing<State>();
  return [
    [2, "liquidNitrogen", leadershipChecks(sequence, terrain, victims, "frozen")],
    [6, "toxicGas", woundVictims(targetModels, victims, gas)],
    [10, "water"],
    [13, "alienAtmosphere", spend(piece), woundVictims(targetModels, victims, atmosphere)],
    [16, "empty"],
    [18, "ricochet", ricochet],
    [20, "explosiveFuel", spend(piece), hitVictims(sequence, terrain, 15, 4)],
  ];
}

const majorExplosion = (sequence: Sequence, terrain: Terrain) =>
  chain([spend(terrain.piece), hitVictims(sequence, terrain, 14, 3)]);

function vehicle(sequence: Sequence, terrain: Terrain): Row[] {
  const { piece, targetModels } = terrain;
  const knockDownChecks = leadershipChecks(sequence, terrain, targetModels.size, "knockedDown");
  return [
    [7, null],
    [12, "minorExplosion", hitVictims(sequence, terrain, 12, 2), ignite(piece)],
    [17, "majorExplosion", majorExplosion(sequence, terrain)],
    [20, "cookOff", spend(piece), hitVictims(sequence, terrain, 17, 4), knockDownChecks],
  ];
}

/** One roll on the piece's table, unless it is spent. `printed` is the damage that can ricochet. */
export const tableRoll = shared((sequence: Sequence, terrain: Terrain, printed: Damage | undefined) => {
  const { name, spent } = PIECES[terrain.piece];
  const table =
    terrain.piece === "storage-tank" ? storageTank(sequence, terrain, printed) : vehicle(sequence, terrain);
  const rows = table.map(([, event, ...steps]) => ({ event, result: chain(steps) }));
  const purpose = `on the ${name}'s table`;
  const rowRolled = draw((dice) => {
    const roll = dice.roll(20, purpose);
    return table.findIndex(([highest]) => roll <= highest);
  });
  return step<State>((state, dice) => {
    if (hasFlag(state, spent)) return state;
    const { event, result } = rows[dice.draw(rowRolled)] as (typeof rows)[number];
    if (event) dice.mark(event);
    return dice.run(result, state);
  });
});

/** At the start of a round, a burning wreck may blow up. */
export const wreckBurns = shared((sequence: Sequence, terrain: Terrain) => {
  const blowsUp = rollsUpTo(4, "for the burning wreck");
  const explosion = majorExplosion(sequence, terrain);
  return step<State>((state, dice) => {
    if (!hasFlag(state, PIECES[terrain.piece].burning) || !dice.draw(blowsUp)) return state;
    dice.mark("majorExplosion");
    return dice.run(explosion, state);
  });
});

/** For each number of failed saves, that many rolls on the table. */
const tableRolls = (sequence: Sequence, terrain: Terrain, printed: Damage | undefined, times: number) =>
  Array.from({ length: times + 1 }, (_, failed) => repeat(tableRoll(sequence, terrain, printed), failed));

/** One shot at the piece. Unless it misses, `rest` follows. Nobody shoots at a piece that is spent. */
export const shotAtPiece = shared(
  (
    sequence: Sequence,
    terrain: Terrain,
    printed: Damage,
    shot: SingleAttack,
    rest?: Step<State>,
  ): Step<State> => {
    const { numbers, times, perfectHitDeniesSave } = shot;
    const afterFailing = tableRolls(sequence, terrain, printed, times).map((rolls) =>
      rest ? chain([rolls, rest]) : rolls,
    );
    const shotWith = ({ hit, parry, save }: CheckNumbers) => {
      const failures = woundsOf(
        sequence,
        { hit, parry },
        saves(sequence.save, save, times),
        perfectHitDeniesSave,
      );
      return step<State>((state, dice) => {
        if (hasFlag(state, PIECES[terrain.piece].spent)) return state;
        const failed = dice.draw(failures);
        return failed === MISS ? state : dice.run(afterFailing[failed] as Step<State>, state);
      });
    };
    // At night, a lamp on the nearest model lights the piece up.
    const byPart = numbers.map(shotWith);
    const { targetModels } = terrain;
    return select(
      (state) => byPart[targetModels.partOf(targetModels.firstLiving(casualtiesIn(state)))] as Step<State>,
    );
  },
);

/** A shotgun or flamer hits the piece once, with no check. Flames force one save, and do not ricochet. */
export const templateAtPiece = shared(
  (sequence: Sequence, terrain: Terrain, printed: Damage, template: Template) => {
    const { flamer, times, burst } = template;
    const afterFailing = tableRolls(sequence, terrain, flamer ? undefined : printed, times);
    const rollWounds = saves(sequence.save, template.saves[0] as number, times);
    const shot = step<State>((state, dice) => {
      if (hasFlag(state, PIECES[terrain.piece].spent)) return state;
      countAutomaticHits(dice, 1);
      return dice.run(afterFailing[rollWounds(dice, 1)] as Step<State>, state);
    });
    return repeat(shot, burst);
  },
);
