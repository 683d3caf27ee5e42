import { perSide } from "../../base/core/side";
import type { Story } from "../../base/review/review";
import { phrase, type Phrase } from "../../base/words/phrase";
import { sentences } from "../../base/words/review/reason";
import { movers, tally } from "../../base/words/review/story";
import type { Event } from "../rules/event";
import type { State } from "../rules/state";
import { lastMove, narrate } from "../words/events";
import { named } from "../words/names";

const DETAILS: readonly Event["kind"][] = [
  "trait-used",
  "rolled-off",
  "shrine-placed",
  "deployed",
  "activated",
  "fate-spent",
  "moved",
  "attack-rolled",
  "defended",
  // The report opens with the result.
  "game-over",
];

function inBrief(event: Event, view: State): Phrase | null {
  if (DETAILS.includes(event.kind)) return null;
  if (event.kind === "roll-off-settled" && (event.round === 0 || !event.winner)) return null;
  if (event.kind === "attack-resolved") return event.hits > 0 ? lastMove([event], view) : null;
  return narrate(event, view)?.phrase ?? null;
}

export function mightStory(events: readonly Event[], view: State): Story {
  const moved = new Set(events.flatMap((event) => (event.kind === "moved" ? event.fighter : [])));
  const moving = perSide(
    (side) => view.fighters.filter((each) => each.side === side && moved.has(each.id)).length,
  );
  const spent = perSide(
    (side) => events.filter((each) => each.kind === "fate-spent" && each.side === side).length,
  );
  return {
    brief: [
      ...events.map((event) => inBrief(event, view)).filter((line) => line !== null),
      ...movers(view, moving, "fighter"),
      ...tally(view, "Fate spent", spent, (n) => `${n} by`),
    ],
    full: events.map((event) => narrate(event, view)?.phrase).filter((line) => line !== undefined),
  };
}

/** An activation is told by its attacks, or failing that by its move. */
export function stretchInWords(events: readonly Event[], view: State): Phrase {
  if (events.some(({ kind }) => kind === "deployed" || kind === "shrine-placed")) return ["The set-up."];
  const ended = events.findIndex(({ kind }) => kind === "activation-ended");
  const own = ended < 0 ? events : events.slice(0, ended);
  const blows = own.filter(({ kind }) => kind === "attack-resolved").map((blow) => lastMove([blow], view));
  const last = own.findLast(({ kind }) => kind === "moved") ?? own.at(-1);
  const deed =
    last?.kind === "activated" && ended >= 0
      ? phrase`${named(view, last.fighter)} stays where it is.`
      : lastMove(last?.kind === "moved" ? [last] : own, view);
  const round = events.some(({ kind }) => kind === "round-began") ? ["The round ends."] : [];
  return sentences([...(blows.length > 0 ? blows : [deed]).map((line) => line ?? []), round]);
}
