import { SIDES } from "../../base/core/side";
import type { Point } from "../../base/geometry/point";
import { blow, directorOf, show, slid, tumbled, type Beat } from "../../shared/table/motion/beats";
import { radiusOf } from "../rules/classes";
import type { Event, EventOf, RollKind } from "../rules/event";
import { fighterOf, isStanding, standing } from "../rules/fighters";
import { might } from "../rules/game";
import { reaches, shrinesOf } from "../rules/shrines";
import type { State } from "../rules/state";
import { tokenOf } from "./marks/tokens";

export function dieName(roll: RollKind, index = 0): string {
  return `${roll} ${index}`;
}

function thrown(roll: RollKind, indices: readonly number[]): Beat {
  return tumbled(indices.map((index) => dieName(roll, index)));
}

function attacked({ attack, hits, critical, mightLeft }: EventOf<"attack-resolved">, before: State): Beat {
  const attacker = fighterOf(before, attack.attacker);
  const target = fighterOf(before, attack.target);
  if (!isStanding(attacker) || !isStanding(target)) return { cues: [], wait: 0 };
  const lost = `−${attack.targetMight - mightLeft}`;
  const wound = {
    text: critical ? `Critical ${lost}` : lost,
    tone: critical ? "warn" : "bad",
    kills: mightLeft === 0,
  } as const;
  return blow(tokenOf(before, attacker), tokenOf(before, target), attack.melee, hits > 0 ? wound : null);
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
      return slid(event.fighter, event.path, event.length);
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

export const cuesFrom = directorOf(might, beatOf);
