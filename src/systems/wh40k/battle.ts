import type { Circumstances } from "../battle-rules.js";

const situation = ({ cover, moved, charged }: Circumstances) => ({
  ...(cover && { cover }),
  ...(moved && { movement: "moved" as const }),
  ...(charged && { charged }),
});

export const NINTH_BATTLE = {
  defaults: {},
  situation,
  rangeLimits: ({ range }: { readonly range: number | "melee" | undefined }) =>
    typeof range === "number" ? [range, range / 2] : [],
  assumptions: ["A unit that runs does not shoot, even with Assault weapons."],
};

/** Since 10th edition, Leadership is a number to reach on 2D6, and Indirect Fire needs no sight. */
export const LATER_BATTLE = {
  ...NINTH_BATTLE,
  moraleDice: "2D6",
  hasUnseen: true,
  situation: (circumstances: Circumstances) => ({
    ...situation(circumstances),
    ...(circumstances.unseen && { unseen: true }),
  }),
};
