// One activation in words: why the unit acts as it does, and then what happens.

import type { BattleEvent } from "../../../analysis/battle/play/events.js";
import { distanceBetween } from "../../../analysis/battle/play/table.js";
import { formatNumber } from "../../../common/numbers.js";
import { counted, listed, spaced } from "../../../common/words.js";
import type { Activation } from "./rounds.js";
import type { EventOf, Losses, TableState, UnitState } from "./table-state.js";

/** Writes a distance in the game's unit. */
export type Far = (distance: number) => string;

const namesOf = (units: readonly UnitState[]): string => listed(units.map(({ name }) => name));

function whyHold(table: TableState, unit: UnitState, objective: number, moves: boolean, far: Far): string {
  const name = `objective ${objective + 1}`;
  const near = table.near(objective).filter(({ index }) => index !== unit.index);
  const enemies = near.filter(({ side }) => side !== unit.side);
  if (!moves)
    return enemies.length > 0
      ? `stays on ${name}, where its control is needed against ${namesOf(enemies)}`
      : `stays on ${name}, to keep it`;
  const held = table.objectivesNear(unit);
  const leaving =
    held.length > 0 ? `leaves objective ${listed(held.map((index) => `${index + 1}`))} and ` : "";
  const start = `${leaving}heads for ${name}, ${far(table.distanceTo(objective, unit))} away,`;
  if (enemies.length > 0) return `${start} to contest it against ${namesOf(enemies)}`;
  return `${start} since no one holds it`;
}

function why(table: TableState, plan: EventOf<"plan">, events: readonly BattleEvent[], far: Far): string {
  const unit = table.unit(plan.unit);
  const moves = events.filter((event) => event.kind === "move");
  if (plan.plan === "hold") return whyHold(table, unit, plan.objective ?? 0, moves.length > 0, far);
  if (plan.plan === "shoot") return "stands and shoots, since no move would score more";
  if (plan.plan === "stay") return "stays where it is, since no move would score anything in time";
  const enemy = table.unit(plan.enemy ?? 0);
  const whom = `${enemy.name}, ${far(distanceBetween(unit.at, enemy.at))} away`;
  if (plan.plan === "close") return `closes on ${whom}, for a better shot from ${far(plan.range ?? 0)}`;
  const isTooFar = moves.some(({ how }) => how === "run");
  return `goes for ${whom}, since ${isTooFar ? "a later charge" : "a charge"} would score the most`;
}

function result(name: string, { damage, killed, models, health }: Losses): string {
  if (models === 0) return `${name} is destroyed`;
  if (damage === 0) return "no damage";
  if (killed === 0) return `${formatNumber(damage)} damage, ${formatNumber(health)} health left`;
  const dealt = damage === killed ? "" : `${formatNumber(damage)} damage, `;
  return `${dealt}${formatNumber(killed)} killed, ${counted(models, "model")} left`;
}

function countersText(unit: string, changed: EventOf<"attack">["counters"] = {}): string[] {
  const changes = Object.entries(changed).map(([name, value]) =>
    typeof value === "number"
      ? `now has ${spaced(name)} ${formatNumber(value)}`
      : `is ${value ? "now" : "no longer"} ${spaced(name)}`,
  );
  return changes.length > 0 ? [`${unit} ${listed(changes)}.`] : [];
}

function attackText(table: TableState, attack: EventOf<"attack">, far: Far): string {
  const { name } = table.unit(attack.target);
  const circumstances = [
    attack.inCover && "in cover",
    attack.isUnseen && "unseen",
    attack.auras.length > 0 && `aura: ${attack.auras.join(", ")}`,
  ].filter(Boolean);
  const starts = {
    shoot: `It shoots ${name} at ${far(attack.distance ?? 0)}`,
    charge: `It charges ${name}`,
    melee: table.foesOf(table.unit(attack.unit)).length > 1 ? `It attacks ${name}` : "It attacks",
    "strike back": `${table.unit(attack.unit).name} strikes back`,
  };
  const aside = circumstances.length > 0 ? ` (${circumstances.join("; ")})` : "";
  const own = table.unit(attack.unit).name;
  return [
    `${starts[attack.how]}${aside}: ${result(name, attack)}.`,
    ...(attack.attacker ? [`The attack hurts ${own} too: ${result(own, attack.attacker)}.`] : []),
    ...countersText(name, attack.counters),
    ...countersText(own, attack.attackerCounters),
  ].join(" ");
}

const MORALE = {
  passed: "passes a morale test",
  shaken: "fails a morale test, and is shaken",
  flees: "fails a morale test, and flees",
};

/** A unit that goes on to charge does not stay in the cover that it passes. */
function moveText({ how, from, to, inCover }: EventOf<"move">, charges: boolean, far: Far): string {
  return `It ${how}s ${far(distanceBetween(from, to))}${inCover && !charges ? ", into cover" : ""}.`;
}

/** Only a unit that is known to have a gun is said to have no shot. */
function missesAShot({ replay }: TableState, { unit, events }: Activation): boolean {
  if (!events.every((event) => event.kind === "plan" || (event.kind === "move" && event.how === "move")))
    return false;
  return replay.events.some(
    (event) =>
      ((event.kind === "attack" && event.how === "shoot") ||
        (event.kind === "plan" && event.plan === "close")) &&
      event.unit === unit,
  );
}

export const inMeleeText = (table: TableState, unit: UnitState): string =>
  `is in melee with ${namesOf(table.foesOf(unit))}`;

export const NO_MELEE_ATTACK = "It has no attack there, and cannot leave.";

function opening(table: TableState, { unit, events }: Activation, far: Far): string {
  const [first] = events;
  if (first?.kind === "plan") return `${why(table, first, events, far)}.`;
  if (first?.kind === "recover") return "was shaken, and can only recover.";
  const isIdle = first?.kind === "attack" && first.how === "strike back";
  return `${inMeleeText(table, table.unit(unit))}.${isIdle ? ` ${NO_MELEE_ATTACK}` : ""}`;
}

/** What follows the unit's name. The table is moved on to the end of the activation. */
export function tellActivation(table: TableState, activation: Activation, far: Far): string {
  const { events } = activation;
  const charges = events.some((event) => event.kind === "move" && event.how === "charge");
  const sentences = [opening(table, activation, far)];
  for (const event of events) {
    if (event.kind === "move" && event.how !== "charge") sentences.push(moveText(event, charges, far));
    if (event.kind === "attack") sentences.push(attackText(table, event, far));
    if (event.kind === "morale") sentences.push(`${table.unit(event.unit).name} ${MORALE[event.result]}.`);
    table.apply(event);
  }

  if (missesAShot(table, activation)) sentences.push("It has no shot.");
  return sentences.join(" ");
}
