import type { Step } from "../../dice/dice.js";
import type { Modifier } from "../sources.js";
import type { AttackGroup } from "./attackers.js";
import { type Checks, type Conditions, checksOf } from "./checks.js";
import { usesTemplate, type WarzoneEngagement } from "./fields.js";
import { type SingleAttack, singleAttack, templateAttack } from "./hits.js";
import { chargeBonus } from "./melee.js";
import { aimBonus } from "./shooting.js";
import type { State } from "./state.js";
import type { TargetModels } from "./target.js";
import { shotAtPiece, type Terrain, templateAtPiece } from "./terrain.js";

/** A matchup, with the target's models, and the terrain if that is what is shot at. */
export interface AttackContext {
  readonly engagement: WarzoneEngagement;
  readonly targetModels: TargetModels;
  readonly terrain: Terrain | undefined;
}

/** The bonus for charging or aiming, which some of a model's attacks then have. */
export const bonusOf = (engagement: WarzoneEngagement, { weapon }: AttackGroup): Modifier | undefined =>
  engagement.situation.phase === "melee" ? chargeBonus(engagement) : aimBonus(engagement, weapon);

export const burstOf = ({ situation }: WarzoneEngagement, { weapon }: AttackGroup): number =>
  situation.phase === "melee" ? 1 : weapon.profile.burst;

/** The saves that one hit forces. A flamer ignores xN. */
export const savesForced = ({ need }: WarzoneEngagement, { weapon }: AttackGroup): number =>
  weapon.profile.kind === "flamer" ? 1 : need(weapon, "damage").times;

function singleAttackOf(
  engagement: WarzoneEngagement,
  group: AttackGroup,
  conditions: Conditions,
): SingleAttack {
  const numbersOf = ({ hit, parry, save }: Checks) => ({ hit: hit?.needed ?? 0, parry, save: save.needed });
  return {
    numbers: checksOf(engagement, group, conditions).map(numbersOf),
    times: savesForced(engagement, group),
    perfectHitDeniesSave: engagement.rules.perfectHitDeniesSave,
  };
}

/** One attack: a melee attack, a template, or a burst of shots, of which only the first has the bonus. */
function attackOf(
  { engagement, targetModels, terrain }: AttackContext,
  group: AttackGroup,
  conditions: Conditions,
): Step<State> {
  const { sequence, situation, need } = engagement;
  const { profile } = group.weapon;
  const printed = need(group.weapon, "damage");
  const burst = burstOf(engagement, group);
  if (usesTemplate(profile)) {
    const template = {
      flamer: profile.kind === "flamer",
      models: situation.templateModels,
      saves: checksOf(engagement, group, conditions).map(({ save }) => save.needed),
      times: savesForced(engagement, group),
      burst,
    };
    return terrain
      ? templateAtPiece(sequence, terrain, printed, template)
      : templateAttack(sequence, targetModels, template);
  }
  const shot = (numbers: SingleAttack, rest: Step<State> | undefined) =>
    terrain
      ? shotAtPiece(sequence, terrain, printed, numbers, rest)
      : singleAttack(sequence, targetModels, numbers, rest);
  let rest: Step<State> | undefined;
  for (let later = 1; later < burst; later++)
    rest = shot(singleAttackOf(engagement, group, { blind: conditions.blind }), rest);
  return shot(singleAttackOf(engagement, group, conditions), rest);
}

/** How many of a model's attacks have the bonus, and how many then follow without it. */
export function splitActions(
  { situation }: WarzoneEngagement,
  actions: number,
  bonus: Modifier | undefined,
): [number, number] {
  if (!bonus || actions === 0) return [0, actions];
  return situation.phase === "melee" ? [1, actions - 1] : [actions >> 1, actions & 1];
}

/** The attacks that one model makes with its actions, in order. */
export function attacksOf(
  context: AttackContext,
  group: AttackGroup,
  conditions: Conditions,
  actions: number,
): Step<State>[] {
  const [withBonus, plain] = splitActions(context.engagement, actions, conditions.bonus);
  const attacks = Array<Step<State>>(withBonus + plain);
  if (withBonus > 0) attacks.fill(attackOf(context, group, conditions), 0, withBonus);
  if (plain > 0) attacks.fill(attackOf(context, group, { blind: conditions.blind }), withBonus);
  return attacks;
}
