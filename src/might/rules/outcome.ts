import type { Outcome as GameOutcome } from "../../base/core/game";
import type { Result } from "../../base/core/result";
import type { Side } from "../../base/core/side";
import type { Event } from "./event";
import type { Refusal } from "./refusal";
import type { State } from "./state";
import type { Trait } from "./traits";

export type Outcome = GameOutcome<State, Event>;

/** A plan or an outcome, or why the rules refuse it. */
export type Verdict<T = Outcome> = Result<T, Refusal>;

export function happened(state: State, ...events: Event[]): Outcome {
  return { state, events };
}

/** The event that says so, if the side has this trait and it made a difference. */
export function traitUsed(state: State, side: Side, trait: Trait, mattered: boolean): Event[] {
  return mattered && state.traits[side] === trait ? [{ kind: "trait-used", side, trait }] : [];
}

/** Puts events before those that followed from them. */
export function after(first: Event | readonly Event[], rest: Outcome): Outcome {
  return {
    state: rest.state,
    events: "kind" in first ? [first, ...rest.events] : [...first, ...rest.events],
  };
}

export function andThen(first: Outcome, next: (state: State) => Outcome): Outcome {
  return first.events.length === 0 ? next(first.state) : after(first.events, next(first.state));
}
