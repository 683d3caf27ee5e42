import type { Outcome } from "./game";

/** Puts events before those that followed from them. */
export function after<State, Event>(
  first: readonly NoInfer<Event>[],
  rest: Outcome<State, Event>,
): Outcome<State, Event> {
  return first.length === 0 ? rest : { state: rest.state, events: [...first, ...rest.events] };
}
