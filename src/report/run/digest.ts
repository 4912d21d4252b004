import { obtain } from "../../common/maps.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import type { Extras } from "../../matchup/extras.js";
import type { Estimate } from "../../matchup/results.js";
import { withShownNames } from "../situations.js";
import { Answers } from "./answers/answers.js";
import { Blend, blendFigures } from "./blend.js";
import type { Figures, Row } from "./figures.js";
import { Contest, Leaders, type Named } from "./leaders.js";
import { type Scope, scopeOf } from "./scope.js";
import { type Sweep, sweepsOf, Track } from "./sweeps.js";

/** One attacker against one target, over all situations by their weights. */
export interface Pair extends Named {
  readonly attacker: number;
  readonly target: number;
  readonly figures: Figures;
  /** One for each situation. They are kept only for a charted target. */
  readonly rows: readonly Row[];
}

/** One attacker over all targets and situations by their weights. */
export interface Standing extends Named {
  readonly figures: Figures;
  /** Against each target of the heat map. */
  readonly cells: readonly Pick<Figures, "share" | "efficiency">[];
  /** It does nothing to any target in any situation. */
  readonly isHarmless: boolean;
}

export interface Sighting {
  readonly index: number;
  readonly row: Row;
}

/** A sweep against one target, or against all by their weights. A lone attacker's curves are its targets. */
export interface SweepView {
  readonly target: number | null;
  readonly effect: Track;
  readonly value: Track;
}

/** A copy that does not keep its whole batch in memory. */
const detached = ({ distributions: { kills, damage }, ...row }: Row): Row => ({
  ...row,
  distributions: { kills: kills.slice(), damage: damage.slice() },
});

const FEW = 5;
const MOST_OUTLIERS = 20;
/** The terminal prints every row of a run of this size. */
const MOST_PRINTED = 60;
const MOST_SITUATIONS_APART = 12;

/** What the page needs of a run. Rows pass through in order, and only means and leaders stay. */
export class Digest {
  /** Its situations have the names that a reader sees. */
  readonly experiment: Experiment;
  readonly answers: Answers;
  readonly scope: Scope;
  readonly standings: Standing[] = [];
  readonly overall = new Contest<Standing>(FEW);
  readonly byTarget: readonly Contest<Pair>[];
  /** For each charted target. */
  readonly killers = new Map<number, Leaders<Pair>>();
  /** Over all targets. */
  readonly bySituation: readonly Contest[];
  /** For each charted target, in each situation, if those are few. */
  readonly byTargetAndSituation = new Map<number, readonly Contest[]>();
  /** The share of health removed in each situation, and of each target, over everything else. */
  readonly harmBySituation: readonly Blend[];
  readonly harmByTarget: readonly Blend[];
  readonly mostEfficient = new Leaders<Sighting>(MOST_OUTLIERS);
  readonly mostHarmful = new Leaders<Sighting>(MOST_PRINTED);
  /** Where each event is likeliest. */
  readonly events: readonly Leaders<Sighting>[];
  /** Where each extra measure, such as `attackerDamage`, is highest. */
  readonly extras = new Map<string, Leaders<Sighting>>();
  readonly sweeps: readonly Sweep[];
  readonly sweepViews: readonly SweepView[];
  readonly engines = { "monte-carlo": 0, exact: 0, dice: 0 };
  readonly trials = { least: Number.POSITIVE_INFINITY, most: 0 };
  count = 0;
  #rows: Row[] = [];
  #pairs: Figures[] = [];
  #inSituations: { share: Blend; efficiency: Blend }[] = [];
  #hasHarmed = false;

  /** `source` is the experiment as it was run. */
  constructor(readonly source: Experiment) {
    const experiment = withShownNames(source);
    this.experiment = experiment;
    this.answers = new Answers(source);
    const { attackers, targets, situations, system } = experiment;
    this.scope = scopeOf(experiment);
    const { charted, rows, sweeps: room } = this.scope;
    this.byTarget = targets.map((_, target) => new Contest(charted.includes(target) ? rows : FEW));
    for (const target of charted) this.killers.set(target, new Leaders(rows));
    this.bySituation = situations.map(() => new Contest(FEW));
    this.harmBySituation = situations.map(() => new Blend());
    this.harmByTarget = targets.map(() => new Blend());
    this.events = Object.keys(system.events).map(() => new Leaders(1));
    for (const target of situations.length <= MOST_SITUATIONS_APART ? charted : [])
      this.byTargetAndSituation.set(
        target,
        situations.map(() => new Contest(FEW)),
      );
    this.sweeps = sweepsOf(situations);
    const isApart = attackers.length > 1 && this.sweeps.length * targets.length <= room;
    this.sweepViews = this.sweeps.slice(0, room).flatMap((sweep) =>
      (isApart ? [...targets.keys()] : [null]).map((target) => ({
        target,
        effect: new Track(sweep),
        value: new Track(sweep),
      })),
    );
  }

  add(row: Row): void {
    const { targets, situations } = this.experiment;
    const sighting = { index: this.count++, row };
    this.engines[row.engine]++;
    if (row.trials !== null) {
      this.trials.least = Math.min(this.trials.least, row.trials);
      this.trials.most = Math.max(this.trials.most, row.trials);
    }
    this.answers.add(this.standings.length, this.#pairs.length, this.#rows.length, row);
    this.mostEfficient.offer(sighting, row.efficiency);
    this.mostHarmful.offer(sighting, row.share);
    this.events.forEach((leaders, event) => void leaders.offer(sighting, row.events[event]));
    if (row.extras) this.#addExtras(sighting, row.extras);
    // A stun or a wrecked building is something, though it costs no health.
    this.#hasHarmed ||= row.damage.mean > 0 || row.levels[0] !== 1 || row.events.some(({ mean }) => mean > 0);
    this.#inSituations[this.#rows.length] ??= { share: new Blend(), efficiency: new Blend() };
    const blends = this.#inSituations[this.#rows.length];
    const weight = targets[this.#pairs.length]?.weight ?? 0;
    blends?.share.add(row.share, weight);
    blends?.efficiency.add(row.efficiency, weight);
    if (this.#rows.push(row) === situations.length) this.#closePair();
    if (this.#pairs.length === targets.length) this.#closeAttacker();
  }

  #addExtras(sighting: Sighting, extras: Extras): void {
    for (const [key, extra] of Object.entries(extras)) {
      obtain(this.extras, key, () => new Leaders(MOST_OUTLIERS)).offer(sighting, extra);
      this.#hasHarmed ||= extra.mean > 0 && /^(conditions|counters)\./.test(key);
    }
  }

  get #attackerName(): string {
    return this.experiment.attackers[this.standings.length]?.name ?? "";
  }

  #closePair(): void {
    const rows = this.#rows;
    const name = this.#attackerName;
    const target = this.#pairs.length;
    const figures = blendFigures(rows, this.experiment.situations);
    const kept = this.killers.has(target) ? rows.map(detached) : [];
    const pair = { name, attacker: this.standings.length, target, figures, rows: kept };
    this.byTarget[target]?.offer(pair, figures.damage, figures.efficiency);
    this.killers.get(target)?.offer(pair, figures.kills);
    this.byTargetAndSituation.get(target)?.forEach((contest, index) => {
      contest.offer({ name }, rows[index]?.damage ?? null, rows[index]?.efficiency ?? null);
    });
    if (this.sweepViews.length > 0) this.#offerToSweeps(name, target, rows);
    this.harmByTarget[target]?.add(figures.share, 1);
    this.#pairs.push(figures);
    this.#rows = [];
  }

  #offerToSweeps(name: string, target: number, rows: readonly Row[]): void {
    const { attackers, targets } = this.experiment;
    for (const { effect, value, ...view } of this.sweepViews) {
      if (attackers.length === 1) effect.offer(targets[target]?.name ?? "", (index) => rows[index]?.damage);
      if (view.target !== target) continue;
      effect.offer(name, (index) => rows[index]?.damage);
      value.offer(name, (index) => rows[index]?.efficiency);
    }
  }

  #closeAttacker(): void {
    const { attackers, targets } = this.experiment;
    const name = this.#attackerName;
    const figures = blendFigures(this.#pairs, targets);
    const cells = this.scope.columns.map((target) => {
      const { share, efficiency } = this.#pairs[target] ?? figures;
      return { share, efficiency };
    });
    const standing = { name, figures, cells, isHarmless: !this.#hasHarmed };
    this.standings.push(standing);
    this.overall.offer(standing, figures.share, figures.efficiency);
    const measured =
      (measure: "share" | "efficiency") =>
      (index: number): Estimate | null =>
        this.#inSituations[index]?.[measure].estimate ?? null;
    const [shareIn, efficiencyIn] = [measured("share"), measured("efficiency")];
    for (const [index, contest] of this.bySituation.entries()) {
      contest.offer(standing, shareIn(index), efficiencyIn(index));
      this.harmBySituation[index]?.add(shareIn(index), 1);
    }
    for (const { target, effect, value } of attackers.length > 1 ? this.sweepViews : []) {
      if (target !== null) continue;
      effect.offer(name, shareIn);
      value.offer(name, efficiencyIn);
    }
    [this.#pairs, this.#inSituations, this.#hasHarmed] = [[], [], false];
  }
}
