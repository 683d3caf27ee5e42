import { useMemo } from "react";
import { useStore } from "zustand";
import type { GameTypes } from "../../base/core/game";
import { computerToPlay, seatsOf, type ComputerSeat, type Seats } from "../../base/match/seats";
import { computerPrompt, watchedPrompt } from "../../base/words/computer";
import type { Phrase } from "../../base/words/phrase";
import type { Named } from "../../base/words/sides";
import type { MatchStore } from "../session/match-store";
import { sandbox, type SessionOf } from "../session/session";
import { useTableMode } from "./table-mode";

export function useSeats<G extends GameTypes>(store: MatchStore<G>): Seats {
  const record = useStore(store, ({ match }) => match.record);
  return useMemo(() => seatsOf(record), [record]);
}

export function useComputerToPlay<G extends GameTypes>(store: MatchStore<G>): ComputerSeat | null {
  const match = useStore(store.shown, (state) => state.match);
  return useMemo(() => computerToPlay(store.game, match), [store, match]);
}

export function useSandboxOpen(store: object): boolean {
  return useStore(sandbox, ({ on }) => on === store);
}

/** Whether the choice that is due is not the user's to make. The end of a game is no choice. */
export function useWatching<G extends Named>({ host, match }: SessionOf<G>): boolean {
  const over = useStore(match.shown, ({ view }) => host.game.pending(view).kind === "over");
  const { watching = host.readOnly } = useTableMode();
  return useComputerToPlay(match) !== null || (watching === true && !over);
}

/** Takes the place of the usual prompt, when the user is only watching or is in the sandbox. */
export function useWatchedSentence<G extends Named>(session: SessionOf<G>): Phrase | null {
  const view = useStore(session.match.shown, (state) => state.view);
  const computer = useComputerToPlay(session.match);
  const watching = useWatching(session);
  const { behind, tumbling } = useStore(session.match.shown);
  if (useSandboxOpen(session.match)) return ["Sandbox: arrange the table, then play on"];
  // The choice that this moment offered has already been made.
  if (!watching) return behind ? [tumbling.length > 0 ? "The dice are rolling…" : "Playing it out…"] : null;
  return computer
    ? computerPrompt(view, computer)
    : watchedPrompt(view, session.host.game.pending(view).side);
}
