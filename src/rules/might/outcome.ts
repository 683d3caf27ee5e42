import type { Outcome as GameOutcome } from "../../core/game";
import type { Result } from "../../core/result";
import type { Event } from "./event";
import type { Refusal } from "./refusal";
import type { State } from "./state";

export type Outcome = GameOutcome<State, Event>;

/** A plan or an outcome, or why the rules refuse it. */
export type Verdict<T = Outcome> = Result<T, Refusal>;

export function happened(state: State, ...events: Event[]): Outcome {
  return { state, events };
}

/** Puts an event before those that followed from it. */
export function after(event: Event, rest: Outcome): Outcome {
  return { state: rest.state, events: [event, ...rest.events] };
}
