/**
 * Sentences among the assumptions of stored results that were wrong, and so are no longer said. `results` names
 * the folders that hold one, and `now` is what is said in its place, if anything is.
 */
export const CORRECTED_ASSUMPTIONS = [
  {
    release: "eefa985",
    results: ["confrontation-3", "confrontation-3-stand-in"],
    was: "The wound roll's lower die is read as 1 legs, 2 arms, 3 abdomen, 4 chest, 5 head.",
    why: "A published source gives this order, so it is not an assumption.",
  },
  {
    release: "eefa985",
    results: ["confrontation-3", "confrontation-3-stand-in"],
    was: "A shot's difficulty is 4 at short range, 7 at medium and 10 at long (rules.difficulties changes this).",
    why: "A published source gives these difficulties, so they are not an assumption.",
  },
  {
    release: "eefa985",
    results: ["halo-tactics"],
    was:
      "Most of the core rules of Halo Tactics are unpublished, so they follow the Clix games that it builds on: " +
      "2D6 plus attack must reach defence, and each model attacks once a round.",
    now:
      "The rulebook of Halo Tactics is published, but was not available, so the core rules here follow the Clix " +
      "games that it builds on: 2D6 plus attack must reach defence, and each model attacks once a round.",
    why: "The rulebook is published.",
  },
];
