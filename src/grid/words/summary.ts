import { count } from "../../base/words/numbers";
import { phrase, type Phrase } from "../../base/words/phrase";
import { listed, type Place, type Summary } from "../../base/words/summary";
import { earnsPoint } from "../rules/turns";
import type { Event, State } from "../rules/types";
import { named } from "./names";

const PLACES: Readonly<Partial<Record<Event["kind"], Place>>> = {
  "round-began": "heading",
  "player-turn-began": "heading",
  "game-over": "heading",
  activated: "opens",
  moved: "continues",
  attacked: "continues",
  "activation-ended": "closes",
};

export function placeOf({ kind }: Event): Place {
  return PLACES[kind] ?? "alone";
}

export function isSetUp({ kind }: Event): boolean {
  return kind === "deployed";
}

function deedsIn(event: Event, state: State): Phrase[] {
  if (event.kind === "moved") {
    const end = event.path.at(-1);
    const scores = end && earnsPoint(state, end);
    return [[scores ? "moves to an objective" : `moves ${count(event.path.length - 1, "square")}`]];
  }
  if (event.kind !== "attacked") return [];
  const { attack, damage, lifeLeft } = event;
  const target = named(state, attack.target);
  if (damage === 0) return [phrase`fails to hurt ${target}`];
  return lifeLeft === 0
    ? [phrase`${{ text: "slays", tone: "strong" }} ${target}`]
    : [phrase`wounds ${target} (life\u00a0${attack.targetLife}\u00a0to\u00a0${lifeLeft})`];
}

/** An activation in one line: who, what it did, and what came of it. */
export function sumUp(events: readonly Event[], state: State): Summary {
  const who = events.flatMap((event) => (event.kind === "activated" ? named(state, event.figure) : []));
  const deeds = events.flatMap((event) => deedsIn(event, state));
  const idle = events.at(-1)?.kind === "activation-ended" ? "stays put" : "activates";
  return {
    phrase: phrase`${who} ${deeds.length > 0 ? listed(deeds) : idle}.`,
    kill: events.some((event) => event.kind === "attacked" && event.lifeLeft === 0),
  };
}
