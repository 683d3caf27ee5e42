import { perSide } from "../../base/core/side";
import type { Story } from "../../base/review/review";
import type { Phrase } from "../../base/words/phrase";
import { movers } from "../../base/words/review/story";
import type { Event, State } from "../rules/types";
import { lastMove, narrate } from "../words/events";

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
