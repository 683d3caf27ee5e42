import { useEffect, useState } from "react";
import { createStore, useStore, type StoreApi } from "zustand";
import type { GameTypes } from "../../../base/core/game";
import { unfinished } from "../../../board/effects/progress";
import type { Effect } from "../../../board/scene";
import type { MatchStore } from "../../session/match-store";
import { usePreferences, type Speed } from "../../storage/preferences";
import type { Director } from "./beats";
import { effectsOf, type Cue } from "./cue";
import { hush, playSound } from "./speaker";
import { currentSpeed } from "./speed";
import { showThrow } from "./tumble";

/** With motion off, sounds still need some time between them. */
const STRETCH: Readonly<Record<Speed, number>> = { off: 0.5, fast: 0.5, normal: 1, slow: 2 };
const TUMBLE = 420;
const NONE: readonly Effect[] = [];

/** Sounds and dice go straight out. The board's share is returned. */
function perform(cues: readonly Cue[]): readonly Effect[] {
  const speed = currentSpeed();
  const stretch = STRETCH[speed];
  for (const cue of cues) if ("sound" in cue) playSound(cue.sound, cue.delay * stretch);
  if (speed === "off") return NONE;
  const now = performance.now();
  const roll = cues.findLast((cue) => "dice" in cue);
  showThrow(roll ? { dice: roll.dice, start: now + roll.delay * stretch, duration: TUMBLE * stretch } : null);
  return effectsOf(cues, now, stretch);
}

function follow<G extends GameTypes>(
  store: MatchStore<G>,
  direct: Director<G>,
  shown: StoreApi<readonly Effect[]>,
): () => void {
  function cut(): void {
    hush();
    showThrow(null);
    shown.setState(NONE, true);
  }

  const stops = [
    store.subscribe(({ match, jumpedTo }, { match: { moments: before } }) => {
      if (match === jumpedTo || match.moments[before.length - 1] !== before.at(-1)) {
        cut();
        return;
      }
      const fresh = perform(direct(match, before.length));
      if (fresh.length === 0) return;
      // What happens next happens where the tokens now stand. Words and sparks may run on.
      const lingering = unfinished(shown.getState(), performance.now()).filter(
        ({ kind }) => kind !== "slide" && kind !== "lunge",
      );
      shown.setState([...lingering, ...fresh], true);
    }),
    usePreferences.subscribe(cut),
    cut,
  ];
  return () => stops.forEach((stop) => stop());
}

/** Performs each command as it is played, whoever sent it. An undo cuts everything short. */
export function usePlayedCues<G extends GameTypes>(
  store: MatchStore<G>,
  direct: Director<G>,
): readonly Effect[] {
  // A store, like the match, so that a move and its slide are drawn in one render.
  const [shown] = useState(() => createStore(() => NONE));
  useEffect(() => follow(store, direct, shown), [store, direct, shown]);
  return useStore(shown);
}
