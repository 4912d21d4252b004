import { InputError } from "../../common/errors.js";
import { forgetSharedIfMany } from "../../dice/shared.js";
import { engage, type MissingField } from "../../experiment/model/engage.js";
import type { Experiment, Situation } from "../../experiment/model/experiment.js";
import { MissingFields, missingProblems } from "../../experiment/model/missing-fields.js";
import { modelsIn, type Unit } from "../../systems/unit.js";
import { obtain } from "./arena.js";
import { ruledFirst } from "./bout.js";
import { type Pairing, type Script, scriptOf, sharesOf } from "./setups.js";
import { prepareTurn } from "./strike.js";
import { lastCounts, survivorsOf } from "./survivors.js";

/** What is known of a duel before any dice are rolled. */
class DuelBriefing {
  readonly notes = new Set<string>();
  readonly warnings = new Set<string>();
  /** The keys of the game's assumptions that it rests on. */
  readonly assumptions = new Set<string>();
  readonly missing: MissingField[] = [];
  /** The note on each side that never attacks, by its name. */
  readonly idle = new Map<string, string>();

  constructor(
    private readonly experiment: Experiment,
    private readonly pairing: Pairing,
  ) {
    forgetSharedIfMany();
    const scripts = sharesOf(experiment, pairing).map(([ground]) => scriptOf(experiment, pairing, ground));
    for (const [side, other] of [["a", "b"] as const, ["b", "a"] as const]) {
      const turns = scripts.flatMap(({ situations, forces }) =>
        [...new Set(situations[side].slice(0, pairing.rounds))].map((situation) => ({ situation, forces })),
      );
      const idle = turns.filter(
        ({ situation, forces }) => !this.inspect(forces[side], forces[other], situation, turns.length > 1),
      );
      const { [side]: attacker, [other]: target } = scripts[0]!.forces;
      if (idle.length < turns.length) continue;
      const note = `${attacker.name} cannot attack ${target.name} in this duel, so it cannot win.`;
      this.notes.add(note);
      this.idle.set(attacker.name, note);
    }
    for (const script of scripts) this.noteFirstTurn(script);
  }

  /** Asks for the attack at every strength, since casualties can bring other weapons into use. Gives whether any attacks. */
  private inspect(force: Unit, target: Unit, situation: Situation, sayWhere: boolean): boolean {
    const everyRound = { ...situation, profile: { ...situation.profile, rounds: this.pairing.rounds } };
    const place = `${force.name} against ${target.name}${sayWhere ? ` (${situation.name})` : ""}`;
    let attacks = false;
    try {
      for (let models = modelsIn(force); models > 0; models--) {
        const survivors = survivorsOf(force, lastCounts(force, models));
        const { matchup, notes, warnings } = prepareTurn(this.experiment, survivors, target, situation);
        const { uses, assumptions } = engage({ ...matchup, situation: everyRound }, this.missing);
        attacks ||= uses.length > 0;
        for (const key of assumptions) this.assumptions.add(key);
        if (models < modelsIn(force)) continue;
        if (!attacks && notes.length === 0) this.notes.add(`${place}: it has no attack.`);
        for (const note of notes) this.notes.add(`${place}: ${note}`);
        for (const warning of warnings) this.warnings.add(warning);
      }
    } catch (error) {
      if (!(error instanceof MissingFields)) throw error;
      this.missing.push(...error.missing);
    }
    return attacks;
  }

  private noteFirstTurn(script: Script): void {
    const { first, rounds } = this.pairing;
    const { a, b } = script.situations;
    for (let round = 0; round < Math.min(rounds, Math.max(a.length, b.length)); round++) {
      const ruled = ruledFirst(this.experiment.system, script, script.forces.a, script.forces.b, round);
      if (ruled === undefined) continue;
      const rule = `The game's own rule gives ${script.forces[ruled].name} the first turn in ${a[Math.min(round, a.length - 1)]!.name}`;
      if (first === "either") this.notes.add(`${rule}, in both halves of the fights.`);
      else if (first === "random") this.notes.add(`${rule}, but here all units act in a random order.`);
      else if (first !== ruled)
        this.notes.add(`${rule}, but here ${script.forces[first].name} was told to go first.`);
    }
  }
}

/** One warning for each unit that cannot attack, however many duels it has. */
function idleWarnings(briefings: readonly DuelBriefing[]): string[] {
  const byName = new Map<string, string[]>();
  for (const [name, note] of briefings.flatMap(({ idle }) => [...idle]))
    obtain(byName, name, () => []).push(note);
  return [...byName].map(([name, notes]) =>
    notes.length === 1
      ? notes[0]!
      : `${name} cannot attack in ${notes.length} of its duels, and so cannot win them.`,
  );
}

export interface Briefings {
  /** For each pairing. */
  readonly notes: readonly (readonly string[])[];
  /** Those of the notes that the user should act on. */
  readonly warnings: readonly string[];
  /** The keys of the assumptions that any duel rests on. */
  readonly assumptions: readonly string[];
}

/** Checks every duel both ways, and refuses with every missing field at once. */
export function briefAll(experiment: Experiment, pairings: readonly Pairing[]): Briefings {
  const briefings = pairings.map((pairing) => new DuelBriefing(experiment, pairing));
  const missing = briefings.flatMap((briefing) => briefing.missing);
  if (missing.length > 0) throw new InputError(missingProblems(experiment, missing));
  return {
    notes: briefings.map(({ notes }) => [...notes]),
    warnings: [
      ...new Set([...idleWarnings(briefings), ...briefings.flatMap(({ warnings }) => [...warnings])]),
    ],
    assumptions: [...new Set(briefings.flatMap(({ assumptions }) => [...assumptions]))],
  };
}
