import type { Draw } from "../../../dice/dice.js";
import { shared } from "../../../dice/shared.js";
import { draw } from "../../../dice/steps.js";
import { type Modifier, sumOf, withSources } from "../../sources.js";
import { coverCanCount, type WeaponContext } from "../context.js";
import type { UnitProfile } from "../profiles/fields.js";
import { NEVER } from "../profiles/kinds.js";
import type { Saves, Sequence } from "../sequence.js";
import { withCommas } from "./rolls.js";

export const saveNeeded: Sequence<unknown>["saveNeeded"] = ({ armour, invulnerable, coverSave }) =>
  Math.max(2, Math.min(armour, invulnerable, coverSave, NEVER));

export const save: Sequence["save"] = (dice, needed) => needed < NEVER && dice.roll(6, "to save") >= needed;

/** What the target's position does for it against one weapon. */
export interface Terrain {
  /** Where its cover comes from, if it has any. */
  readonly cover?: string;
  /** In Urban Assault: what worsens its building's Cover Save, if it has that save. */
  readonly coverSave?: readonly Modifier[];
  /** In Urban Assault: the attacker does not count as having charged. */
  readonly stopsCharge?: boolean;
}

export const OPEN_GROUND: Terrain = {};

/** A building's Cover Save, before anything worsens it. */
const COVER_SAVE = 3;

/** The terrain apart from any building. In 11th edition cover is part of the hit roll, and does nothing here. */
export function terrainOf(context: WeaponContext): Terrain {
  const { edition, situation } = context;
  if (edition === 11 || !coverCanCount(context)) return OPEN_GROUND;
  if (situation.cover) return { cover: "cover" };
  return edition === 10 && situation.unseen ? { cover: "cover while unseen" } : OPEN_GROUND;
}

export interface ToSave extends Saves {
  /** The best of the saves. */
  readonly needed: number;
  readonly terrain: Terrain;
  readonly gainsFromCover: boolean;
}

export function toSave(context: WeaponContext, target: UnitProfile, terrain: Terrain): ToSave {
  const { edition, situation, sequence } = context;
  const weapon = context.weapon.profile;
  const bearer = context.bearer.profile;
  const isTooGoodForCover = edition === 10 && target.save <= 3 && weapon.ap === 0;
  const gainsFromCover = terrain.cover !== undefined && !isTooGoodForCover;
  const armour = target.save - weapon.ap - (gainsFromCover ? 1 : 0);
  const invulnerable = target.invulnerable ?? NEVER;
  const coverSave = terrain.coverSave ? COVER_SAVE - sumOf(terrain.coverSave) : NEVER;
  const needed = sequence.saveNeeded({ armour, invulnerable, coverSave, weapon, bearer, target, situation });
  return { needed, armour, invulnerable, coverSave, terrain, gainsFromCover };
}

/** The damage, or 0 if the wound is saved. `needed` is `null` where no save is allowed. */
export const unlessSaved = shared((save: Sequence["save"], needed: number | null, damage: Draw<number>) =>
  draw((dice) => {
    if (needed !== null && save(dice, needed)) return 0;
    dice.count("failedSaves");
    return dice.draw(damage);
  }),
);

export function explainSave({ weapon }: WeaponContext, target: UnitProfile, saves: ToSave): string {
  const { ap } = weapon.profile;
  const { needed, terrain, gainsFromCover } = saves;
  const cover = gainsFromCover ? `${terrain.cover} +1` : terrain.cover && "no gain from cover against AP 0";
  const armour = withCommas([`armour ${target.save}+`, ap !== 0 && `AP ${ap}`, cover]);
  const building = terrain.coverSave && withSources(`Cover Save ${COVER_SAVE}+`, terrain.coverSave);
  if (needed >= NEVER) return `no save: ${armour}${building ? `; ${building}` : ""}`;
  const sources = [
    [saves.armour, armour],
    [saves.invulnerable, `invulnerable ${saves.invulnerable}+`],
    [saves.coverSave, building],
  ] as const;
  const [roll, source] = sources.find(([roll]) => Math.max(2, roll) === needed) ?? [needed, "a house rule"];
  return `saves on ${needed}+: ${withCommas([source, roll < needed && "a natural 1 fails"])}`;
}
