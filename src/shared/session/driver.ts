import { createStore, type StoreApi } from "zustand/vanilla";
import type { GameTypes } from "../../base/core/game";
import { causeOf } from "../../base/core/result";
import { stateOf, type Match } from "../../base/match/match";
import { computerToPlay, seatsOf } from "../../base/match/seats";
import type { MatchStore } from "./match-store";
import type { Think } from "./question";
import { caughtUp } from "./shown";

interface DriverState {
  readonly paused: boolean;
  /** Why it paused by itself. */
  readonly fault: string | null;
}

interface Driver extends StoreApi<DriverState> {
  /** Plays the computer's seats until the function that it returns is called. */
  readonly follow: () => () => void;
  readonly pause: () => void;
  readonly resume: () => void;
  /** Plays one decision, and stays paused. */
  readonly step: () => void;
}

interface DriverHost<G extends GameTypes> {
  readonly think: Think<G>;
  /** How many milliseconds the position is left on show before this command. */
  readonly pace: (command: G["command"]) => number;
}

/** The command that a game takes while a roll-off is due. Nobody owns it. */
const ROLL_OFF = { kind: "roll-off" };

export function createDriver<G extends GameTypes>(
  store: MatchStore<G>,
  { think, pace }: DriverHost<G>,
): Driver {
  const { game } = store;
  const status = createStore<DriverState>(() => ({ paused: false, fault: null }));
  // Whatever was begun under an earlier number is stale.
  let run = 0;
  let sending = false;

  function rollsOff({ record }: Match<G>): boolean {
    const { A, B } = seatsOf(record);
    return A !== null && B !== null && game.pending(store.getState().view).kind === "roll-off-due";
  }

  function rollSettled(): Promise<void> {
    return new Promise((settle) => {
      const stop = store.roll.subscribe(() => {
        stop();
        settle();
      });
    });
  }

  async function decideAndPlay(own: number, hurried: boolean): Promise<void> {
    const { match } = store.getState();
    const seat = computerToPlay(game, match);
    if (!seat && !rollsOff(match)) return;
    let shownAt = performance.now();
    const { commands, why, routine } = seat
      ? await think({ ...seat, view: game.view(stateOf(match), seat.side) })
      : { commands: [ROLL_OFF], why: undefined, routine: undefined };
    if (commands.length === 0) throw new Error("it chose nothing");
    for (const [index, command] of commands.entries()) {
      if (store.shown.getState().behind) {
        await caughtUp(store.shown);
        // The wait counts towards the pause, but the outcome still needs some time on show.
        shownAt = Math.max(shownAt, performance.now() - pace(command) / 2);
      }
      const left = hurried && index === 0 ? 0 : shownAt + pace(command) - performance.now();
      await new Promise((wake) => setTimeout(wake, Math.max(0, left)));
      if (own !== run) return;
      sending = true;
      try {
        const refusal = store.send(
          command,
          seat ? { computer: seat.side, ...(index === 0 && !routine && why && { why }) } : {},
        );
        if (refusal) throw new Error(`the rules refused its choice, ${JSON.stringify(refusal)}`);
      } finally {
        sending = false;
      }
      if (store.roll.getState()) {
        await rollSettled();
        // Faces that were keyed in have set it thinking afresh. A cancelled roll would only be asked for again.
        if (own === run) status.setState({ paused: true });
        return;
      }
      shownAt = performance.now();
    }
    carryOn();
  }

  function begin(hurried: boolean): void {
    const own = ++run;
    decideAndPlay(own, hurried).catch((error: unknown) => {
      if (own === run) status.setState({ paused: true, fault: causeOf(error) });
    });
  }

  function carryOn(): void {
    run++;
    const { match } = store.getState();
    // A pause ends when a person is to play, or their next move would seem to go unanswered.
    if (!computerToPlay(game, match) && !rollsOff(match)) status.setState({ paused: false, fault: null });
    else if (!status.getState().paused) begin(false);
  }

  return {
    ...status,
    follow() {
      const stop = store.subscribe(({ match }, before) => {
        if (sending) return;
        if (match.moments.length < before.match.moments.length) status.setState({ paused: true });
        carryOn();
      });
      carryOn();
      return () => {
        run++;
        stop();
      };
    },
    pause() {
      run++;
      status.setState({ paused: true });
    },
    resume() {
      status.setState({ paused: false, fault: null });
      begin(true);
    },
    step() {
      status.setState({ paused: true, fault: null });
      begin(true);
    },
  };
}
