import type { Step } from "../../dice/dice.js";
import { chain, named, nothing } from "../../dice/steps.js";
import type { Attack } from "../attack.js";
import { attacksOf, type Battleground, bonusOf } from "./actions.js";
import { type AssumptionKey, assumptionsOfAttacks } from "./assumptions.js";
import { explainGroup } from "./explain.js";
import { type Clash, isCharge, usesTemplate } from "./fields.js";
import { actionsOf, type Group, musterOf } from "./fighters.js";
import { type Manner, pieceShotAt } from "./modifiers.js";
import { fearCheck } from "./morale.js";
import { FLARE_ROUNDS, isBlind, leadershipOf } from "./night.js";
import type { Squad } from "./squad.js";
import { dependingOn, FACT, type State } from "./state.js";
import { PIECES, type Site, wreckBurns } from "./terrain.js";

/** What an attacker, or a hazard, does to the target in each round. */
export interface Turn extends Pick<Attack<State>, "round" | "uses" | "crowded" | "notes"> {
  readonly assumptions: readonly AssumptionKey[];
}

const FEAR_RANGE = 6;

const causesFear = ({ target }: Clash): boolean => target.parts.some(({ profile }) => profile.abilities.fear);

/** The number for the attacker's check against Fear, if it must make one. */
function fearNumber(clash: Clash): number | undefined {
  const { attacker, situation, need } = clash;
  const leader = attacker.parts.at(-1);
  const near = situation.phase === "melee" || situation.distance <= FEAR_RANGE;
  if (!leader || !near || !causesFear(clash)) return undefined;
  return leadershipOf(need(leader, "ld"), leader.profile, situation);
}

function siteOf(clash: Clash, squad: Squad): Site | undefined {
  const { target, situation, rules, need } = clash;
  const piece = pieceShotAt(clash);
  if (!piece) return undefined;
  const parts = target.parts.map((part) => ({
    armour: need(part, "armour"),
    ld: leadershipOf(need(part, "ld"), part.profile, situation),
    gasMask: Boolean(part.profile.abilities.gasMask),
    nonLiving: Boolean(part.profile.abilities.nonLiving),
  }));
  return { piece, squad, victims: situation.templateModels, parts, gasDamage: rules.gasDamage };
}

function mannerOf(clash: Clash, group: Group, round: number): Manner {
  const { phase, night, distance } = clash.situation;
  const { profile } = group.part;
  if (phase === "melee") return { bonus: round === 0 ? bonusOf(clash, group) : undefined };
  const flareLit = profile.vision === "flares" && round < FLARE_ROUNDS;
  return { bonus: bonusOf(clash, group), blind: night && !flareLit && isBlind(profile, distance) };
}

/** The steps of one model's round. */
function stepsOf(ground: Battleground, group: Group, round: number): Step<State>[] {
  const { clash, site } = ground;
  const manner = mannerOf(clash, group, round);
  // Wounds spread over several models make wide tables, so such attacks stay a step each.
  const spreads = clash.situation.templateModels > 1 && (site || usesTemplate(group.weapon.profile));
  const attacks = (afraid: boolean) => {
    const each = attacksOf(ground, group, manner, actionsOf(clash, group.part.profile, afraid));
    return spreads ? each : [chain(each)];
  };
  const bold = attacks(false);
  // In a duel, a check failed up close still tells in a round fought further off.
  const afraid = causesFear(clash) ? attacks(true) : bold;
  return bold.map((step, index) => dependingOn(FACT.afraid, afraid[index] ?? nothing(), step));
}

/** In a duel a charge may come in any round, and is then fought as a first round is. */
function roundOf(ground: Battleground, group: Group, round: number): Step<State>[] {
  const usual = stepsOf(ground, group, round);
  const charging = round > 0 && isCharge(ground.clash) ? stepsOf(ground, group, 0) : usual;
  return usual.map((step, index) =>
    named(group.weapon.name, dependingOn(FACT.charging, charging[index] ?? step, step)),
  );
}

export function attackerTurn(clash: Clash, squad: Squad): Turn {
  const { groups, notes, crowded } = musterOf(clash);
  if (groups.length === 0) return { round: () => [], uses: [], notes, crowded, assumptions: [] };
  const site = siteOf(clash, squad);
  const ground = { clash, squad, site };
  const fear = fearNumber(clash);

  function stepsIn(round: number): Step<State>[] {
    const steps: Step<State>[] = [];
    if (fear !== undefined) steps.push(named("Fear", fearCheck(clash.sequence.leadership, fear)));
    if (site && round > 0 && PIECES[site.piece].burning) {
      steps.push(named("Burning wreck", wreckBurns(clash.sequence, site)));
    }
    for (const group of groups) {
      const each = roundOf(ground, group, round);
      for (let copy = 0; copy < group.copies; copy++) steps.push(...each);
    }
    return steps;
  }

  // The first round is built now, so that any missing field is found before dice are rolled.
  const rounds = [stepsIn(0)];
  const lastRound = clash.situation.rounds - 1;
  return {
    round(index) {
      // A charge ends with the first round and flares with the second; after that all rounds are alike.
      const like = Math.min(index, FLARE_ROUNDS);
      rounds[like] ??= stepsIn(like);
      return rounds[like];
    },
    uses: groups.map((group) => ({
      part: group.index,
      weapon: group.weapon.name,
      copies: group.copies,
      explain: () =>
        explainGroup(clash, group, mannerOf(clash, group, 0), mannerOf(clash, group, lastRound), fear),
    })),
    notes,
    crowded,
    assumptions: assumptionsOfAttacks(clash, groups),
  };
}
