import { expect, test } from "vitest";
import { attackIn } from "./support.js";

const MELEE = { range: "melee", strength: "User" };
const situation = { phase: "melee" };

test("choose: best does not credit an Extra Attacks weapon with its bearer's bare hands", () => {
  // Every attack does 2/3 * 1/2 = 1/3. The sword makes 3 and the tail 1; with bare hands the tail would make 4.
  const { uses } = attackIn(9, {
    weapons: { Tail: { ...MELEE, abilities: ["Extra Attacks"] }, Sword: MELEE },
    bearer: { attacks: 3, choose: "best", weapons: ["Tail", "Sword"] },
    situation,
  });
  expect(uses.map(({ weapon }) => weapon)).toEqual(["Sword", "Tail"]);
});

test("bare hands still fight beside an Extra Attacks weapon whose mode was chosen", () => {
  const modes = { Lash: { damage: 1 }, Sting: { damage: 2 } };
  const { uses } = attackIn(9, {
    weapons: { Tail: { ...MELEE, abilities: ["Extra Attacks"], modes } },
    bearer: { weapons: ["Tail"] },
    situation,
  });
  expect(uses.map(({ weapon }) => weapon)).toEqual(["Tail", null]);
});
