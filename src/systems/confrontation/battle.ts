import { ARMOURY_MOVES, type BattleRules } from "../battle-rules.js";
import type { ConfrontationEngagement, UnitProfile, WeaponProfile } from "./fields.js";

export const battle: Partial<BattleRules<UnitProfile, WeaponProfile, ConfrontationEngagement["situation"]>> =
  {
    defaults: {
      width: 120,
      gap: 50,
      hold: 10,
      rounds: 6,
      run: "move",
      charge: "move",
      shootAndCharge: false,
    },
    move: 10,
    assumptions: [
      "Initiative has no part in a battle: the unit whose activation it is strikes first.",
      ARMOURY_MOVES,
    ],
    situation: ({ cover, moved }) => ({ ...(cover && { cover }), ...(moved && { moved }) }),
    rangeLimits: ({ range }) => range ?? [],
  };
