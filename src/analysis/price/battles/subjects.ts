import { median } from "simple-statistics";
import { InputError } from "../../../common/errors.js";
import type { ListedUnit, UnitEntry } from "../../../experiment/model/definitions.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import type { JsonObject } from "../../../fields/data.js";
import { ALL_UNITS, type Faction, factionOf, factionsOf, listableUnits } from "../../battle/factions.js";
import { isLeader } from "../leaders.js";
import type { Catalogue } from "./catalogue.js";
import type { FitRequest } from "./fit-prices.js";
import type { Anchor } from "./worths.js";

/** A unit that battles price. */
export interface Subject {
  readonly unit: ListedUnit & { readonly entry: UnitEntry };
  /** It is a line of `attackers` that is not simply one of the file's units, and is fielded just as that line has it. */
  readonly isVariant: boolean;
  readonly faction: string | null;
  readonly isLeader: boolean;
  readonly isPinned: boolean;
  /** `only` leaves it in. The others still fight. */
  readonly isWanted: boolean;
}

export interface Subjects {
  readonly subjects: readonly Subject[];
  readonly factions: readonly Faction[];
}

/** The units that lists may take, and any other loadouts among the attackers. Throws an `InputError` if there are none. */
export function subjectsOf(experiment: Experiment): Subjects {
  const { attackers, units, pin, data } = experiment;
  const listable = listableUnits(experiment);
  const others = attackers.filter(
    ({ name, entry, eachWeapon, eachOption }) => entry && !eachWeapon && !eachOption && !units.has(name),
  );
  const all = [...listable.map((name) => units.get(name)), ...others] as Subject["unit"][];
  if (all.length === 0) {
    const message =
      'there is no unit that a list may take, so battles can price nothing. Check each "limit".';
    throw new InputError([{ ...experiment.locate(["units"]), message }]);
  }
  const factions = factionsOf(experiment, [...new Set(all.map(({ entry }) => entry.unit))]);
  const isNarrowed = (data.only as JsonObject | undefined)?.attackers !== undefined;
  const wanted = new Set([...attackers, ...experiment.idle].map(({ name }) => name));
  return {
    subjects: all.map((unit, place) => {
      const isVariant = place >= listable.length;
      const faction = factions.find((each) => each.units.includes(unit.entry.unit))?.name ?? ALL_UNITS;
      return {
        unit,
        isVariant,
        faction: factionOf(experiment, unit.entry.unit) ? faction : null,
        isLeader: !isVariant && isLeader(experiment, unit),
        isPinned: pin.includes(unit.name) && !!unit.points,
        isWanted: !isNarrowed || wanted.has(unit.name),
      };
    }),
    factions: factions.map(({ name, units: own }) => ({
      name,
      units: all.filter(({ entry }) => own.includes(entry.unit)).map((unit) => unit.name),
    })),
  };
}

const catalogueOf = ({ subjects, factions }: Subjects): Catalogue => ({
  units: subjects.map(({ unit: { name, entry }, isVariant }) => ({
    name,
    ...(isVariant && { variant: { entry } }),
  })),
  factions,
});

/** The estimate is far out for a unit that it keeps out of range, so no unit starts further than this from the median. */
const FARTHEST_START = 6;

/** The pins set the scale, or else the listed prices. `estimates` are where the fit starts, by name. */
export function requestFor(all: Subjects, estimates: ReadonlyMap<string, number>): FitRequest {
  const { subjects } = all;
  const middle = estimates.size > 0 ? median([...estimates.values()]) : 1;
  const anchorsAmong = (test: (subject: Subject) => boolean): Anchor[] =>
    subjects.flatMap((subject, unit) =>
      subject.unit.points && test(subject) ? { unit, points: subject.unit.points } : [],
    );
  return {
    ...catalogueOf(all),
    start: subjects.map(({ unit }) =>
      Math.min(FARTHEST_START, Math.max(1 / FARTHEST_START, (estimates.get(unit.name) ?? middle) / middle)),
    ),
    anchors: [
      anchorsAmong(({ isPinned }) => isPinned),
      anchorsAmong(({ isLeader }) => !isLeader),
      anchorsAmong(() => true),
    ],
  };
}
