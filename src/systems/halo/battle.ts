import { ARMOURY_MOVES, type BattleRules } from "../battle-rules.js";
import { NEAREST_PRECISE_SHOT } from "./attack-roll.js";
import type { HaloEngagement, HaloPart, WeaponProfile } from "./fields.js";

export const battle: Partial<BattleRules<HaloPart["profile"], WeaponProfile, HaloEngagement["situation"]>> = {
  defaults: {
    width: 48,
    rounds: 6,
    run: 6,
    charge: 1,
    budget: 400,
    shootAndCharge: false,
    strikeBack: false,
  },
  assumptions: ["A unit that moves counts as having moved its whole move.", ARMOURY_MOVES],
  situation: ({ cover, moved }, move) => ({ ...(cover && { cover }), ...(moved && { moved: move }) }),
  rangeLimits: ({ range, shortRange }) => [range, shortRange, NEAREST_PRECISE_SHOT - 1],
};
