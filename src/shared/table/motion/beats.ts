import type { Game, GameTypes } from "../../../base/core/game";
import { clamp, type Point } from "../../../base/geometry/point";
import type { Match } from "../../../base/match/match";
import type { Motion } from "../../../board/scene";
import { TUMBLE, type Cue } from "./cue";
import type { Sound } from "./synth";

/** The cues of one event, and how long the next event waits for them. */
export interface Beat {
  readonly cues: readonly Cue[];
  readonly wait: number;
}

/** A game's cues for its commands from number `first` on. */
export type Director<G extends GameTypes> = (match: Match<G>, first: number) => readonly Cue[];

export function show(delay: number, duration: number, motion: Motion): Cue {
  return { delay, duration, motion };
}

export function tumbled(dice: readonly string[]): Beat {
  return {
    cues: [
      { delay: 0, dice },
      { delay: 0, sound: "dice" },
    ],
    wait: TUMBLE,
  };
}

export function slid(token: string, path: readonly Point[], length: number): Beat {
  const duration = clamp(160 + 55 * length, 200, 600);
  return {
    cues: [show(0, duration, { kind: "slide", token, path }), { delay: 0, sound: "step" }],
    wait: duration,
  };
}

export const SILENCE: Beat = { cues: [], wait: 0 };

/** How long a prize takes from where it was won to its purse. */
const FLIGHT = 800;

type Prize = Omit<Extract<Motion, { kind: "flight" }>, "kind">;

/** Prizes leave for their purses one after another. */
export function paid(prizes: readonly Prize[], sound: Sound, others: readonly Cue[] = []): Beat {
  if (prizes.length === 0) return SILENCE;
  const gap = Math.min(120, 360 / prizes.length);
  const flights = prizes.map((prize, index) => show(index * gap, FLIGHT, { kind: "flight", ...prize }));
  return { cues: [...others, ...flights, { delay: 0, sound }], wait: FLIGHT + (prizes.length - 1) * gap };
}

/** `noun` is the game's word for a round. */
export function heralded(noun: string, round: number, last: boolean, detail: string): Beat {
  const banner: Motion = {
    kind: "banner",
    text: `${noun} ${round}`,
    detail: last ? `The last ${noun.toLowerCase()}` : detail,
    tone: last ? "bad" : "warn",
  };
  return {
    cues: [
      show(0, 1200, banner),
      { delay: 0, mark: "lands" },
      { delay: 0, sound: last ? "last-round" : "round" },
    ],
    wait: 1000,
  };
}

/** What the table sees and hears of a game, one event after another. */
export function directorOf<G extends GameTypes>(
  game: Game<G>,
  beatOf: (event: G["event"], before: G["state"], after: G["state"]) => Beat,
): Director<G> {
  return ({ record, moments }, first) => {
    const cues: Cue[] = [];
    let elapsed = 0;
    let before = game.view(moments[first - 1]?.state ?? record.opening.state, "spectator");
    for (const { entry, state } of moments.slice(first)) {
      const after = game.view(state, "spectator");
      for (const event of game.viewEvents(entry.events, "spectator")) {
        const beat = beatOf(event, before, after);
        for (const cue of beat.cues) cues.push({ ...cue, delay: elapsed + cue.delay });
        elapsed += beat.wait;
      }
      cues.push({ delay: elapsed, mark: "ends" });
      before = after;
    }
    return cues;
  };
}
