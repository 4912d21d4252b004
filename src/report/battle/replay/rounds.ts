import type { BattleEvent } from "../../../analysis/battle/play/events.js";
import type { Replay } from "../../../analysis/battle/results.js";
import type { EventOf } from "./table-state.js";

/** One unit's activation, with all that happened during it. */
export interface Activation {
  readonly unit: number;
  readonly events: BattleEvent[];
}

export interface Round {
  readonly number: number;
  readonly activations: readonly Activation[];
  readonly objectives: EventOf<"score">["objectives"];
}

/** The unit whose activation an event opens, if it opens one. */
function opens(event: BattleEvent, current: Activation | undefined): number | undefined {
  if (event.kind === "plan" || event.kind === "recover") return event.unit;
  if (event.kind !== "attack") return undefined;
  if (event.how === "melee") return event.unit;
  // A unit in melee that has no attack there leaves no event of its own, but may still be struck.
  return event.how === "strike back" && event.target !== current?.unit ? event.target : undefined;
}

/** A replay's events after deployment, by round and by activation. */
export function roundsOf({ events }: Replay): Round[] {
  const rounds: Round[] = [];
  let activations: Activation[] = [];
  for (const event of events) {
    if (event.kind === "deploy" || event.kind === "round") continue;
    if (event.kind === "score") {
      rounds.push({ number: rounds.length + 1, activations, objectives: event.objectives });
      activations = [];
      continue;
    }
    const unit = opens(event, activations.at(-1));
    if (unit !== undefined) activations.push({ unit, events: [] });
    activations.at(-1)?.events.push(event);
  }
  return rounds;
}
