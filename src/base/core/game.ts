import type { Dice } from "./dice";
import type { Result } from "./result";
import type { Side } from "./side";

/** The types that one game fills in. All are plain JSON. */
export interface GameTypes {
  readonly setup: unknown;
  readonly state: unknown;
  readonly command: unknown;
  readonly event: unknown;
  readonly refusal: unknown;
}

export interface Outcome<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

export type OutcomeOf<G extends GameTypes> = Outcome<G["state"], G["event"]>;

/** Who must decide what. No side owns a roll-off that is due, or a game that is over. */
export interface Pending {
  readonly kind: string;
  readonly side: Side | null;
}

/** "spectator" is someone who watches, and knows no secret of either side. */
export type Viewer = Side | "spectator";

export interface Game<G extends GameTypes> {
  readonly id: string;
  /** Goes up when a rule is corrected, so that a record says which rules it was played by. */
  readonly revision: number;
  start(setup: G["setup"]): Result<OutcomeOf<G>, G["refusal"]>;
  pending(state: G["state"]): Pending;
  /** How many dice the command will roll: none when it would be refused. */
  diceFor(state: G["state"], command: G["command"]): number;
  apply(state: G["state"], command: G["command"], dice: Dice): Result<OutcomeOf<G>, G["refusal"]>;
  /** The state with whatever the viewer may not know left out. */
  view(state: G["state"], viewer: Viewer): G["state"];
  viewEvents(events: readonly G["event"][], viewer: Viewer): readonly G["event"][];
  hasSecrets(state: G["state"]): boolean;
  /** Whether the events that led to this state told a secret, so that there is no going back past them. */
  reveals(events: readonly G["event"][], state: G["state"]): boolean;
}

/** How many dice a command rolls never depends on how they fall, so a dry run can count them. */
export function countDice(run: (dice: Dice) => unknown): number {
  let count = 0;
  run(() => {
    count++;
    return 1;
  });
  return count;
}

/** Puts events before those that followed from them. */
export function after<State, Event>(
  first: readonly NoInfer<Event>[],
  rest: Outcome<State, Event>,
): Outcome<State, Event> {
  return first.length === 0 ? rest : { state: rest.state, events: [...first, ...rest.events] };
}
