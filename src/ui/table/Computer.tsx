import { lazy, Suspense, type ReactNode } from "react";
import type { GameTypes } from "../../core/game";
import type { ComputerProps } from "./computer/ComputerCard";
import { useSeats } from "./seats";

// `lazy` forgets that a component is generic.
const ComputerCard = lazy(async () => ({
  default: (await import("./computer/ComputerCard")).ComputerCard,
})) as typeof Computer;

/** Plays the computer's seats. A game between two people loads none of it. */
export function Computer<G extends GameTypes>({ store, think }: ComputerProps<G>): ReactNode {
  const { A, B } = useSeats(store);
  return <Suspense>{(A ?? B) && <ComputerCard store={store} think={think} />}</Suspense>;
}
