import { useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { useStore } from "zustand";
import type { GameTypes } from "../../../base/core/game";
import { unfinished } from "../../../board/effects/progress";
import type { BoardInput, Effect } from "../../../board/scene";
import { closest } from "../../kit/presses";
import type { MatchStore } from "../../session/match-store";
import { usePreferences } from "../../storage/preferences";
import type { Director } from "./beats";
import { createPerformer, type Performer } from "./performer";
import { currentSpeed } from "./speed";

/**
 * What a press skipped. Over `dice` it can be no answer to a roll that nobody has seen, and over an `outcome`
 * a tap on the ground is only impatience. A move need not wait for the action die.
 */
type Skipped = "dice" | "outcome" | null;

function skippedIn<G extends GameTypes>({ shown }: MatchStore<G>): Skipped {
  const { behind, tumbling, thrown } = shown.getState();
  const command = thrown.moments.at(-1)?.entry.command as { readonly kind: string } | undefined;
  if (!behind || command?.kind === "activate") return null;
  return tumbling.length > 0 ? "dice" : "outcome";
}

interface Played {
  readonly effects: readonly Effect[];
  /** Deaf to a press that meant only to skip. */
  readonly input: BoardInput;
}

interface Player extends Pick<Performer, "effects" | "follow"> {
  readonly input: BoardInput;
}

function createPlayer<G extends GameTypes>(
  store: MatchStore<G>,
  direct: Director<G>,
  input: BoardInput,
): Player {
  const performer = createPerformer(store, direct, currentSpeed);
  let skipped: Skipped = null;

  /** Drawn at once, so that the rest of the event meets the true table's controls. */
  function skip(): void {
    const passing = unfinished(performer.effects.getState(), performance.now());
    if (store.shown.getState().behind || passing.some(({ kind }) => kind === "banner" || kind === "flight"))
      flushSync(performer.skip);
  }

  function press(): void {
    skipped = skippedIn(store);
    skip();
  }

  function key(event: KeyboardEvent): void {
    // A key that is still held is no new wish.
    if (event.repeat) return;
    // These mean whatever comes next, which the player has yet to see. A replay's keys always mean the same.
    const blind =
      store.shown.getState().behind &&
      [" ", "Enter", "f", "F"].includes(event.key) &&
      store.getState().jumpedTo === undefined &&
      !closest(event.target, "dialog, [data-controls]");
    skipped = null;
    skip();
    if (!blind) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function follow(): () => void {
    const listening = new AbortController();
    const first = { signal: listening.signal, capture: true };
    window.addEventListener("pointerdown", press, first);
    window.addEventListener("pointermove", ({ buttons }) => buttons > 0 && skip(), first);
    window.addEventListener("keydown", key, first);
    window.addEventListener("wheel", skip, first);
    const stops = [
      performer.follow(),
      usePreferences.subscribe((now, before) => {
        if (now.speed !== before.speed || now.muted !== before.muted) performer.cut();
      }),
      () => listening.abort(),
    ];
    return () => stops.forEach((stop) => stop());
  }

  const wary: BoardInput = {
    ...input,
    tap(at, token, shift) {
      if (skipped === null || (skipped === "outcome" && token !== null)) input.tap(at, token, shift);
    },
    lift(token) {
      const lifted = skipped !== "dice" && input.lift(token);
      // The drag's next move would skip whatever the lift set off, so the table is not drawn for that one frame.
      if (lifted && store.shown.getState().behind) performer.skip();
      return lifted;
    },
  };
  return { effects: performer.effects, input: wary, follow };
}

/** Performs each command as it is played, whoever sent it. Any input skips ahead, and an undo cuts all short. */
export function usePlayedCues<G extends GameTypes>(
  store: MatchStore<G>,
  direct: Director<G>,
  input: BoardInput,
): Played {
  const [player] = useState(() => createPlayer(store, direct, input));
  useEffect(() => player.follow(), [player]);
  return { effects: useStore(player.effects), input: player.input };
}
