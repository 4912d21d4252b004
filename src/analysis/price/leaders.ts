import type { Attacker, Experiment } from "../../experiment/model/experiment.js";

/** The units that an attacker may join. A carrier of `eachWeapon` leads none, since only its weapons are priced. */
export const unitsLedBy = ({ roster }: Experiment, { entry, eachWeapon }: Attacker): readonly string[] =>
  entry && !eachWeapon ? [...new Set(roster.definitions.unit(entry.unit).leads)] : [];

export const isLeader = (experiment: Experiment, unit: Attacker): boolean =>
  unitsLedBy(experiment, unit).length > 0;
