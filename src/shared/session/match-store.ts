import { createStore, type StoreApi } from "zustand/vanilla";
import type { Game, GameTypes } from "../../base/core/game";
import { diceOf, nextDice } from "../../base/match/dice";
import {
  play,
  signed,
  stateOf,
  withDiceMode,
  withHint,
  withNextDice,
  type Match,
  type Signature,
} from "../../base/match/match";
import type { DiceMode, GameRecord } from "../../base/match/record";
import { computerToPlay, withSeats, type Seats } from "../../base/match/seats";
import { undo, type Whose } from "../../base/match/undo";
import { upToDate, type Shown } from "./shown";

export interface MatchState<G extends GameTypes> {
  readonly match: Match<G>;
  /** What the table may know. Gestures read this, never the state itself. Screens read `shown`. */
  readonly view: G["state"];
  /** A match that was reached by a jump, so that the commands passed over are not performed. */
  readonly jumpedTo?: Match<G> | null;
}

/** A command that waits for the faces of real dice. */
export interface Roll<G extends GameTypes> {
  readonly command: G["command"];
  readonly signature: Signature | undefined;
  readonly automatic: boolean;
  /** Its first faces, which were loaded. */
  readonly loaded: readonly number[];
  /** How many more it needs. */
  readonly wanted: number;
}

type Performer<G extends GameTypes> = (now: MatchState<G>, before: MatchState<G>) => void;

export interface MatchStore<G extends GameTypes> extends StoreApi<MatchState<G>> {
  readonly game: Game<G>;
  /** What screens draw. It keeps up with the match unless a performer has taken it over. */
  readonly shown: StoreApi<Shown<G>>;
  /** Leaves `shown` to the performer, which hears each change first, until the function returned is called. */
  perform(performer: Performer<G>): () => void;
  /** Any change to the match drops it. */
  readonly roll: StoreApi<Roll<G> | null>;
  /** Plays the command and whatever follows by itself, or makes it the `roll`. A refusal changes nothing. */
  send(command: G["command"], signature?: Signature): G["refusal"] | null;
  /** Why the command would be refused, without playing it. */
  check(command: G["command"], view?: G["state"]): G["refusal"] | null;
  undo(whose?: Whose): void;
  seat(seats: Seats): void;
  /** Plays the `roll` with the faces that it wants. */
  keyIn(faces: readonly number[]): void;
  cancelRoll(): void;
  setDice(mode: DiceMode): void;
  /** Sets the next dice. */
  load(faces: readonly number[]): void;
  /** Records that a hint was asked for. */
  noteHint(): void;
}

export interface MatchHost<G extends GameTypes> {
  readonly game: Game<G>;
  /** The command to send for the player when there is nothing to decide. */
  readonly automatic: (view: G["state"]) => G["command"] | null;
  readonly save: (record: GameRecord<G>, match: Match<G>) => void;
}

export function createMatchStore<G extends GameTypes>(
  { game, automatic, save }: MatchHost<G>,
  opened: Match<G>,
): MatchStore<G> {
  const viewOf = (match: Match<G>): G["state"] => game.view(stateOf(match), "spectator");
  const store = createStore<MatchState<G>>(() => ({ match: opened, view: viewOf(opened) }));
  const roll = createStore<Roll<G> | null>(() => null);
  const shown = createStore(() => upToDate(store.getState()));
  const keepUp = (): void => shown.setState(upToDate(store.getState()));
  let performer: Performer<G> = keepUp;
  store.subscribe((now, before) => performer(now, before));

  function show(match: Match<G>): void {
    // Saved before it is drawn, so that a fault in drawing loses nothing.
    save(match.record, match);
    roll.setState(null, true);
    store.setState({ match, view: viewOf(match) });
  }

  function rollFor(match: Match<G>, command: G["command"], signature?: Signature): Roll<G> | null {
    if (diceOf(match.record).mode !== "real") return null;
    const loaded = nextDice(match);
    const wanted = game.diceFor(stateOf(match), command) - loaded.length;
    return wanted > 0 ? { command, signature, automatic: false, loaded, wanted } : null;
  }

  function runOn(match: Match<G>): void {
    // The computer makes even the choices that a person is spared.
    const command = computerToPlay(game, match) ? null : automatic(viewOf(match));
    const due = command === null ? null : rollFor(match, command);
    if (command === null || due) {
      show(match);
      if (due) roll.setState({ ...due, automatic: true }, true);
      return;
    }
    const played = play(game, match, command, true);
    if (!played.ok) throw new Error(`An automatic command was refused: ${JSON.stringify(played.refusal)}`);
    runOn(played.value);
  }

  function playOn(
    { command, signature, automatic: unasked }: Omit<Roll<G>, "loaded" | "wanted">,
    faces?: readonly number[],
  ): G["refusal"] | null {
    const played = play(game, store.getState().match, command, unasked, faces);
    if (!played.ok) return played.refusal;
    runOn(signature ? signed(played.value, signature) : played.value);
    return null;
  }

  return {
    ...store,
    game,
    roll,
    shown,
    perform(next) {
      performer = next;
      return () => {
        performer = keepUp;
        keepUp();
      };
    },
    send(command, signature) {
      const due = rollFor(store.getState().match, command, signature);
      if (!due) return playOn({ command, signature, automatic: false });
      roll.setState(due, true);
      return null;
    },
    keyIn(faces) {
      const due = roll.getState();
      if (due?.wanted === faces.length) playOn(due, faces);
    },
    cancelRoll() {
      roll.setState(null, true);
    },
    setDice(mode) {
      show(withDiceMode(store.getState().match, mode));
    },
    load(faces) {
      show(withNextDice(store.getState().match, faces));
    },
    noteHint() {
      show(withHint(store.getState().match));
    },
    check(command, view = store.getState().view) {
      const outcome = game.apply(view, command, () => 1);
      return outcome.ok ? null : outcome.refusal;
    },
    undo(whose) {
      show(undo(store.getState().match, whose));
    },
    seat(seats) {
      runOn(withSeats(store.getState().match, seats));
    },
  };
}
