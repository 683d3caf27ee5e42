import { create } from "zustand";
import type { BoardInput, LiveMarks } from "../../board/scene";
import type { KeyboardStops } from "./keyboard-cursor";

/** Takes what the player does on the board, and marks what would come of it. */
export interface Pointer {
  readonly input: BoardInput;
  readonly live: LiveMarks;
  /** Keeps the marks true as the game changes, until the function that it returns is called. */
  readonly follow: () => () => void;
}

type BoardControls = Pick<Pointer, "input" | "live"> & { readonly guide: KeyboardStops };

/** While the sandbox is open, these take the place of the board's own. */
export const useSandboxControls = create<BoardControls | null>(() => null);
