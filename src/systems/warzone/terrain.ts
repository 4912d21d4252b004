import type { Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { chain, draw, nothing, step } from "../../dice/steps.js";
import type { Damage, Situation } from "./fields.js";
import { eachChecks } from "./morale.js";
import { burns, type Harm, harmVictims, saves } from "./saves.js";
import { rollsUpTo, type Sequence } from "./sequence.js";
import type { Squad } from "./squad.js";
import { FACT, holds, type State, withFact } from "./state.js";

export type PieceName = NonNullable<Situation["aimAt"]>;

export const PIECES = {
  "storage-tank": { name: "storage tank", toHit: 2, armour: 26, spent: FACT.tankSpent, burning: 0 },
  softskin: {
    name: "softskin",
    toHit: 0,
    armour: 25,
    spent: FACT.softskinSpent,
    burning: FACT.softskinBurning,
  },
  "armoured-vehicle": {
    name: "armoured vehicle",
    toHit: 0,
    armour: 30,
    spent: FACT.armouredSpent,
    burning: FACT.armouredBurning,
  },
} as const;

/** A piece of terrain, and the unit beside it. */
export interface Site {
  readonly piece: PieceName;
  readonly squad: Squad;
  readonly victims: number;
  readonly parts: readonly Bystander[];
  readonly gasDamage: number;
}

interface Bystander {
  readonly armour: number;
  readonly ld: number;
  readonly gasMask: boolean;
  readonly nonLiving: boolean;
}

/** The highest d20 that gives this row, its event, and its effect. */
type Row = readonly [highest: number, event: string | null, ...effects: Step<State>[]];

const unharmed: Harm = () => 0;

const blast = ({ save }: Sequence, { squad, victims, parts }: Site, damage: number, times: number) =>
  harmVictims(
    squad,
    victims,
    parts.map(({ armour }) => saves(save, armour - damage, times)),
  );

const leadershipChecks = ({ leadership }: Sequence, { squad, parts }: Site, count: number, event: string) =>
  eachChecks(
    leadership,
    squad,
    count,
    parts.map(({ ld }) => ld),
    event,
  );

const spend = shared((piece: PieceName) =>
  step<State>((state) => withFact(state, PIECES[piece].spent, PIECES[piece].burning)),
);

const ignite = shared((piece: PieceName) => step<State>((state) => withFact(state, PIECES[piece].burning)));

const gassed = shared((mask: Harm | undefined): Harm => {
  const breathesIt = rollsUpTo(8, "for the gas");
  return (dice, left) => (dice.draw(breathesIt) ? (mask?.(dice, left) ?? 1) : 0);
});

function storageTank(sequence: Sequence, site: Site, printed: Damage | undefined): Row[] {
  const { piece, squad, victims, parts, gasDamage } = site;
  const { save } = sequence;
  const gas = parts.map(({ armour, gasMask }) =>
    gassed(gasMask ? saves(save, armour - gasDamage, 1) : undefined),
  );
  const atmosphere = parts.map(({ armour, nonLiving }) => (nonLiving ? unharmed : burns(save, armour - 16)));
  const ricochet = printed
    ? blast(sequence, { ...site, victims: 1 }, printed.value - 4, printed.times)
    : nothing<State>();
  return [
    [2, "liquidNitrogen", leadershipChecks(sequence, site, victims, "frozen")],
    [6, "toxicGas", harmVictims(squad, victims, gas)],
    [10, "water"],
    [13, "alienAtmosphere", spend(piece), harmVictims(squad, victims, atmosphere)],
    [16, "empty"],
    [18, "ricochet", ricochet],
    [20, "explosiveFuel", spend(piece), blast(sequence, site, 15, 4)],
  ];
}

const majorExplosion = (sequence: Sequence, site: Site) =>
  chain([spend(site.piece), blast(sequence, site, 14, 3)]);

function vehicle(sequence: Sequence, site: Site): Row[] {
  const { piece, squad } = site;
  const shock = leadershipChecks(sequence, site, squad.size, "knockedDown");
  return [
    [7, null],
    [12, "minorExplosion", blast(sequence, site, 12, 2), ignite(piece)],
    [17, "majorExplosion", majorExplosion(sequence, site)],
    [20, "cookOff", spend(piece), blast(sequence, site, 17, 4), shock],
  ];
}

/** One roll on the piece's table, unless it is spent. `printed` is the damage that can ricochet. */
export const tableRoll = shared((sequence: Sequence, site: Site, printed: Damage | undefined) => {
  const { name, spent } = PIECES[site.piece];
  const table =
    site.piece === "storage-tank" ? storageTank(sequence, site, printed) : vehicle(sequence, site);
  const rows = table.map(([, event, ...effects]) => ({ event, effect: chain(effects) }));
  const purpose = `on the ${name}'s table`;
  const rowRolled = draw((dice) => {
    const roll = dice.roll(20, purpose);
    return table.findIndex(([highest]) => roll <= highest);
  });
  return step<State>((state, dice) => {
    if (holds(state, spent)) return state;
    const { event, effect } = rows[dice.draw(rowRolled)] as (typeof rows)[number];
    if (event) dice.mark(event);
    return dice.run(effect, state);
  });
});

/** At the start of a round, a burning wreck may blow up. */
export const wreckBurns = shared((sequence: Sequence, site: Site) => {
  const blowsUp = rollsUpTo(4, "for the burning wreck");
  const explosion = majorExplosion(sequence, site);
  return step<State>((state, dice) => {
    if (!holds(state, PIECES[site.piece].burning) || !dice.draw(blowsUp)) return state;
    dice.mark("majorExplosion");
    return dice.run(explosion, state);
  });
});
