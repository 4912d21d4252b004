import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { parse } from "yaml";
import { battle, readExperiment } from "../dist/index.js";
import { checkMean, medians, pathOf, show, timed } from "./harness.js";

const FILE = parse(readFileSync(pathOf("workloads/factions.yaml"), "utf8"));

/** The same units, with nothing to buy and no one to lead. */
const PLAIN_FILE = {
  ...FILE,
  effects: {},
  units: Object.fromEntries(
    Object.entries(FILE.units).map(([name, { options, leads, effects, ...unit }]) => [name, unit]),
  ),
};

async function play(experiment, a, b, trials) {
  const { value, seconds } = await timed(() => battle(experiment, a, b, { trials, workers: 1 }));
  if (value.engine !== experiment.engine)
    throw new Error(`${a} against ${b} ran on ${value.engine}, not ${experiment.engine}.`);
  return { ...value, milliseconds: (1000 * seconds) / trials };
}

const on = (engine, file = FILE) => readExperiment({ ...file, engine });

/** The engines must agree on the margin. */
async function namedArmies() {
  const [fast, plain] = [on("monte-carlo"), on("dice")];
  const { ratio, milliseconds } = await medians(async () => {
    const tables = await play(fast, "Gun line", "War band", 12_000);
    const dice = await play(plain, "Gun line", "War band", 2500);
    checkMean("Gun line against War band on dice", dice.margin, tables.margin.mean);
    return { ratio: dice.milliseconds / tables.milliseconds, milliseconds: tables.milliseconds };
  });
  show("A battle of two armies of about 1,000 points", milliseconds, "milliseconds");
  show("The same by monte-carlo", ratio, "times dice");
}

const playLists = (experiment, trials) => play(experiment, "League", "Horde", trials);

/** Loadouts that are alike share their work, except in a game written in code. So a copy of the game is the check. */
async function checkSharing() {
  const experiment = on("monte-carlo");
  const shared = await playLists(experiment, 200);
  const apart = await playLists({ ...experiment, system: { ...experiment.system } }, 200);
  if (!isDeepStrictEqual(shared.margin, apart.margin))
    throw new Error(
      `Random lists gave a margin of ${shared.margin.mean}, and should give ${apart.margin.mean}.`,
    );
}

const LIST_BATTLES = 5000;

async function randomLists() {
  const round = async () => {
    // A new experiment has nothing worked out yet, so all of that is in the time.
    const without = await playLists(on("monte-carlo", PLAIN_FILE), LIST_BATTLES);
    const having = await playLists(on("monte-carlo"), LIST_BATTLES);
    return { ratio: having.milliseconds / without.milliseconds, milliseconds: having.milliseconds };
  };
  const { ratio, milliseconds } = await medians(round, { warm: false });
  show("5,000 battles of random lists, with options and leaders", milliseconds, "milliseconds each");
  show("The same", ratio, "times the time without");
  await checkSharing();
}

export async function battles() {
  await namedArmies();
  await randomLists();
}
