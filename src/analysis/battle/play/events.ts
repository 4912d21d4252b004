import type { Point } from "./table.js";

export type PlanKind = "stay" | "shoot" | "hold" | "close" | "charge";

/** One thing that happens in a battle. Units and objectives go by their places in the replay's lists. */
export type BattleEvent =
  | { readonly kind: "deploy"; readonly unit: number; readonly at: Point; readonly inCover: boolean }
  /** A round begins. The first is 1. */
  | { readonly kind: "round"; readonly round: number }
  /** A shaken unit spends its activation recovering. */
  | { readonly kind: "recover"; readonly unit: number }
  | {
      readonly kind: "plan";
      readonly unit: number;
      readonly plan: PlanKind;
      /** What it makes for: an enemy to close on or charge, or an objective to hold. */
      readonly enemy?: number;
      readonly objective?: number;
      /** For `close`: the range that it wants. */
      readonly range?: number;
    }
  | {
      readonly kind: "move";
      readonly unit: number;
      readonly how: "move" | "run" | "charge";
      readonly from: Point;
      readonly to: Point;
      readonly inCover: boolean;
    }
  | {
      readonly kind: "attack";
      readonly unit: number;
      readonly target: number;
      readonly how: "shoot" | "charge" | "melee" | "strike back";
      /** For a shot. */
      readonly distance?: number;
      readonly inCover: boolean;
      readonly isUnseen: boolean;
      /** The names of the auras that either side had. */
      readonly auras: readonly string[];
      readonly damage: number;
      readonly killed: number;
      /** What the target has left. */
      readonly models: number;
      readonly health: number;
      /** The points that the target has lost so far. */
      readonly lost: number;
      /** Where the attack hurt its attacker: the same five figures for that. */
      readonly attacker?: {
        readonly damage: number;
        readonly killed: number;
        readonly models: number;
        readonly health: number;
        readonly lost: number;
      };
      /** The conditions and counters that the attack changed on each side, with their new values. */
      readonly counters?: Readonly<Record<string, number | boolean>>;
      readonly attackerCounters?: Readonly<Record<string, number | boolean>>;
    }
  | { readonly kind: "morale"; readonly unit: number; readonly result: "passed" | "shaken" | "flees" }
  /** A round ends. Each objective has each side's control, and the side that scores it. */
  | {
      readonly kind: "score";
      readonly objectives: readonly {
        readonly a: number;
        readonly b: number;
        readonly holder: "a" | "b" | null;
      }[];
    };
