import { ARMOURY_MOVES, type BattleRules } from "../battle-rules.js";
import type { UnitProfile, WarpathEngagement, WeaponProfile } from "./fields.js";
import { SHORTEST_INDIRECT } from "./shooting.js";

export const battle: Partial<BattleRules<UnitProfile, WeaponProfile, WarpathEngagement["situation"]>> = {
  defaults: { width: 72, rounds: 6, run: "move", charge: "move", shootAndCharge: false, strikeBack: false },
  hasUnseen: true,
  assumptions: ["Cover is soft.", ARMOURY_MOVES],
  situation: ({ cover, moved, unseen }) => ({
    ...(cover && { cover: "soft" }),
    ...(moved && { moved }),
    ...(unseen && { unseen }),
  }),
  rangeLimits: ({ range = 0 }) => [range, range / 2, SHORTEST_INDIRECT],
};
