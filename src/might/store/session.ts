import { createStore, type StoreApi } from "zustand/vanilla";
import type { Side } from "../../base/core/side";
import type { Point } from "../../base/geometry/point";
import {
  createSession,
  type AnySelection,
  type OpenSession,
  type SessionOf,
} from "../../shared/session/session";
import { counselInWorker } from "../../shared/session/think";
import { usePreferences } from "../../shared/storage/preferences";
import { might, type Might } from "../rules/game";
import type { Attack } from "../rules/state";
import { explain } from "../words/refusals";
import { automatic } from "./auto-advance";
import type { Ruler } from "./ruler";

/** The gesture in progress. None of it is part of the game, and any command clears it. */
export interface Selection extends AnySelection {
  /** The attack in the dice tray, not yet rolled. */
  readonly chosen: { readonly target: string; readonly dice: number } | null;
  /** The fighter under the pointer. */
  readonly hovered: string | null;
  /** The fighter picked in the roster: inspected, or next to be deployed. */
  readonly selected: string | null;
  readonly waypoints: readonly Point[];
  /** The next tap adds a waypoint, as a finger has no Shift. */
  readonly pinning: boolean;
  /** Null while the ruler is put away. */
  readonly ruler: Ruler | null;
  /** The side whose secret missions are on show, to be looked at or picked. */
  readonly peek: Side | null;
}

export const NO_SELECTION: Selection = {
  chosen: null,
  hovered: null,
  selected: null,
  waypoints: [],
  pinning: false,
  ruler: null,
  peek: null,
  hint: false,
  notice: null,
};

/** What the move being lined up would cost, and the attack that it would open. */
export interface Preview {
  readonly actions: number;
  readonly attack: Attack | null;
}

export interface Session extends SessionOf<Might, Selection> {
  readonly preview: StoreApi<Preview | null>;
}

export const counsel = counselInWorker<Might>(
  () => new Worker(new URL("./think.worker.ts", import.meta.url), { type: "module" }),
);

const HOST = { game: might, explain, ...counsel, empty: NO_SELECTION, secrecyRule: "S5" };

export const openSession: OpenSession<Might, Session> = (opened, save, limits) => ({
  ...createSession(
    {
      ...HOST,
      save,
      ...limits,
      // A lesson's script counts on every pause.
      automatic: (view) => automatic(view, limits?.guard ? "useful" : usePreferences.getState().ask),
    },
    opened,
  ),
  preview: createStore<Preview | null>(() => null),
});
