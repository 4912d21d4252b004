import type { Step } from "../../dice/dice.js";
import type { Modifier } from "../sources.js";
import { type Clash, usesTemplate } from "./fields.js";
import { type Checks, checksOf, type Fighter, type Manner } from "./modifiers.js";
import { type Strike, strike, template } from "./shots.js";
import type { Squad } from "./squad.js";
import type { State } from "./state.js";
import type { Site } from "./terrain.js";
import { shotAtPiece, templateAtPiece } from "./terrain-shots.js";

/** A matchup, with the models and any piece of terrain that the attacks fall on. */
export interface Battleground {
  readonly clash: Clash;
  readonly squad: Squad;
  readonly site: Site | undefined;
}

/** The bonus that some of a fighter's attacks have, if any do. */
export function bonusOf({ situation, rules, need }: Clash, { weapon }: Fighter): Modifier | undefined {
  if (situation.phase === "melee") return situation.charged ? ["charge", rules.chargeBonus] : undefined;
  const canAim = !usesTemplate(weapon.profile) && need(weapon, "damage").times === 1;
  return situation.aim && canAim ? ["aim", rules.aimBonus] : undefined;
}

export const burstOf = ({ situation }: Clash, { weapon }: Fighter): number =>
  situation.phase === "melee" ? 1 : weapon.profile.burst;

/** The saves that one hit forces. A flamer ignores xN. */
export const savesForced = ({ need }: Clash, { weapon }: Fighter): number =>
  weapon.profile.kind === "flamer" ? 1 : need(weapon, "damage").times;

function strikeOf(clash: Clash, fighter: Fighter, manner: Manner): Strike {
  const numbersOf = ({ hit, parry, save }: Checks) => ({ hit: hit?.needed ?? 0, parry, save: save.needed });
  return {
    numbers: checksOf(clash, fighter, manner).map(numbersOf),
    times: savesForced(clash, fighter),
    perfectDenies: clash.rules.perfectHitDeniesSave,
  };
}

/** One attack: a blow, a template, or a burst of shots, of which only the first has the bonus. */
function attackOf({ clash, squad, site }: Battleground, fighter: Fighter, manner: Manner): Step<State> {
  const { sequence, situation, need } = clash;
  const arms = fighter.weapon.profile;
  const printed = need(fighter.weapon, "damage");
  const burst = burstOf(clash, fighter);
  if (usesTemplate(arms)) {
    const spread = {
      flamer: arms.kind === "flamer",
      models: situation.templateModels,
      saves: checksOf(clash, fighter, manner).map(({ save }) => save.needed),
      times: savesForced(clash, fighter),
      burst,
    };
    return site ? templateAtPiece(sequence, site, printed, spread) : template(sequence, squad, spread);
  }
  const shot = (numbers: Strike, rest: Step<State> | undefined) =>
    site ? shotAtPiece(sequence, site, printed, numbers, rest) : strike(sequence, squad, numbers, rest);
  let rest: Step<State> | undefined;
  for (let later = 1; later < burst; later++)
    rest = shot(strikeOf(clash, fighter, { blind: manner.blind }), rest);
  return shot(strikeOf(clash, fighter, manner), rest);
}

/** How many of a model's attacks have the bonus, and how many then follow without it. */
export function splitActions(
  { situation }: Clash,
  actions: number,
  bonus: Modifier | undefined,
): [number, number] {
  if (!bonus || actions === 0) return [0, actions];
  return situation.phase === "melee" ? [1, actions - 1] : [actions >> 1, actions & 1];
}

/** The attacks that one model makes with its actions, in order. */
export function attacksOf(
  ground: Battleground,
  fighter: Fighter,
  manner: Manner,
  actions: number,
): Step<State>[] {
  const [boosted, plain] = splitActions(ground.clash, actions, manner.bonus);
  const attacks = Array<Step<State>>(boosted + plain);
  if (boosted > 0) attacks.fill(attackOf(ground, fighter, manner), 0, boosted);
  if (plain > 0) attacks.fill(attackOf(ground, fighter, { blind: manner.blind }), boosted);
  return attacks;
}
