import type { Modifier } from "../sources.js";
import { defOf, sizeBonus, type UnitProfile, type WarzoneEngagement } from "./fields.js";

/** Attackers of this many times the target's size fit around it. */
const REACH = 4;

/** The sum of the sizes of the models that can reach the target in melee. */
export const roomAround = ({ target }: WarzoneEngagement): number =>
  REACH * target.parts.reduce((total, { models, profile }) => total + models * profile.size, 0);

export const isCharge = ({ situation }: WarzoneEngagement): boolean =>
  situation.phase === "melee" && situation.charged;

/** What a model's first attack gains, if it charged. */
export const chargeBonus = ({ situation, rules }: WarzoneEngagement): Modifier | undefined =>
  situation.charged ? ["charge", rules.chargeBonus] : undefined;

export const meleeModifiers = ({ situation }: WarzoneEngagement, targetProfile: UnitProfile): Modifier[] => [
  ["Def", defOf(targetProfile)],
  sizeBonus(targetProfile),
  ["prone target", situation.prone ? 4 : 0],
];
