import type { Scenario } from "../../../experiment/model/experiment.js";
import type { System } from "../../../systems/system.js";
import type { Host } from "../kernel/host.js";
import { CHARGING, IN_COVER, MELEE } from "../kernel/stances.js";
import { circumstancesOf } from "../play/circumstances.js";
import type { BattleEvent } from "../play/events.js";
import type { Point } from "../play/table.js";
import type { Status } from "../play/unit-type.js";
import type { TargetCases } from "./target-cases.js";
import type { HostUnits } from "./units.js";

/** By the kernel's numbers for them. */
const PLANS = ["stay", "shoot", "hold", "close", "charge"] as const;
const MOVES = ["move", "run", "charge"] as const;

/** What an attack does to one of its two units. */
interface Change {
  readonly unit: number;
  readonly before: Status;
  readonly after: Status;
  /** The points that it has lost so far. */
  readonly lost: number;
}

const lossesOf = ({ before, after, lost }: Change) => ({
  damage: before.health - after.health,
  killed: before.models - after.models,
  models: after.models,
  health: after.health,
  lost,
});

function countersChanged(system: System, { before, after }: Change) {
  const changed = Object.entries(system.counters ?? {}).flatMap(([name, { isCondition }], index) => {
    const value = after.counters?.[index] ?? 0;
    return value === (before.counters?.[index] ?? 0)
      ? []
      : [[name, isCondition ? value > 0 : value] as const];
  });
  return changed.length > 0 && after.models > 0 ? Object.fromEntries(changed) : undefined;
}

export type Recorder = Pick<Host, keyof Host & `record${string}`>;

/** Turns what the kernel tells of one battle into a replay's events. */
export function recorderFor(
  record: (event: BattleEvent) => void,
  { morale }: Scenario,
  system: System,
  { statuses }: HostUnits,
  cases: TargetCases,
): Recorder {
  const places: Point[] = [];
  const changes: Change[] = [];
  const control: (readonly [a: number, b: number])[] = [];
  return {
    recordDeploy(unit, x, y, cover) {
      places[unit] = { x, y };
      record({ kind: "deploy", unit, at: { x, y }, inCover: cover === IN_COVER });
    },
    recordRound: (round) => record({ kind: "round", round }),
    recordRecovery: (unit) => record({ kind: "recover", unit }),
    recordPlan(unit, kind, aim, stop) {
      const plan = PLANS[kind]!;
      record({
        kind: "plan",
        unit,
        plan,
        ...((plan === "close" || plan === "charge") && { enemy: aim }),
        ...(plan === "hold" && { objective: aim }),
        ...(plan === "close" && { range: stop }),
      });
    },
    recordMove(unit, how, x, y, cover) {
      const from = places[unit]!;
      places[unit] = { x, y };
      record({ kind: "move", unit, how: MOVES[how]!, from, to: { x, y }, inCover: cover === IN_COVER });
    },
    recordChange(unit, before, after, lost) {
      changes.push({ unit, before: statuses[before]![1], after: statuses[after]![1], lost });
    },
    recordAttack(stance, distance, isStrikeBack, targetCase) {
      const [attacker, target] = changes.splice(0) as [Change, Change];
      const own = lossesOf(attacker);
      const [counters, attackerCounters] = [
        countersChanged(system, target),
        countersChanged(system, attacker),
      ];
      record({
        kind: "attack",
        unit: attacker.unit,
        target: target.unit,
        how: isStrikeBack
          ? "strike back"
          : stance === CHARGING
            ? "charge"
            : stance === MELEE
              ? "melee"
              : "shoot",
        ...(stance < MELEE && { distance }),
        inCover: circumstancesOf(stance).cover,
        isUnseen: circumstancesOf(stance).unseen,
        auras: [...new Set(cases.list[targetCase]!.auras?.map(({ name }) => name))],
        ...lossesOf(target),
        ...(own.damage !== 0 && { attacker: own }),
        ...(counters && { counters }),
        ...(attackerCounters && { attackerCounters }),
      });
    },
    recordMorale: (unit, passed) =>
      record({ kind: "morale", unit, result: passed || morale === "none" ? "passed" : morale }),
    recordControl(a, b) {
      control.push([a, b]);
    },
    recordScore: () =>
      record({
        kind: "score",
        objectives: control.splice(0).map(([a, b]) => ({ a, b, holder: a === b ? null : a > b ? "a" : "b" })),
      }),
  };
}
