import { withSources } from "../sources.js";
import { burstOf, savesForced, splitActions } from "./actions.js";
import { type AttackGroup, actionsOf } from "./attackers.js";
import { type Check, type Conditions, checksOf } from "./checks.js";
import { usesTemplate, type WarzoneEngagement } from "./fields.js";
import { FLARE_ROUNDS } from "./night.js";
import { PIECES, pieceShotAt } from "./terrain.js";

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** The highest roll that passes, given that a 1 always does and a 20 never. */
function passingRoll(needed: number): string {
  if (needed <= 1) return "a natural 1 only";
  return `${Math.min(needed, 19)} or less`;
}

const sourcesOf = ({ base, modifiers }: Check): string => withSources(base.join(" "), modifiers);

function checkLines(
  engagement: WarzoneEngagement,
  group: AttackGroup,
  conditions: Conditions,
  prefix: string,
): string[] {
  const { parts } = engagement.target;
  const piece = pieceShotAt(engagement);
  const times = savesForced(engagement, group);
  const burning = group.weapon.profile.kind === "flamer" && !piece ? ", again after each failure," : "";
  const lines = checksOf(engagement, group, conditions).flatMap(({ hit, parry, damage, save }, index) => {
    const name = parts.length > 1 ? parts[index]?.name : undefined;
    const victim = piece ? `the ${PIECES[piece].name}` : (name ?? "the target");
    return [
      hit && `hits ${piece || name ? `${victim} ` : ""}on ${passingRoll(hit.needed)}: ${sourcesOf(hit)}`,
      parry > 0 && `${victim} parries on ${passingRoll(parry)}`,
      damage.needed !== damage.base[1] && `damage ${damage.needed}: ${sourcesOf(damage)}`,
      `${victim} saves${times > 1 ? ` ${times} times` : burning} on ${passingRoll(save.needed)}: ${sourcesOf(save)}`,
    ];
  });
  return [...new Set(lines)].flatMap((line) => (line ? [prefix + line] : []));
}

function roundLines(
  engagement: WarzoneEngagement,
  group: AttackGroup,
  conditions: Conditions,
  prefix: string,
): string[] {
  const actions = actionsOf(engagement, group.part.profile);
  const [withBonus, plain] = splitActions(engagement, actions, conditions.bonus);
  const kind = engagement.situation.phase === "melee" ? "charging" : "aimed";
  const made = [withBonus > 0 && counted(withBonus, `${kind} attack`), plain > 0 && counted(plain, "attack")];
  const lines = [`${prefix}${counted(actions, "action")} a model: ${made.filter(Boolean).join(" and ")}`];
  if (withBonus > 0) lines.push(...checkLines(engagement, group, conditions, `${prefix}${kind}, `));
  if (plain > 0 || burstOf(engagement, group) > 1)
    lines.push(...checkLines(engagement, group, { blind: conditions.blind }, prefix));
  return lines;
}

/** `first` and `last` are the conditions of the first and last rounds, and `fear` the number for a Fear check. */
export function explainGroup(
  engagement: WarzoneEngagement,
  group: AttackGroup,
  first: Conditions,
  last: Conditions,
  fear?: number,
): string[] {
  const lines = roundLines(engagement, group, first, "");
  const burst = burstOf(engagement, group);
  if (burst > 1) lines.push(`each attack is a burst of up to ${burst} shots, which ends at a miss`);
  if (usesTemplate(group.weapon.profile)) {
    const covered = pieceShotAt(engagement)
      ? ""
      : ` up to ${counted(engagement.situation.templateModels, "model")}`;
    lines.push(`the template hits${covered} with no check`);
  }
  if (first.bonus && !last.bonus)
    lines.push(...roundLines(engagement, group, last, "after the first round, "));
  if (last.blind && !first.blind)
    lines.push(...roundLines(engagement, group, last, `after ${FLARE_ROUNDS} rounds of flares, `));
  if (fear !== undefined)
    lines.push(`Fear takes an action from each model, unless the unit rolls ${passingRoll(fear)}`);
  return lines;
}
