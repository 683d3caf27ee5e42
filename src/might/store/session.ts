import { createStore, type StoreApi } from "zustand/vanilla";
import type { Side } from "../../base/core/side";
import type { Point } from "../../base/geometry/point";
import type { Match } from "../../base/match/match";
import type { Saying } from "../../base/words/phrase";
import type { MatchHost } from "../../shared/session/match-store";
import { createSession, type SessionLimits, type SessionOf } from "../../shared/session/session";
import { thinkInWorker } from "../../shared/session/think";
import { might, type Might } from "../rules/game";
import type { Attack } from "../rules/state";
import { explain } from "../words/refusals";
import { automatic } from "./auto-advance";
import type { Ruler } from "./ruler";

/** The gesture in progress. None of it is part of the game, and any command clears it. */
export interface Selection {
  /** The attack in the dice tray, not yet rolled. */
  readonly chosen: { readonly target: string; readonly dice: number } | null;
  /** The fighter under the pointer. */
  readonly hovered: string | null;
  /** The fighter picked in the roster: inspected, or next to be deployed. */
  readonly selected: string | null;
  readonly waypoints: readonly Point[];
  /** Null while the ruler is put away. */
  readonly ruler: Ruler | null;
  /** The side whose secret missions are on show, to be looked at or picked. */
  readonly peek: Side | null;
  /** Whether a hint is on show. */
  readonly hint: boolean;
  /** Why the last gesture was refused. */
  readonly notice: Saying | null;
}

export const NO_SELECTION: Selection = {
  chosen: null,
  hovered: null,
  selected: null,
  waypoints: [],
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

const think = thinkInWorker<Might>(
  () => new Worker(new URL("./think.worker.ts", import.meta.url), { type: "module" }),
);

export function openSession(
  opened: Match<Might>,
  save: MatchHost<Might>["save"],
  limits: SessionLimits<Might> = {},
): Session {
  const session = createSession(
    { game: might, automatic, save, explain, think, empty: NO_SELECTION, ...limits },
    opened,
  );
  return { ...session, preview: createStore<Preview | null>(() => null) };
}
