import { withSources } from "../sources.js";
import { burstOf, savesForced, splitActions } from "./actions.js";
import { type Clash, usesTemplate } from "./fields.js";
import { actionsOf, type Group } from "./fighters.js";
import { type Check, checksOf, type Manner, pieceShotAt } from "./modifiers.js";
import { FLARE_ROUNDS } from "./night.js";
import { PIECES } from "./terrain.js";

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** The highest roll that passes, given that a 1 always does and a 20 never. */
function passingRoll(needed: number): string {
  if (needed <= 1) return "a natural 1 only";
  return `${Math.min(needed, 19)} or less`;
}

const sourcesOf = ({ base, modifiers }: Check): string => withSources(base.join(" "), modifiers);

function checkLines(clash: Clash, group: Group, manner: Manner, prefix: string): string[] {
  const { parts } = clash.target;
  const piece = pieceShotAt(clash);
  const times = savesForced(clash, group);
  const burning = group.weapon.profile.kind === "flamer" && !piece ? ", again after each failure," : "";
  const lines = checksOf(clash, group, manner).flatMap(({ hit, parry, damage, save }, index) => {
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

function roundLines(clash: Clash, group: Group, manner: Manner, prefix: string): string[] {
  const actions = actionsOf(clash, group.part.profile);
  const [boosted, plain] = splitActions(clash, actions, manner.bonus);
  const kind = clash.situation.phase === "melee" ? "charging" : "aimed";
  const made = [boosted > 0 && counted(boosted, `${kind} attack`), plain > 0 && counted(plain, "attack")];
  const lines = [`${prefix}${counted(actions, "action")} a model: ${made.filter(Boolean).join(" and ")}`];
  if (boosted > 0) lines.push(...checkLines(clash, group, manner, `${prefix}${kind}, `));
  if (plain > 0 || burstOf(clash, group) > 1)
    lines.push(...checkLines(clash, group, { blind: manner.blind }, prefix));
  return lines;
}

/** `first` and `last` are the manner of the first and last rounds, and `fear` the number for a Fear check. */
export function explainGroup(
  clash: Clash,
  group: Group,
  first: Manner,
  last: Manner,
  fear?: number,
): string[] {
  const lines = roundLines(clash, group, first, "");
  const burst = burstOf(clash, group);
  if (burst > 1) lines.push(`each attack is a burst of up to ${burst} shots, which ends at a miss`);
  if (usesTemplate(group.weapon.profile)) {
    const covered = pieceShotAt(clash) ? "" : ` up to ${counted(clash.situation.templateModels, "model")}`;
    lines.push(`the template hits${covered} with no check`);
  }
  if (first.bonus && !last.bonus) lines.push(...roundLines(clash, group, last, "after the first round, "));
  if (last.blind && !first.blind)
    lines.push(...roundLines(clash, group, last, `after ${FLARE_ROUNDS} rounds of flares, `));
  if (fear !== undefined)
    lines.push(`Fear takes an action from each model, unless the unit rolls ${passingRoll(fear)}`);
  return lines;
}
