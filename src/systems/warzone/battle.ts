import { ARMOURY_MOVES, type BattleRules } from "../battle-rules.js";
import { FEAR_RANGE } from "./fear.js";
import type { Situation, UnitProfile, WeaponProfile } from "./fields.js";
import { leadershipOf, VISION } from "./night.js";
import { checkOf, type Sequence } from "./sequence.js";
import { FLAG } from "./state.js";

const SIGHT_LIMITS = Object.values(VISION).map(({ sight }) => sight);

export const battle: Partial<BattleRules<UnitProfile, WeaponProfile, Situation, Sequence>> = {
  defaults: { width: 48, rounds: 6, run: "move", charge: 1, shootAndCharge: false, strikeBack: false },
  move: 3,
  assumptions: [
    "A move takes one action, and is halved at night. A unit that moves or charges attacks with one action fewer, and one that runs spends every action on moving.",
    "A unit with no moraleTest of its own checks the ld of its last living model, unless that is Immune to Panic.",
    "Cover is soft.",
    ARMOURY_MOVES,
  ],
  situation: ({ cover, charged }) => ({ ...(cover && { cover: "soft" }), ...(charged && { charged }) }),
  attacker: (profile, { moved, charged }) =>
    moved || charged ? { ...profile, actions: Math.max(0, profile.actions - 1) } : profile,
  moveIn: (move, { night }) => (night ? move / 2 : move),
  movesInARun: ({ actions }) => actions,
  moraleTest: (profile, situation, { leadership }) =>
    profile.ld === undefined || profile.abilities.immuneToPanic
      ? undefined
      : checkOf(leadership, leadershipOf(profile.ld, profile, situation)),
  // A duel takes two charges in a row for one melee. In a battle, each is a new charge.
  memory: (memory) => Number(memory ?? 0) & ~FLAG.engaged || undefined,
  rangeLimits: ({ closeRange, maxRange }) => [closeRange, maxRange, FEAR_RANGE, ...SIGHT_LIMITS],
};
