import type { Motion, Tone } from "../../board/scene";
import { SIDES } from "../../core/side";
import { clamp, distance, towards, type Point } from "../../geometry/point";
import type { Match } from "../../match/match";
import { radiusOf } from "../../rules/might/classes";
import type { Event, EventOf, RollKind } from "../../rules/might/event";
import { fighterOf, isStanding, standing } from "../../rules/might/fighters";
import { might, type Might } from "../../rules/might/game";
import { reaches, shrinesOf } from "../../rules/might/shrines";
import type { State } from "../../rules/might/state";
import type { Cue } from "../table/cue";
import { tokenOf } from "./tokens";

/** The cues of one event, and how long the next event waits for them. */
interface Beat {
  readonly cues: readonly Cue[];
  readonly wait: number;
}

export function dieName(roll: RollKind, index = 0): string {
  return `${roll} ${index}`;
}

function show(delay: number, duration: number, motion: Motion): Cue {
  return { delay, duration, motion };
}

function thrown(roll: RollKind, indices: readonly number[]): Beat {
  const dice = indices.map((index) => dieName(roll, index));
  return {
    cues: [
      { delay: 0, dice },
      { delay: 0, sound: "dice" },
    ],
    wait: 250,
  };
}

function moved({ fighter, path, length }: EventOf<"moved">): Beat {
  const duration = clamp(160 + 55 * length, 200, 600);
  return {
    cues: [show(0, duration, { kind: "slide", token: fighter, path }), { delay: 0, sound: "step" }],
    wait: duration,
  };
}

function offset(from: Point, to: Point, length: number): Point {
  const end = towards(from, to, length);
  return { x: end.x - from.x, y: end.y - from.y };
}

function attacked({ attack, hits, critical, mightLeft }: EventOf<"attack-resolved">, before: State): Beat {
  const attacker = fighterOf(before, attack.attacker);
  const target = fighterOf(before, attack.target);
  if (!isStanding(attacker) || !isStanding(target)) return { cues: [], wait: 0 };
  const [from, at, radius] = [attacker.at, target.at, radiusOf(target)];
  const range = distance(from, at);
  const lands = attack.melee ? 130 : clamp(120 + 14 * range, 160, 340);
  // A shot that misses flies on past.
  const to = hits > 0 ? at : towards(from, at, range + radius + 0.6);
  const blow = attack.melee
    ? show(0, 2 * lands, { kind: "lunge", token: attacker.id, by: offset(from, at, 0.5) })
    : show(0, lands, { kind: "bolt", from: towards(from, at, radiusOf(attacker)), to, tone: attacker.side });
  const say = (text: string, tone: Tone): Cue =>
    show(lands, 1000, { kind: "text", at, clearance: radius, text, tone });
  if (hits === 0)
    return { cues: [blow, say("Miss", "plain"), { delay: lands / 2, sound: "miss" }], wait: lands + 300 };

  const killed = mightLeft === 0;
  const lost = `−${attack.targetMight - mightLeft}`;
  const reeling: Motion = { kind: "lunge", token: target.id, by: offset(at, from, -0.18) };
  return {
    cues: [
      blow,
      killed ? show(lands, 650, { kind: "fade", token: tokenOf(before, target) }) : show(lands, 200, reeling),
      show(lands, 420, { kind: "burst", at, radius: radius * (killed ? 1.3 : 1), tone: "bad" }),
      say(critical ? `Critical ${lost}` : lost, critical ? "warn" : "bad"),
      { delay: lands, sound: killed ? "kill" : "hit" },
    ],
    wait: lands + 450,
  };
}

function fateGained({ shrines }: EventOf<"fate-gained">, state: State): Beat {
  const cues = shrinesOf(state).flatMap((shrine) => {
    const paid = SIDES.filter((side) => shrines[side].includes(shrine.number));
    const holders = standing(state).filter(
      (fighter) => paid.includes(fighter.side) && reaches(state, fighter, shrine),
    );
    const from = shrine.at;
    return [
      ...holders.flatMap((holder) => [
        show(0, 800, { kind: "flow", from, to: holder.at, tone: "fate" }),
        show(550, 450, { kind: "burst", at: holder.at, radius: radiusOf(holder), tone: "fate" }),
      ]),
      // One for each side that it pays, however many fighters are in reach.
      ...paid.map((side, index) =>
        show(index * 450, 1000, { kind: "text", at: from, clearance: 0.6, text: "+1 Fate", tone: side }),
      ),
    ];
  });
  return cues.length > 0 ? { cues: [...cues, { delay: 0, sound: "fate" }], wait: 600 } : { cues, wait: 0 };
}

function struck(pieces: readonly { readonly at: Point }[], text: string): Beat {
  const cues = pieces.flatMap(({ at }) => [
    show(0, 500, { kind: "burst", at, radius: 0.9, tone: "warn" }),
    show(0, 1000, { kind: "text", at, clearance: 0.7, text, tone: "warn" }),
  ]);
  return cues.length > 0 ? { cues: [...cues, { delay: 0, sound: "hit" }], wait: 500 } : { cues, wait: 0 };
}

function beatOf(event: Event, before: State, after: State): Beat {
  switch (event.kind) {
    case "rolled-off":
      return thrown("roll-off", [...SIDES.keys()]);
    case "activated":
      return thrown("action", [0]);
    case "attack-rolled":
      return thrown("attack", [...event.faces.keys()]);
    case "fate-spent":
      return event.how === "reroll"
        ? thrown(event.roll, [event.index])
        : { cues: [{ delay: 0, sound: "fate" }], wait: 0 };
    case "moved":
      return moved(event);
    case "attack-resolved":
      return attacked(event, before);
    case "fate-gained":
      return fateGained(event, after);
    case "shrine-placed":
      return {
        cues: [
          show(0, 380, { kind: "appear", shrine: event.shrine }),
          show(120, 500, { kind: "burst", at: event.at, radius: 0.7, tone: "fate" }),
          { delay: 0, sound: "fate" },
        ],
        wait: 380,
      };
    case "marked":
      return struck(
        standing(after).filter(({ id }) => event.fighters.includes(id)),
        "Marked",
      );
    case "looted":
      return struck(
        shrinesOf(before).filter(({ number }) => event.markers.includes(number)),
        "Looted",
      );
    case "game-over":
      return { cues: [{ delay: 0, sound: "victory" }], wait: 0 };
    default:
      return { cues: [], wait: 0 };
  }
}

/** What the table sees and hears of the commands from number `first` on, one event after another. */
export function cuesFrom({ record, moments }: Match<Might>, first: number): Cue[] {
  const cues: Cue[] = [];
  let elapsed = 0;
  let before = might.view(moments[first - 1]?.state ?? record.opening.state, "table");
  for (const { entry, state } of moments.slice(first)) {
    const after = might.view(state, "table");
    for (const event of might.viewEvents(entry.events, "table")) {
      const beat = beatOf(event, before, after);
      for (const cue of beat.cues) cues.push({ ...cue, delay: elapsed + cue.delay });
      elapsed += beat.wait;
    }
    before = after;
  }
  return cues;
}
