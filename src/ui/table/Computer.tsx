import { lazy, Suspense, type ReactNode } from "react";
import type { GameTypes } from "../../core/game";
import type { MatchStore } from "../../store/match-store";
import { useSeats } from "./seats";

const ComputerCard = lazy(async () => ({ default: (await import("./computer/ComputerCard")).ComputerCard }));

/** Plays the computer's seats. A game between two people loads none of it. */
export function Computer({ store }: { readonly store: MatchStore<GameTypes> }): ReactNode {
  const { A, B } = useSeats(store);
  return <Suspense>{(A ?? B) && <ComputerCard store={store} />}</Suspense>;
}
