import { createStore, type StoreApi } from "zustand/vanilla";
import type { Game, GameTypes } from "../core/game";
import { play, stateOf, type Match } from "../match/match";
import type { GameRecord } from "../match/record";
import { undo } from "../match/undo";

export interface MatchState<G extends GameTypes> {
  readonly match: Match<G>;
  /** What the table may know. Screens read this, never the state itself. */
  readonly view: G["state"];
}

export interface MatchStore<G extends GameTypes> extends StoreApi<MatchState<G>> {
  /** Plays the command and whatever follows by itself. A refusal changes nothing. */
  send(command: G["command"]): G["refusal"] | null;
  /** Why the command would be refused, without playing it. */
  check(command: G["command"]): G["refusal"] | null;
  undo(): void;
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
    const command = automatic(viewOf(match));
    if (command === null) return match;
    const played = play(game, match, command, true);
    if (!played.ok) throw new Error(`An automatic command was refused: ${JSON.stringify(played.refusal)}`);
    return runOn(played.value);
  }

  return {
    ...store,
    send(command) {
      const played = play(game, store.getState().match, command);
      if (!played.ok) return played.refusal;
      show(runOn(played.value));
      return null;
    },
    check(command) {
      const outcome = game.apply(store.getState().view, command, () => 1);
      return outcome.ok ? null : outcome.refusal;
    },
    undo() {
      show(undo(store.getState().match));
    },
  };
}
