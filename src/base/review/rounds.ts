import type { GameTypes } from "../core/game";
import type { Match } from "../match/match";

/** A game that is played in numbered rounds, with round 0 for its set-up. */
export interface InRounds extends GameTypes {
  readonly state: { readonly round: number };
  readonly event: { readonly kind: string };
}

/** The states are whole, so they may hold secrets. */
export interface Round<G extends InRounds> {
  readonly number: number;
  /** How many commands had been played when it began. */
  readonly from: number;
  readonly events: readonly G["event"][];
  /** As it began, and then after each of its commands. */
  readonly states: readonly G["state"][];
  /** After its last command, which may have gone on to begin later rounds. */
  readonly end: G["state"];
  /** The events of those later rounds that `end` already shows. */
  readonly beyond: readonly G["event"][];
}

export function roundsOf<G extends InRounds>({ record, moments }: Match<G>): Round<G>[] {
  const begins = (event: G["event"]): boolean => event.kind === "round-began";
  const { opening } = record;
  const rounds: Round<G>[] = [];
  let number = opening.state.round;
  let from = 0;
  let events = opening.events.slice(opening.events.findLastIndex(begins) + 1);
  let states = [opening.state];
  let end = opening.state;
  for (const [played, { entry, state }] of moments.entries()) {
    end = state;
    states.push(state);
    for (const [index, event] of entry.events.entries()) {
      if (!begins(event)) {
        events.push(event);
        continue;
      }
      rounds.push({ number, from, events, states, end, beyond: entry.events.slice(index) });
      [number, from, events, states] = [number + 1, played + 1, [], [state]];
    }
  }
  return [...rounds, { number, from, events, states, end, beyond: [] }];
}
