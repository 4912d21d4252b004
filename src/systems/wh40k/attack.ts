import type { Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { named, step } from "../../dice/steps.js";
import type { Attack, WeaponUse } from "../attack.js";
import { type Ranks, ranksOf, totalLost } from "../ranks.js";
import type { Battle, Edition, Profiles } from "./edition.js";
import { type Arm, loadoutOf } from "./loadout.js";
import { buildingDamageIn, lostIn, stateOf } from "./state.js";
import { type Volley, volleyAtUnit } from "./volley.js";

type SizeBand = (models: number) => number;

/** One round of an attack: a step for each copy, and what to tell the user about it. */
export interface Round extends Pick<Attack, "uses" | "notes" | "crowded"> {
  readonly steps: readonly Step<number>[];
  /** Given where some step reads the size that the target had when the round began. */
  readonly sizeBand?: SizeBand;
  readonly assumptions?: readonly string[];
}

function openingState(
  ranks: Ranks,
  sizeBand: SizeBand | undefined,
  lost: number,
  buildingDamage: number,
): number {
  const dropped = sizeBand ? sizeBand(ranks.models) - sizeBand(ranks.models - ranks.killed(lost)) : 0;
  return stateOf(ranks, lost, buildingDamage, dropped);
}

const countHeads = shared((ranks: Ranks, sizeBand: SizeBand) =>
  step<number>((state) =>
    openingState(ranks, sizeBand, lostIn(ranks, state), buildingDamageIn(ranks, state)),
  ),
);

/** The rules of a matchup whose rounds are all alike. Its memory is the damage done to the building. */
export function attackOf({ target, need }: Battle, roundAgainst: (ranks: Ranks) => Round): Attack<number> {
  const health = target.parts.map((part) => need(part, "wounds"));
  const ranks = ranksOf(
    target.parts.map(({ models }) => models),
    health,
  );
  const { steps, sizeBand, uses, notes, crowded, assumptions = [] } = roundAgainst(ranks);
  return {
    health,
    start: (wounds, memory) =>
      openingState(ranks, sizeBand, totalLost(wounds), typeof memory === "number" ? memory : 0),
    round: () => steps,
    betweenRounds: sizeBand && countHeads(ranks, sizeBand),
    wounds: (state) => ranks.wounds(lostIn(ranks, state)),
    memory: (state) => buildingDamageIn(ranks, state) || undefined,
    uses,
    notes,
    crowded,
    assumptions,
  };
}

/** A round in which each usable copy makes its volley. */
export function roundOfVolleys<P extends Profiles>(
  edition: Edition<P>,
  battle: Battle<P>,
  volleyOf: (arm: Arm<P>) => Volley,
): Round {
  const { arms, notes, crowded } = loadoutOf(edition, battle);
  const steps: Step<number>[] = [];
  const uses: WeaponUse[] = [];
  for (const arm of arms) {
    const { part, weapon, copies } = arm;
    const volley = volleyOf(arm);
    const each = named(weapon.name, volley.step);
    for (let copy = 0; copy < copies; copy++) steps.push(each);
    uses.push({
      part,
      weapon: weapon === edition.bareHands ? null : weapon.name,
      copies,
      explain: volley.explain,
    });
  }
  return { steps, uses, notes, crowded };
}

/** `onArm` sees each weapon that attacks. */
export function roundAtUnit<P extends Profiles>(
  edition: Edition<P>,
  battle: Battle<P>,
  ranks: Ranks,
  onArm?: (arm: Arm<P>) => void,
): Round {
  let readsSize = false;
  const round = roundOfVolleys(edition, battle, (arm) => {
    onArm?.(arm);
    readsSize ||= arm.weapon.profile.abilities.blast === true;
    return volleyAtUnit(edition, arm, ranks);
  });
  return readsSize && edition.sizeBand(ranks.models) > 0 ? { ...round, sizeBand: edition.sizeBand } : round;
}
