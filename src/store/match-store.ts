import { createStore, type StoreApi } from "zustand/vanilla";
import type { Game, GameTypes } from "../core/game";
import { play, signed, stateOf, type Match, type Signature } from "../match/match";
import type { GameRecord } from "../match/record";
import { computerToPlay, withSeats, type Seats } from "../match/seats";
import { undo, type Whose } from "../match/undo";

export interface MatchState<G extends GameTypes> {
  readonly match: Match<G>;
  /** What the table may know. Screens read this, never the state itself. */
  readonly view: G["state"];
}

export interface MatchStore<G extends GameTypes> extends StoreApi<MatchState<G>> {
  readonly game: Game<G>;
  /** Plays the command and whatever follows by itself. A refusal changes nothing. */
  send(command: G["command"], signature?: Signature): G["refusal"] | null;
  /** Why the command would be refused, without playing it. */
  check(command: G["command"]): G["refusal"] | null;
  undo(whose?: Whose): void;
  seat(seats: Seats): void;
}

export interface MatchHost<G extends GameTypes> {
  readonly game: Game<G>;
  /** The command to send for the player when there is nothing to decide. */
  readonly automatic: (view: G["state"]) => G["command"] | null;
  readonly keep: (record: GameRecord<G>) => void;
}

export function createMatchStore<G extends GameTypes>(
  { game, automatic, keep }: MatchHost<G>,
  opened: Match<G>,
): MatchStore<G> {
  const viewOf = (match: Match<G>): G["state"] => game.view(stateOf(match), "table");
  const store = createStore<MatchState<G>>(() => ({ match: opened, view: viewOf(opened) }));

  function show(match: Match<G>): void {
    // Saved before it is drawn, so that a fault in drawing loses nothing.
    keep(match.record);
    store.setState({ match, view: viewOf(match) });
  }

  function runOn(match: Match<G>): Match<G> {
    // The computer makes even the choices that a person is spared.
    const command = computerToPlay(game, match) ? null : automatic(viewOf(match));
    if (command === null) return match;
    const played = play(game, match, command, true);
    if (!played.ok) throw new Error(`An automatic command was refused: ${JSON.stringify(played.refusal)}`);
    return runOn(played.value);
  }

  return {
    ...store,
    game,
    send(command, signature) {
      const played = play(game, store.getState().match, command);
      if (!played.ok) return played.refusal;
      show(runOn(signature ? signed(played.value, signature) : played.value));
      return null;
    },
    check(command) {
      const outcome = game.apply(store.getState().view, command, () => 1);
      return outcome.ok ? null : outcome.refusal;
    },
    undo(whose) {
      show(undo(store.getState().match, whose));
    },
    seat(seats) {
      show(runOn(withSeats(store.getState().match, seats)));
    },
  };
}
