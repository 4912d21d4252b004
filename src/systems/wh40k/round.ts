/* One round: every selected weapon makes all its attacks. */

import { mapped } from "../../common/arrays.js";
import { sameContent } from "../../dice/content-map.js";
import type { Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { named, repeat, step } from "../../dice/steps.js";
import type { Attack, WeaponUse } from "../attack.js";
import { type Ranks, ranksOf, totalLost } from "../ranks.js";
import { explainAfterHit, oneAttack, type RollsAgainstPart, rollsAgainstEachPart } from "./attack.js";
import type { Context, Edition, WeaponContext } from "./context.js";
import { withHazardous } from "./hazardous.js";
import { aroundLostBehind } from "./hurt-behind.js";
import { buildingDamageRemembered, hasOneShot, withOneShot } from "./one-shot.js";
import {
  buildingDamageIn,
  byBuildingDamage,
  byCasualtyBand,
  type CasualtyBands,
  lostIn,
  stateOf,
} from "./state.js";
import { BARE_HANDS, type Selection, selectWeapons } from "./steps/1-select-weapons.js";
import { casualtiesThatChangeAttacks, numberOfAttacks } from "./steps/2-number-of-attacks.js";
import { explainHit, toHit } from "./steps/3-hit-roll.js";
import { casualtiesThatChangeToughness } from "./steps/4-wound-roll.js";
import { type Terrain, terrainOf } from "./steps/6-saving-throw.js";

export interface Round extends Pick<Attack, "uses" | "notes" | "crowded"> {
  /** One for each copy of a weapon. */
  readonly steps: readonly Step<number>[];
  readonly bands?: CasualtyBands;
  readonly assumptions?: readonly string[];
}

/** All the attacks of one copy of a weapon. */
export interface WeaponAttacks {
  readonly step: Step<number>;
  explain(): string[];
}

export function roundOf<E extends Edition>(
  { weapons, notes, crowded }: Selection<E>,
  attacksOf: (context: WeaponContext<E>) => WeaponAttacks,
): Round {
  const steps: Step<number>[] = [];
  const uses: WeaponUse[] = [];
  for (const { context, part, copies } of weapons) {
    const { weapon } = context;
    const { step, explain } = attacksOf(context);
    const oneCopy = named(weapon.name, step);
    for (let copy = 0; copy < copies; copy++) steps.push(oneCopy);
    uses.push({ part, weapon: weapon === BARE_HANDS ? null : weapon.name, copies, explain });
  }
  return { steps, uses, notes, crowded };
}

/** `terrains` has one for each point of damage that earlier rounds of a duel may have done to the target's building. */
function attacksOnUnit(
  context: WeaponContext,
  ranks: Ranks,
  bands: CasualtyBands,
  terrains: readonly Terrain[],
): WeaponAttacks {
  const attacks = mapped(bands, (casualties) => numberOfAttacks(context, ranks.models - casualties));
  const hit = toHit(context);
  let last: { rolls: readonly RollsAgainstPart[]; attack: Step<number> } | undefined;
  const attackIn = (terrain: Terrain, casualties: number): Step<number> => {
    const rolls = rollsAgainstEachPart(context, terrain, casualties);
    // Most terrains and bands need the same rolls as the one before, and building an attack takes time.
    if (!last || !areSameRolls(rolls, last.rolls))
      last = { rolls, attack: oneAttack(context, ranks, hit, rolls) };
    return last.attack;
  };
  const inEachBand = mapped(attacks, ({ roll }, band) => {
    const inEachTerrain = mapped(terrains, (terrain) => attackIn(terrain, bands[band] as number));
    return repeat(byBuildingDamage(ranks, inEachTerrain), roll);
  });
  return {
    step: byCasualtyBand(ranks, inEachBand),
    explain: () => [
      numberOfAttacks(context, ranks.models).explain(),
      ...explainHit(context, hit),
      ...explainAfterHit(context, rollsAgainstEachPart(context, terrains[0] as Terrain)),
    ],
  };
}

const areSameRolls = (a: readonly RollsAgainstPart[], b: readonly RollsAgainstPart[]): boolean =>
  a.every(
    ({ save, wound }, part) =>
      save.needed === b[part]?.save.needed && sameContent(wound.test, b[part].wound.test),
  );

const ONE_BAND: CasualtyBands = [0];

/** The list is of one kind with `ONE_BAND`, so that V8 compiles their readers once. */
function bandsAt(changes: readonly number[]): CasualtyBands {
  const bands = [0];
  for (const casualties of changes) if (!bands.includes(casualties)) bands.push(casualties);
  return bands.sort((a, b) => a - b);
}

function casualtyBands({ weapons }: Selection, ranks: Ranks): CasualtyBands {
  const changes: number[] = [];
  for (const { context } of weapons) changes.push(...casualtiesThatChangeAttacks(context, ranks.models));
  if (weapons[0]) changes.push(...casualtiesThatChangeToughness(weapons[0].context));
  return changes.length === 0 ? ONE_BAND : bandsAt(changes);
}

export function roundAtUnit<E extends Edition>(
  selection: Selection<E>,
  ranks: Ranks,
  terrainsOf: (context: WeaponContext<E>) => readonly Terrain[] = (context) => [terrainOf(context)],
): Round {
  const bands = casualtyBands(selection, ranks);
  const round = roundOf(selection, (context) => attacksOnUnit(context, ranks, bands, terrainsOf(context)));
  const { steps, uses, notes, crowded } = round;
  return { steps, uses, notes, crowded, bands: bands === ONE_BAND ? undefined : bands };
}

function stateAsRoundBegins(
  ranks: Ranks,
  bands: CasualtyBands,
  lost: number,
  buildingDamage: number,
): number {
  let band = bands.length - 1;
  while ((bands[band] as number) > ranks.killed(lost)) band--;
  return stateOf(ranks, lost, buildingDamage, band);
}

const beginRound = shared((ranks: Ranks, bands: CasualtyBands) =>
  step<number>((state) =>
    stateAsRoundBegins(ranks, bands, lostIn(ranks, state), buildingDamageIn(ranks, state)),
  ),
);

/** Attacks that have these very functions share what a battle works out from them. */
const statesOf = shared(
  (ranks: Ranks, bands: CasualtyBands): Pick<Attack<number>, "start" | "wounds" | "memory"> => ({
    start: (wounds, memory) =>
      stateAsRoundBegins(ranks, bands, totalLost(wounds), buildingDamageRemembered(memory)),
    wounds: (state) => ranks.wounds(lostIn(ranks, state)),
    memory: (state) => buildingDamageIn(ranks, state) || undefined,
  }),
);

/** A matchup's rules, for the engines. Between a duel's turns it remembers the building's damage and spent weapons. */
export function attackOf<C extends Context>(
  context: C,
  roundAgainst: (context: C, ranks: Ranks) => Round = plainRound,
): Attack {
  const { target, need, lostBehind }: Context = context;
  const health = mapped(target.parts, (part) => need(part, "wounds"));
  const attackOn = (own: C, ranks: Ranks): Attack =>
    withHazardous(attackWith(own, health, ranks, roundAgainst(own, ranks)), own);
  if (lostBehind) return aroundLostBehind(context, health, lostBehind, attackOn);
  const models = mapped(target.parts, (part) => part.models);
  return attackOn(context, ranksOf(models, health));
}

const plainRound = (context: Context, ranks: Ranks): Round => roundAtUnit(selectWeapons(context), ranks);

function attackWith(context: Context, health: readonly number[], ranks: Ranks, round: Round): Attack {
  const { steps, bands, uses, notes, crowded, assumptions = [] } = round;
  const { start, wounds, memory } = statesOf(ranks, bands ?? ONE_BAND);
  const attack: Attack<number> = {
    health,
    start,
    round: () => steps,
    betweenRounds: bands && beginRound(ranks, bands),
    wounds,
    memory,
    uses,
    notes,
    crowded,
    assumptions,
  };
  // The two have different states, and a state only ever meets the attack that made it.
  return (hasOneShot(context) ? withOneShot(attack, context) : attack) as Attack;
}
