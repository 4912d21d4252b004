import { LIMITS } from "../../common/limits.js";
import { describeData, isMap, type JsonObject } from "../../fields/data.js";
import type { Path } from "../../fields/field.js";
import { Names } from "../../fields/names.js";
import { precision } from "../../fields/percentages.js";
import type { System } from "../../systems/system.js";
import type { Experiment, Settings } from "../model/experiment.js";
import { Roster } from "../model/roster.js";
import { itemsOf, type Located } from "../source/entries.js";
import { parseFields } from "../source/parsed-fields.js";
import { ProblemLog } from "../source/problem-log.js";
import { type Source, sourceOf } from "../source/source.js";
import { readArmies } from "./armies.js";
import { readQuestions } from "./ask/questions.js";
import { readCostFormula } from "./cost/cost-formula.js";
import { readDistributions } from "./distributions.js";
import { warnOfMisspeltKeywords } from "./effects/keywords.js";
import { readExpectations } from "./expect.js";
import { EXPERIMENT_FIELDS, SETTING_FIELDS } from "./fields.js";
import { readFight } from "./fight.js";
import { typedPath } from "./locate.js";
import { checkMatchups } from "./matchups/check.js";
import { type Matrix, type MatrixOptions, readMatrix } from "./matchups/matrix.js";
import { warnOfUnarmedModels } from "./matchups/unarmed.js";
import { readDrafts, type Top } from "./profiles/drafts.js";
import { warnOfMisspeltFactions } from "./profiles/factions.js";
import { Profiles } from "./profiles/roster.js";
import { readScenarios } from "./scenarios.js";
import { readSystem } from "./system.js";
import { writeExperiment } from "./write.js";

/** The settings override the file's. */
export interface ReadOptions extends Partial<Settings>, MatrixOptions {
  /** A ready game, in place of the one that the file names. */
  readonly system?: System;
  /** Names of units that are wanted even if the file does not use them, as the armoury's may be for a duel. */
  readonly units?: readonly string[];
  /** The stages whose distributions results give, in place of the file's `distributions`. */
  readonly distributions?: readonly string[];
  /** The input is the `data` of an experiment, so its matchups need no checks. */
  readonly checked?: boolean;
}

function readSettings(log: ProblemLog, top: Top, options: ReadOptions): Settings {
  const { engine, trials, seed, precision: share } = options;
  const typed = {
    engine,
    trials,
    seed,
    precision: typeof share === "number" ? precision.write(share) : share,
  };
  const parsed = parseFields(log, SETTING_FIELDS, { value: sourceOf(typed).data, path: ["options"] });
  const from = (name: string) => (parsed.values.has(name) ? parsed : (top as unknown as typeof parsed));
  return {
    engine: from("engine").get("engine"),
    trials: from("trials").get("trials"),
    seed: from("seed").get("seed"),
    precision: from("precision").get("precision") ?? null,
  };
}

function readPins(top: Top, { drafts }: Profiles, { axes }: Matrix): string[] {
  const items = itemsOf(top.at("pin"));
  if (items.length === 0) return [];
  const all = [...axes.names.attackers.all, ...drafts.units.inUse, ...drafts.weapons.inUse];
  const names = new Names("a unit or a weapon that the experiment uses", all);
  return [...new Set(items.flatMap((item) => axes.find("attackers", item, names) ?? []))];
}

function checkSize(log: ProblemLog, top: Top, { attackers, targets, situations, stated }: Matrix): void {
  const count = attackers.length * targets.length * situations.length;
  if (count > LIMITS.matchups) {
    const sizes = `${attackers.length} × ${targets.length} × ${situations.length}`;
    log.refuse(
      [],
      `attackers, targets and situations make ${sizes} = ${count} matchups. The limit is ${LIMITS.matchups} matchups.`,
    );
    throw log.failure();
  }
  if (count > 0 || log.count > 0) return;
  if (stated.targets.length === 0) {
    log.refuse(
      top.pathTo("units"),
      'there are no units. Add some, or use the game\'s own with "armoury: true".',
    );
  } else {
    const remedy =
      "Give one a weapon that it can use at the situation's distance and in its phase, " +
      'as in "attackers: [{ unit: NAME, eachWeapon: all }]".';
    log.refuse(top.pathTo("units"), `no unit can attack in any situation. ${remedy}`);
  }
}

/** `written` is the experiment's `data`, if that is known already. */
function read(source: Source, options: ReadOptions, written?: JsonObject): Experiment {
  const log = new ProblemLog(source);
  if (!isMap(source.data)) {
    const found = describeData(source.data);
    log.refuse([], `found ${found}, expected an experiment: a map with "system", "weapons" and "units".`);
    throw log.failure();
  }
  const top = parseFields(log, EXPERIMENT_FIELDS, { value: source.data, path: [] });
  const settings = readSettings(log, top, options);
  const system = options.system ?? readSystem(log, top);
  // Nothing else can be checked without the game's fields.
  if (!system) throw log.failure();
  const rulesAt = top.at("rules") ?? { value: null, path: ["rules"] };
  const rules = parseFields(log, system.options, rulesAt).profile(system.options);

  const drafts = readDrafts(log, system, top);
  const cost = readCostFormula(log, system, drafts.effects.all.keys(), top.at("costFormula"));
  const profiles = new Profiles(log, system, drafts, cost);
  const { roster } = profiles;
  for (const name of drafts.weapons.own) roster.weapon(name);
  const wanted = (options.units ?? []).flatMap((name) => drafts.units.names.fits(name));
  profiles.checkUnits([...drafts.units.own, ...wanted]);
  const armies = readArmies(log, profiles, top.at("armies"));
  const battle = readScenarios(log, profiles, top.values.get("battle") as Located | undefined);
  const matrix = readMatrix({ log, profiles, rules, top }, options);
  const { units, attackers, targets, situations, axes } = matrix;

  const experiment = {
    ...settings,
    system,
    title: top.get("title") ?? `An experiment in ${system.name}`,
    ask: readQuestions(
      log,
      {
        profiles,
        matrix,
        armies: [...armies.keys()],
        scenarios: battle?.scenarios.map(({ name }) => name) ?? [],
      },
      top.at("ask"),
    ),
    distributions: readDistributions(
      log,
      system,
      options.distributions
        ? { value: sourceOf(options.distributions).data, path: ["options", "distributions"] }
        : top.at("distributions"),
    ),
    rules,
    weapons: new Map(drafts.weapons.inUse.map((name) => [name, roster.weapon(name)])),
    units,
    roster: new Roster(system, roster.definitions),
    attackers,
    idle: matrix.idle,
    targets,
    situations,
    isMix: matrix.isMix,
    unstated: (["attackers", "situations"] as const).filter((key) =>
      itemsOf(top.at(key)).every(({ value }) => isMap(value) && value.size === 0),
    ),
    fight: readFight(log, axes, matrix.named, top.at("fight")),
    armies,
    battle: battle?.scenarios ?? null,
    pin: readPins(top, profiles, matrix),
    tolerance: top.get("tolerance"),
    expect: readExpectations(log, system, axes, top.at("expect")),
    files: source.files,
    locate: (path: Path) => log.place(typedPath(top, drafts, matrix.stated.situations, path)),
  };
  checkSize(log, top, matrix);
  const attackerSide = options.checked ? undefined : checkMatchups(log, experiment, drafts, matrix.doubtful);
  if (log.count > 0) throw log.failure();
  if (!options.checked) {
    warnOfUnarmedModels(log, experiment, drafts);
    warnOfMisspeltKeywords(log, system, drafts);
    warnOfMisspeltFactions(log, drafts);
  }
  const named = top.get("system");
  const id = options.system && typeof named === "string" ? named : system.id;
  return {
    ...experiment,
    data: written ?? writeExperiment(id, experiment, profiles, matrix, battle?.data),
    attackerSide,
    warnings: log.warnings,
  };
}

/** Checks what a user wrote. Throws an `InputError` that holds every problem found. */
export const readSource = (source: Source, options: ReadOptions = {}): Experiment => read(source, options);

/** An experiment from its own `data`, as another thread needs it. */
export const readAgain = (data: JsonObject, system?: System): Experiment =>
  read(sourceOf(data, Number.POSITIVE_INFINITY), { system, checked: true }, data);

/**
 * Checks an experiment that is given as plain objects, written as in a file.
 * Throws an `InputError` that holds every problem found.
 */
export const readExperiment = (json: unknown, options: ReadOptions = {}): Experiment =>
  readSource(sourceOf(json, options.checked ? Number.POSITIVE_INFINITY : LIMITS.values), options);
