import { expect, test } from "vitest";
import { BattleTurns } from "../../src/analysis/battle/play/battle-turns.js";
import { UnitTypes } from "../../src/analysis/battle/play/unit-types.js";
import { scenariosOf } from "../../src/experiment/model/battle.js";
import { readExperiment } from "../../src/experiment/read/experiment.js";
import { meanDamage } from "./means.js";

/** The mean damage at each distance from 1 to 24, of a 12" gun that hits and wounds on 4+, and how many bands it has. */
function shotsUnder(effect) {
  const experiment = readExperiment({
    system: "wh40k-10e",
    effects: { Rule: effect },
    weapons: { Gun: { range: 12, attacks: 1, skill: 4, strength: 4 } },
    units: { Scout: { points: 10, toughness: 4, wounds: 9, save: 7, weapons: ["Gun"], effects: ["Rule"] } },
  });
  const types = new UnitTypes(new BattleTurns(experiment, scenariosOf(experiment)[0].situation, 24));
  const scout = types.of(experiment.units.get("Scout"));
  const { forms } = types.forms.of({
    attacker: scout.unhurt.attacker.unit,
    move: scout.unhurt.move,
    target: scout.asTarget.unit,
  });
  const shots = Array.from({ length: 24 }, (_, index) =>
    Math.round(4 * meanDamage(types, scout, scout, 0, index + 1)),
  );
  return [shots.join(""), forms.limits.length];
}

const more = { "weapon.attacks": 1 };

test.each([
  [{ when: "situation.distance <= 3", add: more }, "222111111111000000000000", 3],
  [{ when: "situation.distance < 3", add: more }, "221111111111000000000000", 3],
  [{ when: "4.5 < situation.distance", add: more }, "111122222222000000000000", 3],
  [{ when: "not situation.distance = 9", add: more }, "222222221222000000000000", 4],
  [{ when: "situation.distance > 15", add: { "weapon.range": 8 } }, "111111111111000111110000", 4],
  [{ when: "situation.distance * 4 <= weapon.range", add: more }, "222111111111000000000000", 24],
])("a condition on distance cuts the bands where it turns: %o", (effect, shots, bands) => {
  expect(shotsUnder(effect)).toEqual([shots, bands]);
});
