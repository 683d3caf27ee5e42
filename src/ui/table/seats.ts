import { useMemo } from "react";
import { useStore } from "zustand";
import type { GameTypes } from "../../core/game";
import { computerToPlay, seatsOf, type ComputerSeat, type Seats } from "../../match/seats";
import type { MatchStore } from "../../store/match-store";

export function useSeats<G extends GameTypes>(store: MatchStore<G>): Seats {
  const record = useStore(store, ({ match }) => match.record);
  return useMemo(() => seatsOf(record), [record]);
}

export function useComputerToPlay<G extends GameTypes>(store: MatchStore<G>): ComputerSeat | null {
  const match = useStore(store, (state) => state.match);
  return useMemo(() => computerToPlay(store.game, match), [store, match]);
}
