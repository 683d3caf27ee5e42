import { createStore, type StoreApi } from "zustand/vanilla";
import type { Side } from "../../core/side";
import type { Point } from "../../geometry/point";
import type { Match } from "../../match/match";
import { might, type Might } from "../../rules/might/game";
import type { Attack } from "../../rules/might/state";
import { explain } from "../../words/might/refusals";
import type { Saying } from "../../words/phrase";
import { thinkInWorker } from "../computer/think";
import type { MatchHost } from "../match-store";
import { layTable, type Limits, type TableOf } from "../table";
import { automatic } from "./pace";
import type { Ruler } from "./ruler";

/** The gesture in progress. None of it is part of the game, and any command clears it. */
export interface Hand {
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

export const EMPTY_HAND: Hand = {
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

export interface Table extends TableOf<Might, Hand> {
  readonly preview: StoreApi<Preview | null>;
}

const think = thinkInWorker<Might>(
  () => new Worker(new URL("./think.worker.ts", import.meta.url), { type: "module" }),
);

export function createTable(
  opened: Match<Might>,
  keep: MatchHost<Might>["keep"],
  limits: Limits<Might> = {},
): Table {
  const table = layTable(
    { game: might, automatic, keep, explain, think, empty: EMPTY_HAND, ...limits },
    opened,
  );
  return { ...table, preview: createStore<Preview | null>(() => null) };
}
