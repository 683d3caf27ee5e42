import type { ReactNode } from "react";
import type { GameTypes } from "../../../base/core/game";
import { ComputerCard, type ComputerProps } from "../computer/ComputerCard";
import { useSeats } from "../seats";

/** Plays the computer's seats. */
export function Computer<G extends GameTypes>({ store, think }: ComputerProps<G>): ReactNode {
  const { A, B } = useSeats(store);
  return (A ?? B) && <ComputerCard store={store} think={think} />;
}
