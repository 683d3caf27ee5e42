import { opponent, perSide } from "../../base/core/side";
import type { Story } from "../../base/review/review";
import { count } from "../../base/words/numbers";
import { phrase, type Phrase } from "../../base/words/phrase";
import { sentences } from "../../base/words/review/reason";
import { movers } from "../../base/words/review/story";
import { sideNamed } from "../../base/words/sides";
import type { Event, State } from "../rules/types";
import { lastMove, narrate } from "../words/events";
import { named } from "../words/names";

const DETAILS: readonly Event["kind"][] = [
  "player-turn-began",
  "activated",
  "moved",
  "passed",
  // The report opens with the result.
  "game-over",
];

function inBrief(event: Event, view: State): Phrase | null {
  if (DETAILS.includes(event.kind) || (event.kind === "rolled-off" && !event.first)) return null;
  return event.kind === "attacked" && event.damage === 0 ? null : lastMove([event], view);
}

export function gridStory(events: readonly Event[], view: State): Story {
  const moved = new Set(events.flatMap((event) => (event.kind === "moved" ? event.figure : [])));
  const moving = perSide(
    (side) => view.figures.filter((each) => each.side === side && moved.has(each.id)).length,
  );
  return {
    brief: [
      ...events.map((event) => inBrief(event, view)).filter((line) => line !== null),
      ...movers(view, moving, "figure"),
    ],
    full: events.map((event) => narrate(event, view)?.phrase).filter((line) => line !== undefined),
  };
}

/** An activation is told by its attack, or failing that by its move, and then any scoring. */
export function stretchInWords(events: readonly Event[], view: State): Phrase {
  if (events.some(({ kind }) => kind === "deployed")) return ["The deployment."];
  const last = (kind: Event["kind"]): Event | undefined => events.findLast((event) => event.kind === kind);
  const idle = events.find((event) => event.kind === "activation-ended");
  const deed = last("attacked") ?? last("moved") ?? last("passed");
  const rollOff = last("rolled-off");
  if (rollOff?.kind === "rolled-off" && rollOff.first) {
    const { faces, first } = rollOff;
    return phrase`The roll-off puts ${sideNamed(view, first)} first, with ${count(faces[first], "activation")} against ${faces[opponent(first)]}.`;
  }
  const scored = last("scored");
  const lines = [
    idle && !deed
      ? phrase`${named(view, idle.figure)} stays where it is.`
      : lastMove(deed ? [deed] : events, view),
    scored && lastMove([scored], view),
  ];
  return sentences(lines.map((line) => line ?? []));
}
