import { createStore, type StoreApi } from "zustand";
import type { GameTypes } from "../../../base/core/game";
import { stateOf } from "../../../base/match/match";
import { unfinished } from "../../../board/effects/progress";
import type { Effect } from "../../../board/scene";
import { matchAt } from "../../session/timeline";
import type { MatchState, MatchStore } from "../../session/match-store";
import { upToDate } from "../../session/shown";
import type { Speed } from "../../storage/preferences";
import type { Director } from "./beats";
import { effectsOf, TUMBLE } from "./cue";
import { hush, playSound } from "./speaker";
import { stagesOf, type Stage } from "./stages";
import { showThrow } from "./tumble";

/** With motion off, sounds still need some time between them. */
const STRETCH: Readonly<Record<Speed, number>> = { off: 0.5, fast: 0.5, normal: 1, slow: 2 };
const NONE: readonly Effect[] = [];

export interface Performer {
  /** The board's share of the cues. A store, like the match, so that a move and its slide are drawn in one render. */
  readonly effects: StoreApi<readonly Effect[]>;
  /** Performs each command as it is played, until the function that it returns is called. */
  readonly follow: () => () => void;
  /** Winds on to where the table has caught up with the match. */
  readonly skip: () => void;
  /** Catches up, and drops all that was still to be seen or heard. */
  readonly cut: () => void;
}

export function createPerformer<G extends GameTypes>(
  store: MatchStore<G>,
  direct: Director<G>,
  speedNow: () => Speed,
): Performer {
  const effects = createStore(() => NONE);
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** When the last stage is due. */
  let endsAt = 0;

  function catchUp(): void {
    clearTimeout(timer);
    showThrow(null);
    store.shown.setState(upToDate(store.getState()));
  }

  function cut(): void {
    hush();
    effects.setState(NONE, true);
    catchUp();
  }

  function windOn(): void {
    const by = Math.max(0, endsAt - performance.now());
    hush();
    effects.setState(
      (all) =>
        all
          .filter(({ kind }) => kind !== "banner")
          .map((effect) => ({ ...effect, start: effect.start - by })),
      true,
    );
  }

  function enact([stage, ...later]: readonly Stage[], from: MatchState<G>, stretch: number): void {
    const [next] = later;
    if (!stage || !next) {
      catchUp();
      return;
    }
    const now = store.getState();
    // The two ends are the store's own, so that nothing is drawn again for them.
    const at = (commands: number): MatchState<G> => {
      const known = [now, from].find(({ match }) => match.moments.length === commands);
      const match = known?.match ?? matchAt(now.match, commands);
      return known ?? { match, view: store.game.view(stateOf(match), "spectator") };
    };
    const { shown, thrown, scored, tumbling, delay } = stage;
    const { match, view } = at(shown);
    showThrow(
      tumbling.length > 0 ? { dice: tumbling, start: performance.now(), duration: TUMBLE * stretch } : null,
    );
    store.shown.setState({
      match,
      view,
      thrown: at(Math.max(shown, thrown)).match,
      tumbling,
      scored: at(scored).view,
      behind: match !== now.match,
    });
    timer = setTimeout(() => enact(later, from, stretch), (next.delay - delay) * stretch);
  }

  function perform({ match, jumpedTo }: MatchState<G>, from: MatchState<G>): void {
    const before = from.match.moments;
    if (match === jumpedTo || match.moments[before.length - 1] !== before.at(-1)) {
      cut();
      return;
    }
    if (store.shown.getState().behind) windOn();
    clearTimeout(timer);
    const [cues, speed] = [direct(match, before.length), speedNow()];
    const stretch = STRETCH[speed];
    for (const cue of cues) if ("sound" in cue) playSound(cue.sound, cue.delay * stretch);
    if (speed === "off") {
      catchUp();
      return;
    }
    const now = performance.now();
    const fresh = effectsOf(cues, now, stretch);
    // What happens next happens where the tokens now stand. Words and sparks may run on.
    const lingering = unfinished(effects.getState(), now).filter(
      ({ kind }) => kind !== "slide" && kind !== "lunge" && kind !== "banner",
    );
    if (fresh.length > 0) effects.setState([...lingering, ...fresh], true);
    const stages = stagesOf(cues, before.length);
    endsAt = now + (stages.at(-1)?.delay ?? 0) * stretch;
    enact(stages, from, stretch);
  }

  return {
    effects,
    cut,
    follow() {
      const stop = store.perform(perform);
      return () => {
        cut();
        stop();
      };
    },
    skip() {
      windOn();
      catchUp();
    },
  };
}
