import type { Game, GameTypes } from "../../../base/core/game";
import { clamp, distance, towards, type Point } from "../../../base/geometry/point";
import type { Match } from "../../../base/match/match";
import type { Motion, Token, Tone } from "../../../board/scene";
import type { Cue } from "./cue";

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
    wait: 250,
  };
}

export function slid(token: string, path: readonly Point[], length: number): Beat {
  const duration = clamp(160 + 55 * length, 200, 600);
  return {
    cues: [show(0, duration, { kind: "slide", token, path }), { delay: 0, sound: "step" }],
    wait: duration,
  };
}

function offset(from: Point, to: Point, length: number): Point {
  const end = towards(from, to, length);
  return { x: end.x - from.x, y: end.y - from.y };
}

interface Wound {
  readonly text: string;
  readonly tone: Tone;
  readonly kills: boolean;
}

/** An attack between two tokens as they stood before it. A miss has no wound. */
export function blow(attacker: Token, target: Token, melee: boolean, wound: Wound | null): Beat {
  const [from, at, radius] = [attacker.at, target.at, target.radius];
  const range = distance(from, at);
  const lands = melee ? 130 : clamp(120 + 14 * range, 160, 340);
  // A shot that misses flies on past.
  const to = wound ? at : towards(from, at, range + radius + 0.6);
  const stroke = melee
    ? show(0, 2 * lands, { kind: "lunge", token: attacker.id, by: offset(from, at, 0.5) })
    : show(0, lands, { kind: "bolt", from: towards(from, at, attacker.radius), to, tone: attacker.side });
  const say = (text: string, tone: Tone): Cue =>
    show(lands, 1000, { kind: "text", at, clearance: radius, text, tone });
  if (!wound)
    return { cues: [stroke, say("Miss", "plain"), { delay: lands / 2, sound: "miss" }], wait: lands + 300 };

  const reeling: Motion = { kind: "lunge", token: target.id, by: offset(at, from, -0.18) };
  return {
    cues: [
      stroke,
      wound.kills ? show(lands, 650, { kind: "fade", token: target }) : show(lands, 200, reeling),
      show(lands, 420, { kind: "burst", at, radius: radius * (wound.kills ? 1.3 : 1), tone: "bad" }),
      say(wound.text, wound.tone),
      { delay: lands, sound: wound.kills ? "kill" : "hit" },
    ],
    wait: lands + 450,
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
      before = after;
    }
    return cues;
  };
}
