import { extendSystem, wh40k9e } from "pointsmith";

export default extendSystem(wh40k9e, {
  id: "wh40k-9e-sliding-wounds",
  about:
    "each point of difference between strength and toughness moves the wound roll by 1, and 8+ cannot wound.",
  steps: () => ({
    woundNeeded({ strength, toughness }) {
      const needed = 4 + toughness - strength;
      return needed > 7 ? Number.POSITIVE_INFINITY : Math.max(2, Math.min(6, needed));
    },
  }),
});
