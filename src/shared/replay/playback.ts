import { createStore, type StoreApi } from "zustand/vanilla";
import type { Match } from "../../base/match/match";
import type { InRounds } from "../../base/review/rounds";
import { matchAt, roundMarks, type RoundMark } from "../session/timeline";

export const PACES = ["slow", "normal", "fast"] as const;

type Pace = (typeof PACES)[number];

const STRETCH: Readonly<Record<Pace, number>> = { slow: 2, normal: 1, fast: 0.3 };

export interface PlaybackState {
  /** How many commands are on show. */
  readonly at: number;
  readonly playing: boolean;
  readonly pace: Pace;
}

export interface Playback extends StoreApi<PlaybackState> {
  readonly end: number;
  readonly rounds: readonly RoundMark[];
  /** Every move by hand pauses. */
  readonly goTo: (commands: number) => void;
  readonly step: (way: 1 | -1) => void;
  readonly skipRound: (way: 1 | -1) => void;
  /** At the end, it plays from the beginning. */
  readonly toggle: () => void;
  readonly pause: () => void;
}

interface Screen<G extends InRounds> {
  /** Only a single step forwards is animated. */
  readonly show: (match: Match<G>, animated: boolean) => void;
  /** How many milliseconds the match's last command needs to be taken in. */
  readonly linger: (match: Match<G>) => number;
}

/** The first round's start, since few want to watch the set-up. */
export function beginningOf<G extends InRounds>(whole: Match<G>): number {
  const first = roundMarks(whole)[0]?.at ?? 0;
  return first < whole.moments.length ? first : 0;
}

export function createPlayback<G extends InRounds>(
  whole: Match<G>,
  { show, linger }: Screen<G>,
  first = beginningOf(whole),
): Playback {
  const end = whole.moments.length;
  const rounds = roundMarks(whole);
  const store = createStore<PlaybackState>(() => ({
    at: first,
    playing: false,
    pace: "normal",
  }));
  let timer: ReturnType<typeof setTimeout> | undefined;

  function move(commands: number, playing: boolean): void {
    clearTimeout(timer);
    const { at: from, pace } = store.getState();
    const at = Math.max(0, Math.min(end, commands));
    const match = matchAt(whole, at);
    if (at !== from) show(match, at === from + 1);
    store.setState({ at, playing: playing && at < end });
    if (playing && at < end) timer = setTimeout(() => move(at + 1, true), linger(match) * STRETCH[pace]);
  }

  const goTo = (commands: number): void => move(commands, false);
  return {
    ...store,
    end,
    rounds,
    goTo,
    step: (way) => goTo(store.getState().at + way),
    skipRound(way) {
      const { at } = store.getState();
      if (way > 0) goTo(rounds.find((mark) => mark.at > at)?.at ?? end);
      else goTo(rounds.findLast((mark) => mark.at < at)?.at ?? 0);
    },
    toggle() {
      const { at, playing } = store.getState();
      if (playing) goTo(at);
      else move(at < end ? at + 1 : beginningOf(whole), true);
    },
    pause: () => goTo(store.getState().at),
  };
}
