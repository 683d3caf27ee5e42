import { useMemo } from "react";
import { useStore } from "zustand";
import type { GameTypes } from "../../core/game";
import { computerToPlay, seatsOf, type ComputerSeat, type Seats } from "../../match/seats";
import type { MatchStore } from "../../store/match-store";
import { sandbox } from "../../store/sandbox/open";
import type { AnyHand, Named, TableOf } from "../../store/table";
import { computerPrompt, watchedPrompt } from "../../words/computer";
import type { Phrase } from "../../words/phrase";
import { useSitting } from "./sitting";

export function useSeats<G extends GameTypes>(store: MatchStore<G>): Seats {
  const record = useStore(store, ({ match }) => match.record);
  return useMemo(() => seatsOf(record), [record]);
}

export function useComputerToPlay<G extends GameTypes>(store: MatchStore<G>): ComputerSeat | null {
  const match = useStore(store, (state) => state.match);
  return useMemo(() => computerToPlay(store.game, match), [store, match]);
}

export function useSandboxOpen(store: object): boolean {
  return useStore(sandbox, ({ on }) => on === store);
}

/** Whether the choice that is due is not the user's to make. The end of a game is no choice. */
export function useWatching<G extends Named, Hand extends AnyHand>({
  host,
  match,
}: TableOf<G, Hand>): boolean {
  const over = useStore(match, ({ view }) => host.game.pending(view).kind === "over");
  const { watching = host.readOnly } = useSitting();
  return useComputerToPlay(match) !== null || (watching === true && !over);
}

/** Takes the place of the usual prompt, when the user is only watching or is in the sandbox. */
export function useWatchedSentence<G extends Named, Hand extends AnyHand>(
  table: TableOf<G, Hand>,
): Phrase | null {
  const view = useStore(table.match, (state) => state.view);
  const computer = useComputerToPlay(table.match);
  const watching = useWatching(table);
  if (useSandboxOpen(table.match)) return ["Sandbox: arrange the table, then play on"];
  if (!watching) return null;
  return computer ? computerPrompt(view, computer) : watchedPrompt(view, table.host.game.pending(view).side);
}
