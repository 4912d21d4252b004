import { encounter } from "../../support/turns.js";

/** Attack 9 against defence 15 needs 6+ on 2D6, which 26 rolls of 36 reach; 4 of those are doubles. */
export const HIT = 26 / 36;
export const HIT_WITH_DOUBLES = 4 / 36;

/** Every attack hits, for its plain damage. */
export const SURE = { attacker: { attack: 20 }, rules: { criticals: false } };

export const matchupOf = ({ gun, attacker, target, weapons, units, ...rest } = {}) =>
  encounter({
    system: "halo-tactics",
    armoury: true,
    weapons: { Gun: { range: 24, ...gun }, ...weapons },
    units: {
      Attacker: { attack: 9, damage: 3, weapons: ["Gun"], ...attacker },
      Target: target?.includes ? target : { defence: 15, health: 100, ...target },
      ...units,
    },
    ...rest,
  });
