import { createContext, useContext, type ReactNode } from "react";
import type { Colour } from "../../base/core/colours";
import type { PerSide } from "../../base/core/side";
import type { Circle } from "../../base/geometry/shape";
import type { Mark } from "../../board/scene";

export interface ShortcutGroup {
  readonly title: string;
  readonly shortcuts: readonly (readonly [keys: readonly string[], does: string])[];
}

/** The parts of a table, for a frame to arrange. */
export interface TableSlots {
  readonly colours: PerSide<Colour>;
  readonly top: ReactNode;
  readonly rosters: ReactNode;
  readonly board: ReactNode;
  readonly cards: ReactNode;
  readonly log: ReactNode;
}

/** What the table is being used for, and what the screen that opened it adds. */
export interface TableMode {
  /** Only a saved game can be restarted, saved as a file or replayed. */
  readonly kind: "saved" | "demo" | "lesson" | "replay" | "attempt";
  /** Above the table's own cards. */
  readonly card?: ReactNode;
  /** In the top bar, before the table's own buttons. */
  readonly tools?: ReactNode;
  /** At the head of the menu. */
  readonly menu?: ReactNode;
  /** In place of the game's own. `begin` gives the new game's id. */
  readonly restart?: { readonly words: string; readonly begin: () => string };
  /** Drawn on the board. Keep the array the same between renders. */
  readonly marks?: readonly Mark[];
  /** Where the marks are all that matters: no trail, reach or dice are drawn, and a small screen closes in on this. */
  readonly spotlight?: readonly Circle[] | undefined;
  /** The script is playing, or has ended, so the table offers no choice. */
  readonly watching?: boolean;
  /** On the result screen, where a saved game offers a rematch. */
  readonly afterwards?: ReactNode;
  /** Opens the result screen of a game that is over. */
  readonly onReview?: () => void;
  /** Takes the place of the usual layout. */
  readonly frame?: (table: TableSlots) => ReactNode;
  /** Listed in place of the keys for playing. */
  readonly shortcuts?: readonly ShortcutGroup[];
}

export const SAVED: TableMode = { kind: "saved" };

export const TableModeContext = createContext(SAVED);

export function useTableMode(): TableMode {
  return useContext(TableModeContext);
}

/** Lessons, replays and attempts have a set task, so the table offers no undo, hint, computer, sandbox or conceding. */
export function isFreePlay({ kind }: TableMode): boolean {
  return kind === "saved" || kind === "demo";
}
