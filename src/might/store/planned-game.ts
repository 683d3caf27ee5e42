import { create } from "zustand";
import { QUICK_SETUP } from "../content/setup";
import type { Setup } from "../rules/state";
import type { Battlefield } from "../rules/terrain";
import type { Warband } from "../rules/warband";

/** The choices on the New game screen, which outlast a visit to an editor. */
export const usePlannedGame = create<Setup>(() => QUICK_SETUP);

/**
 * A warband takes the first seat, and whoever had it moves to the second: so two in a row meet each other.
 * Gives the address of the set-up screen.
 */
export function planGame({ warband, battlefield }: { warband?: Warband; battlefield?: Battlefield }): string {
  const { warbands } = usePlannedGame.getState();
  const keepsSeat = warbands.A === QUICK_SETUP.warbands.A || warbands.A.name === warband?.name;
  if (warband) usePlannedGame.setState({ warbands: { A: warband, B: keepsSeat ? warbands.B : warbands.A } });
  if (battlefield) usePlannedGame.setState({ battlefield });
  return "/new";
}
