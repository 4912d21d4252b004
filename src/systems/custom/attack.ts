import { InputError } from "../../common/errors.js";
import { LIMITS } from "../../common/limits.js";
import type { Step } from "../../dice/dice.js";
import type { DiceExpression } from "../../dice/expression.js";
import { shared } from "../../dice/shared.js";
import { named } from "../../dice/steps.js";
import { type Bindings, bind, numberTerm, type Term } from "../../fields/formula/formula.js";
import { termOf } from "../../fields/formula/kinds.js";
import { canonical } from "../../fields/spelling.js";
import type { Attack, Engagement, Need, WeaponUse } from "../attack.js";
import { type Ranks, ranksOf, totalLost } from "../ranks.js";
import type { Remark } from "../system.js";
import { modelsIn, type Named, type Part, type Weapon } from "../unit.js";
import { HOLDERS, type Reads } from "./check.js";
import { describeRules } from "./describe.js";
import { volley } from "./resolve.js";
import type { Rulebook } from "./rulebook.js";
import { bindSequence, sequenceOf } from "./sequence.js";

/** Attacks that have this very function share what a battle works out from it. */
const woundsIn = shared((ranks: Ranks) => (lost: number) => ranks.wounds(lost));

const refusal = (message: string) => (): never => {
  throw new InputError(message);
};

type Values = Readonly<Record<string, unknown>>;

const ifGiven: Need = ({ profile }, field) => profile[field] as never;

function whyUnusable(
  { name, profile: { range } }: Weapon,
  { phase, distance }: Engagement["situation"],
): string | undefined {
  if (range === "melee")
    return phase === "melee" ? undefined : `${name} is a melee weapon, and adds nothing to shooting.`;
  if (typeof range !== "number") return undefined;
  if (phase === "melee") return `${name} has a range, and adds nothing in melee.`;
  return distance > range
    ? `${name} is out of range: it reaches ${range}, and the distance is ${distance}.`
    : undefined;
}

const tablesOf = ({ tables }: Rulebook) =>
  new Map([...tables].map(([name, table]) => [canonical(name), table]));

function healthProblem({ health }: Rulebook, term: Term): string | undefined {
  if (term.kind === "number" && Number.isInteger(term.value) && term.value >= 1) return undefined;
  const found = term.kind === "number" ? term.value : "no plain number";
  return `its health, "${health.text}", gives ${found}, expected a whole number of 1 or more.`;
}

/** Refuses a profile whose health is wrong, where the profile alone settles it. */
export function checkHealth(book: Rulebook, reads: Reads, unit: Values): Remark[] {
  let settled = true;
  let path: string[] | undefined;
  const termFor = (name: string): Term | undefined => {
    const field = reads.unit.get(name.replace("target.", "")) ?? "";
    const value = unit[field] as number | DiceExpression | undefined;
    settled &&= value !== undefined;
    path ??= [field];
    return value === undefined ? undefined : termOf(value);
  };
  const message = healthProblem(book, bind(book.health.term, { tables: tablesOf(book), termFor }));
  return settled && message ? [{ severity: "error", message, path }] : [];
}

/** The `attack` of a game that is written as steps and formulas. */
export function attackBy(
  book: Rulebook,
  reads: Reads,
  needsWeapons: boolean,
): (engagement: Engagement) => Attack<number> {
  const sequence = sequenceOf(book);
  const tables = tablesOf(book);
  // Whether a unit can attack at all is asked of one target only.
  const isAlikeForAllTargets = !book.attacks.mentions.some(({ name }) => name.startsWith("target."));

  return ({ attacker, target, situation, need }) => {
    const bindings = (against: Part, bearer?: Part, weapon?: Weapon, read: Need = need): Bindings => ({
      tables,
      termFor(name): Term | undefined {
        if (name === "attacker.models") return numberTerm(modelsIn(attacker));
        if (name === "target.models") return numberTerm(modelsIn(target));
        if (name === "situation.melee") return numberTerm(Number(situation.phase === "melee"));
        if (name === "situation.distance")
          return numberTerm(situation.phase === "melee" ? 0 : situation.distance);
        const [prefix = "", key = ""] = name.split(".");
        const holder = HOLDERS.get(prefix);
        if (!holder) return undefined;
        const field = reads[holder].get(key) ?? key;
        const profile: Named<Values> | undefined =
          prefix === "weapon" ? weapon : prefix === "target" ? against : bearer;
        const value = holder === "situation" ? situation[field] : profile && read(profile, field);
        return value === undefined
          ? undefined
          : termOf(value === "melee" ? 0 : (value as number | DiceExpression));
      },
    });

    let problem: string | undefined;
    const health = target.parts.map((part) => {
      const term = bind(book.health.term, bindings(part));
      const message = healthProblem(book, term);
      problem ??= message;
      return term.kind === "number" && !message ? term.value : 1;
    });
    const models = target.parts.map((part) => part.models);
    if (models.reduce((total, count, part) => total + count * (health[part] ?? 0), 0) > LIMITS.unitHealth) {
      throw new InputError(
        `${target.name} has too much health: the limit is ${LIMITS.unitHealth} in one unit.`,
      );
    }
    const ranks = ranksOf(models, health);

    const steps: Step<number>[] = [];
    const uses: WeaponUse[] = [];
    const notes: string[] = [];
    const use = (part: number, bearer: Part, copies: number, weapon?: Weapon): void => {
      if (copies === 0) return;
      const each = target.parts.map((against) => bindings(against, bearer, weapon));
      const attacks = each.map((known) => bind(book.attacks.term, known));
      if (isAlikeForAllTargets && attacks.every((term) => term.kind === "number" && term.value <= 0)) {
        notes.push(`${(weapon ?? bearer).name} makes no attacks here.`);
        return;
      }
      const course = {
        ranks,
        carryOver: book.carryOver,
        sequences: each.map((known) => bindSequence(sequence, known)),
      };
      const step = named(weapon?.name ?? bearer.name, volley(course, attacks));
      for (let copy = 0; copy < copies; copy++) steps.push(step);
      const explain = (): string[] =>
        target.parts.flatMap((against) => {
          const lines = describeRules(book, bindings(against, bearer, weapon, ifGiven).termFor);
          return target.parts.length === 1
            ? lines
            : [`against ${against.name}`, ...lines.map((line) => `  ${line}`)];
        });
      uses.push({ part, weapon: weapon?.name ?? null, copies, explain });
    };
    for (const [part, bearer] of attacker.parts.entries()) {
      if (bearer.weapons.length === 0 && !needsWeapons) use(part, bearer, bearer.models);
      for (const { weapon, copies } of bearer.weapons) {
        const why = whyUnusable(weapon, situation);
        if (why) notes.push(why);
        else use(part, bearer, copies, weapon);
      }
    }
    return {
      health,
      // Not thrown sooner, so that a file's check goes on and tells it with its line and the file's other problems.
      start: problem ? refusal(`${target.name}: ${problem}`) : totalLost,
      round: () => steps,
      wounds: woundsIn(ranks),
      uses,
      notes,
      assumptions: [],
    };
  };
}
