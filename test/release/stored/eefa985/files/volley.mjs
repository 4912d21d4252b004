// An invented game. Each weapon rolls a pool of D6 that hit on the firer's aim, and a 6 hits and is rolled
// again. The target then rolls one D6 for each point of armour, and each 5+ cancels a hit.
import {
  defineSystem,
  draw,
  field,
  kinds,
  named,
  ranksOf,
  repeat,
  shared,
  step,
  totalLost,
} from "pointsmith";

/** The successes of a pool. Adding one die at a time lets equal totals merge. */
const pool = shared(
  (/** @type {number} */ size, /** @type {number} */ needed, /** @type {boolean} */ exploding) => {
    const addDie = step((/** @type {number} */ total, dice) => {
      let successes = total;
      for (;;) {
        const face = dice.roll(6, `needing ${needed}+`);
        if (face >= needed) successes++;
        if (face < 6 || !exploding) return successes;
      }
    });
    const all = repeat(addDie, size);
    return draw((dice) => dice.run(all, 0));
  },
);

export default defineSystem({
  id: "volley",
  name: "Volley",
  unit: {
    aim: field(kinds.targetNumber({ min: 2, max: 6 }), "The roll that hits.", { better: "lower" }),
    armour: field(kinds.wholeNumber(), "Dice rolled against each volley.", { default: 0, better: "higher" }),
    health: field(kinds.wholeNumber({ min: 1 }), "Hits that remove a model.", {
      default: 1,
      better: "higher",
    }),
  },
  weapon: { dice: field(kinds.wholeNumber({ min: 1 }), "The size of its pool.") },
  stages: {
    hits: { label: "hits" },
    damageDealt: { label: "damage dealt", isDamage: true },
    damageWasted: { label: "damage wasted", isDamage: true },
  },

  attack({ attacker, target, need }) {
    const health = target.parts.map(({ profile }) => profile.health);
    const models = target.parts.map((part) => part.models);
    // The state is one number: the health that the target has lost.
    const ranks = ranksOf(models, health);
    const blocks = target.parts.map(({ profile }) => pool(profile.armour, 5, false));

    const volleys = attacker.parts.flatMap((bearer, part) =>
      bearer.weapons.map(({ weapon, copies }) => {
        const [size, aim] = [need(weapon, "dice"), need(bearer, "aim")];
        const shots = pool(size, aim, true);
        const volley = step((/** @type {number} */ lost, dice) => {
          const hits = dice.draw(shots);
          const damage = Math.max(0, hits - dice.draw(blocks[ranks.part(lost)]));
          const dealt = Math.min(damage, ranks.left(lost));
          dice.count("hits", hits);
          dice.count("damageDealt", dealt);
          dice.count("damageWasted", damage - dealt);
          return lost + dealt;
        });
        const use = { part, weapon: weapon.name, copies, explain: () => [`${size} dice hit on ${aim}+`] };
        return { use, steps: Array(copies).fill(named(weapon.name, volley)) };
      }),
    );

    return {
      health,
      start: totalLost,
      round: () => volleys.flatMap(({ steps }) => steps),
      wounds: (/** @type {number} */ lost) => ranks.wounds(lost),
      uses: volleys.map(({ use }) => use),
      notes: [],
      assumptions: [],
    };
  },
});
