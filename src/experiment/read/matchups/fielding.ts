import { quoted } from "../../../fields/names.js";
import { entryName, plusOption, type UnitEntry } from "../../model/definitions.js";
import type { Attacker } from "../../model/experiment.js";
import { optionsOf } from "../../model/options.js";
import type { ProblemLog } from "../../source/problem-log.js";
import type { Profiles } from "../profiles/roster.js";
import type { Line, UnitLine } from "./entries.js";

/** For `all`, the options that the unit can buy as it stands. */
function optionsFor(
  log: ProblemLog,
  { roster }: Profiles,
  { entry, eachOption = [], path }: UnitLine,
): readonly string[] {
  if (eachOption !== "all") return eachOption;
  const names = optionsOf(roster.definitions, roster.unit(entry).parts).map(({ name }) => name);
  const illegal = names.filter((name) => !roster.isLegal(plusOption(entry, name)));
  if (illegal.length > 0 && log.count === 0)
    log.warn(path, `"eachOption" leaves out what this unit cannot buy as it stands: ${quoted(illegal)}.`);
  return names.filter((name) => !illegal.includes(name));
}

/** The units that a line stands for. With `saysCarrier`, an `eachWeapon` attacker's name has its unit's too. */
export function unitsOf(log: ProblemLog, profiles: Profiles, line: Line, saysCarrier: boolean): Attacker[] {
  if ("hazard" in line)
    return [{ name: line.name ?? line.hazard, parts: [], points: null, hazard: line.hazard }];
  const { roster, entryPaths } = profiles;
  const { entry, name = entryName(entry), eachWeapon } = line;
  const fielded = (as: UnitEntry, called: string): Attacker => {
    entryPaths.set(as, line.path);
    const unit = roster.unit(as);
    return called === unit.name && !as.weapons ? unit : { ...unit, name: called };
  };
  if (eachWeapon) {
    const carrier = fielded({ ...entry, weapons: [] }, name);
    const isLong = saysCarrier || name !== entry.unit || line.name !== undefined;
    return eachWeapon.map((weapon) => ({
      ...fielded({ ...entry, weapons: [{ name: weapon }] }, isLong ? `${name} with ${weapon}` : weapon),
      eachWeapon: { weapon: roster.weapon(weapon), carrier },
    }));
  }
  const plain = fielded(entry, name);
  const upgraded = optionsFor(log, profiles, line).map((option) => {
    const more = plusOption(entry, option);
    return {
      ...fielded(more, line.name === undefined ? entryName(more) : `${name} with ${option}`),
      eachOption: { option, plain: name },
    };
  });
  return [plain, ...upgraded];
}
