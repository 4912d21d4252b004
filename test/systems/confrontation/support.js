import { encounter } from "../../support/turns.js";

/** A wound table that gives one result whatever is rolled. */
export const always = (result) => ({
  doubleSix: "head",
  woundTable: [{ from: 0, legs: result, arms: result, abdomen: result, chest: result, head: result }],
});

export const matchupOf = ({ attacker, target, weapons, units, ...rest } = {}) =>
  encounter({
    system: "confrontation-3",
    weapons: { Bow: { strength: 4, range: "15/30/45" }, ...weapons },
    units: {
      Attacker: { attack: 3, strength: 5, aim: 2, weapons: ["Bow"], ...attacker },
      Target: target?.includes ? target : { defence: 3, resilience: 6, ...target },
      ...units,
    },
    ...rest,
  });
