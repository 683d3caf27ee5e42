import type { StoreApi } from "zustand/vanilla";
import type { GameTypes } from "../../base/core/game";
import type { Match } from "../../base/match/match";

/** The moment on the table. It lags behind the match while dice roll and blows land, so that cause precedes effect. */
export interface Shown<G extends GameTypes> {
  readonly match: Match<G>;
  readonly view: G["state"];
  /** Runs ahead of `match` to the latest dice that have been thrown. Only dice read it. */
  readonly thrown: Match<G>;
  /** The names of the dice that have not landed. */
  readonly tumbling: readonly string[];
  /** The view that scores are read from, which follows a blow. */
  readonly scored: G["state"];
  /** Whether the match has gone further than `match`. */
  readonly behind: boolean;
}

export function upToDate<G extends GameTypes>({ match, view }: Pick<Shown<G>, "match" | "view">): Shown<G> {
  return { match, view, thrown: match, tumbling: [], scored: view, behind: false };
}

/** Settles when the table has caught up with the match. */
export function caughtUp<G extends GameTypes>(shown: StoreApi<Shown<G>>): Promise<void> {
  return new Promise((settle) => {
    const stop = shown.subscribe(({ behind }) => {
      if (behind) return;
      stop();
      settle();
    });
  });
}
