import type { Circumstances } from "../../../systems/battle-rules.js";
import { CHARGING, IN_COVER, MELEE, MOVED, type Stance, UNSEEN } from "../kernel/stances.js";

export const circumstancesOf = (stance: Stance): Circumstances => ({
  cover: stance < MELEE && (stance & IN_COVER) > 0,
  moved: stance < MELEE && (stance & MOVED) > 0,
  unseen: stance < MELEE && (stance & UNSEEN) > 0,
  charged: stance === CHARGING,
});
