import { BattleUnit } from "./battle-unit.js";
import type { Battlefield } from "./battlefield.js";
import { host } from "./host.js";
import type { Whole } from "./platform.js";
import type { Pair } from "./records/pairs.js";
import type { UnitType } from "./records/units.js";

/** Adds a unit to the battle that is to come. Side A's are added first. */
export function enlist(field: Battlefield, type: UnitType, side: Whole, parts: Whole): BattleUnit {
  const index = field.unitCount++;
  if (index === field.unitsMade)
    field.units.set(field.unitsMade++, new BattleUnit(index, type, field.mostUnits, field.mostObjectives));
  const unit = field.units.get(index);
  unit.enlist(type, side, parts);
  return unit;
}

function deploySide(field: Battlefield, side: Whole): void {
  const settings = field.settings;
  const own = field.sides.get(side);
  for (let index = 0; index < field.unitCount; index++) {
    const unit = field.units.get(index);
    if (unit.side !== side) continue;
    own.add(unit);
    own.points += unit.price;
  }
  for (let index = 0; index < own.count; index++) {
    const unit = own.living.get(index);
    unit.worth = (settings.forKills * unit.price) / (unit.status.health * own.points);
    unit.cover = field.drawCover();
    unit.x = field.random.uniform() * settings.width;
    unit.y = ((2 * side - 1) * settings.gap) / 2;
    field.recount(unit);
    field.arrive(unit);
    if (unit.status.auras) field.hasAuras = true;
    if (field.isRecorded) host.recordDeploy(unit.index, unit.x, unit.y, unit.cover);
  }
  // Of equally good targets the first is taken, and the order in the file must not decide which that is.
  field.random.shuffle<BattleUnit>(own.living, 0, own.count);
}

export function findPair(type: UnitType, enemy: UnitType): Pair {
  const attacker = type.unhurt.attacker;
  const target = enemy.target;
  const known = attacker.pairs.get(target, null);
  return known ? known : attacker.pairs.add(target, host.pair(attacker.number, target))!;
}

export function deploy(field: Battlefield): void {
  const a = field.sides.get(0);
  const b = field.sides.get(1);
  field.hasAuras = false;
  field.luck = 0;
  a.clear(field.settings.objectives);
  b.clear(field.settings.objectives);
  deploySide(field, 0);
  deploySide(field, 1);
  for (let one = 0; one < a.count; one++) {
    const unit = a.living.get(one);
    for (let other = 0; other < b.count; other++) {
      const enemy = b.living.get(other);
      unit.pairs.set(enemy.index, findPair(unit.type, enemy.type));
      enemy.pairs.set(unit.index, findPair(enemy.type, unit.type));
    }
  }
}
