import type { System } from "../../systems/system.js";
import type { Unit } from "../../systems/unit.js";
import type { Arena, Slot } from "./arena.js";
import { unitSizes } from "./armies.js";
import { type Pairing, type Script, type Setup, type Side, scriptOf, situationIn } from "./setups.js";
import type { UnitStates } from "./unit-states.js";

/** A side has whole units, and perhaps one smaller one, so there are four kinds in all. */
export const KINDS = 4;

type Leaders = (unitA: number, conditionA: number, unitB: number, conditionB: number) => Setup["first"];

/** Who the game's own rule sends first in a round, if it says the same in both sides' situations. */
export function ruledFirst(
  system: System,
  script: Script,
  a: Unit,
  b: Unit,
  round: number,
): Side | undefined {
  const [ours, theirs] = [situationIn(script, "a", round), situationIn(script, "b", round)];
  const first = system.firstTurn?.(a, b, ours.profile);
  return ours === theirs || first === system.firstTurn?.(a, b, theirs.profile) ? first : undefined;
}

/** The two armies of one setup, drawn up: side A's units and then side B's, each in the order attacked. */
export class Bout {
  readonly musters: UnitStates[] = [];
  readonly kinds: number[] = [];
  /** Each unit's condition as the fight begins. */
  readonly openings: number[] = [];
  /** The models of its side that stand behind each unit. */
  readonly behind: number[] = [];
  readonly unitsOfA: number;
  readonly system: System;
  /** The game's own rule may decide who has the first turn. */
  readonly ruled: boolean;
  private readonly script: Script;
  private readonly ofKind: (UnitStates | undefined)[] = new Array(KINDS).fill(undefined);

  constructor(
    private readonly arena: Arena,
    readonly pairing: Pairing,
    readonly setup: Setup,
  ) {
    this.system = arena.experiment.system;
    this.ruled = pairing.first === "either" && this.system.firstTurn !== undefined;
    this.script = scriptOf(arena.experiment, pairing, setup.ground);
    this.drawUp("a", "b", setup.modelsA);
    this.unitsOfA = this.musters.length;
    this.drawUp("b", "a", setup.modelsB);
  }

  /** The most conditions that any of its units has been met in. */
  get conditionCount(): number {
    return this.ofKind.reduce((most, muster) => Math.max(most, muster?.conditions.length ?? 0), 0);
  }

  /** By the attacker's kind times `KINDS`, plus the target's. */
  slotsOf(round: number): Slot[] {
    const slots = new Array<Slot>(KINDS * KINDS);
    for (const [kind, attacker] of this.ofKind.entries()) {
      const [side, enemies] = kind < 2 ? (["a", 2] as const) : (["b", 0] as const);
      const situation = situationIn(this.script, side, round);
      for (let enemy: number = enemies; attacker && enemy < enemies + 2; enemy++) {
        const target = this.ofKind[enemy];
        if (target) slots[kind * KINDS + enemy] = this.arena.slot(attacker, target, situation, round);
      }
    }
    return slots;
  }

  /** Who has a round's first turn, by each side's first living unit and its condition. */
  leadersOf(round: number): Leaders {
    const { first } = this.setup;
    if (!this.ruled) return () => first;
    const known: Setup["first"][][] = [];
    return (unitA, conditionA, unitB, conditionB) => {
      const ours = KINDS * conditionA + this.kinds[unitA]!;
      const theirs = KINDS * conditionB + this.kinds[unitB]!;
      known[ours] ??= [];
      known[ours][theirs] ??=
        ruledFirst(
          this.system,
          this.script,
          this.musters[unitA]!.conditions[conditionA]!.survivors,
          this.musters[unitB]!.conditions[conditionB]!.survivors,
          round,
        ) ?? first;
      return known[ours][theirs];
    };
  }

  private drawUp(side: Side, other: Side, models: number): void {
    const { [side]: force, [other]: enemy } = this.script.forces;
    const situation = situationIn(this.script, other, 0);
    const sizes = unitSizes(force, models);
    let behind = models;
    for (const size of sizes) {
      const kind = (side === "a" ? 0 : 2) + (size === sizes[0] ? 0 : 1);
      const muster = this.arena.muster(force, size, enemy, situation);
      if (this.ofKind[kind]) {
        this.openings.push(this.openings.at(-1)!);
      } else {
        const { attack } = this.arena.strike(enemy, muster, situation);
        this.openings.push(muster.numberOf(attack.wounds(attack.start())));
      }
      behind -= size;
      this.ofKind[kind] = muster;
      this.musters.push(muster);
      this.kinds.push(kind);
      this.behind.push(behind);
    }
  }
}
