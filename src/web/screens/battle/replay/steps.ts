import type { BattleEvent } from "../../../../analysis/battle/play/events.js";
import type { Replay } from "../../../../analysis/battle/results.js";
import { roundsOf } from "../../../../report/battle/replay/rounds.js";
import type { Story } from "../../../../report/battle/replay/story.js";
import { TableState } from "../../../../report/battle/replay/table-state.js";

/** One stop of a replay: deployment, an activation, the end of a round, or the end of the battle. */
export interface Step {
  readonly title: string;
  /** The unit that acts. `text` then follows its name. */
  readonly unit?: number;
  readonly text: string;
  readonly events: readonly BattleEvent[];
}

export function stepsOf(replay: Replay, { opening, chapters, ending }: Story): Step[] {
  const [deployment, ...told] = chapters;
  const places = new Map(replay.units.map(({ name }, place) => [name, place]));
  const rounds = roundsOf(replay).flatMap(({ activations, objectives }, round): Step[] => {
    const { title = "", lines = [], end } = told[round] ?? {};
    // The story ends a round with the units that did nothing, which have no events.
    const steps = lines.map(({ unit, text }, line) => ({
      title,
      unit: places.get(unit),
      text,
      events: activations[line]?.events ?? [],
    }));
    return end
      ? [...steps, { title: `${title} ends`, text: end, events: [{ kind: "score", objectives }] }]
      : steps;
  });
  return [
    {
      title: deployment?.title ?? "",
      text: opening[0] ?? "",
      events: replay.events.filter(({ kind }) => kind === "deploy"),
    },
    ...rounds,
    { title: "The end", text: ending, events: [] },
  ];
}

/** The table once a step is over. */
export function tableAfter(replay: Replay, steps: readonly Step[], last: number): TableState {
  const table = new TableState(replay);
  for (const { events } of steps.slice(0, last + 1)) for (const event of events) table.apply(event);
  return table;
}
