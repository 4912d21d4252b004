import { RuleError } from "../../common/errors.js";
import { sameContent } from "../../dice/content-map.js";
import type { Dice, Draw, Step } from "../../dice/dice.js";
import { endlessRule } from "../../dice/steps.js";
import { unnamed } from "../plan.js";

const MOST_REQUESTS = 200_000;

const impure = (how: string): RuleError =>
  new RuleError(`a rule is not a pure function of its state and dice: ${how}`);

function frozen<T>(value: T): T {
  if (value === undefined || Number.isNaN(value))
    throw new RuleError(`a rule gives ${value} in place of a state or a result`);
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) return value;
  for (const inner of Object.values(value)) if (inner !== undefined) frozen(inner);
  return Object.freeze(value);
}

/** Dice whose every request goes to `ask`, with the way to answer it for real. */
const intercepted = (real: Dice, ask: <T>(request: readonly unknown[], answer: () => T) => T): Dice => ({
  roll: (sides) => ask(["roll", sides], () => real.roll(sides)),
  draw: (draw) => ask(["draw"], () => real.draw(draw)),
  run: (step, state) => ask(["run", state], () => real.run(step, state)),
  mark: (event) => ask(["mark", event], () => real.mark(event)),
  count: (stage, amount) => ask(["count", stage, amount], () => real.count(stage, amount)),
});

/** Dice that play each rule twice with the same answers, on frozen states, to catch one that is not pure. */
export class PurityCheckDice implements Dice {
  constructor(private readonly real: Dice) {}

  roll(sides: number): number {
    return this.real.roll(sides);
  }

  draw<T>(draw: Draw<T>): T {
    return this.twice((dice) => draw.play(dice));
  }

  run<S>(step: Step<S>, state: S): S {
    return this.twice((dice) => unnamed(step).play(frozen(state), dice));
  }

  mark(event: string): void {
    this.real.mark(event);
  }

  count(stage: string, amount?: number): void {
    this.real.count(stage, amount);
  }

  private twice<T>(play: (dice: Dice) => T): T {
    const record: { request: readonly unknown[]; answer: unknown }[] = [];
    const first = play(
      intercepted(this, (request, real) => {
        if (record.length === MOST_REQUESTS) throw endlessRule();
        const answer = real();
        record.push({ request, answer });
        return answer;
      }),
    );
    frozen(first);
    let answered = 0;
    const second = play(
      intercepted(this, <A>(request: readonly unknown[]) => {
        const earlier = record[answered++];
        if (!sameContent(earlier?.request, request))
          throw impure("played twice alike, it asked for different things");
        return earlier?.answer as A;
      }),
    );
    if (answered !== record.length || !sameContent(first, second))
      throw impure("played twice alike, it gave different results");
    return first;
  }
}
