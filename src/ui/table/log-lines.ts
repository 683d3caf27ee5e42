import type { Game, GameTypes } from "../../core/game";
import { historyOf } from "../../match/history";
import type { GameRecord } from "../../match/record";
import type { Saying } from "../../words/phrase";
import type { LogLine } from "./Log";

export interface Narrator<G extends GameTypes> {
  readonly game: Game<G>;
  readonly narrate: (event: G["event"], view: G["state"]) => Saying | null;
  readonly narrateTakeBack: (command: G["command"], view: G["state"]) => Saying;
  readonly isHeading: (event: G["event"]) => boolean;
}

// An entry never changes, so it is worded once and its lines are not drawn again.
const worded = new WeakMap<object, LogLine[]>();

export function logLines<G extends GameTypes>(
  { game, narrate, narrateTakeBack, isHeading }: Narrator<G>,
  record: GameRecord<G>,
  view: G["state"],
): LogLine[] {
  function linesOf(source: { readonly events: readonly G["event"][] }, key: number): LogLine[] {
    const lines =
      worded.get(source) ??
      game.viewEvents(source.events, "table").flatMap((event, index) => {
        const saying = narrate(event, view);
        return saying ? [{ key: `${key}.${index}`, saying, heading: isHeading(event) }] : [];
      });
    worded.set(source, lines);
    return lines;
  }

  const played = historyOf(record).flatMap((happening) => {
    const { key } = happening;
    if (happening.kind === "take-back")
      return [{ key: `${key}`, saying: narrateTakeBack(happening.taken.command, view), heading: false }];
    return linesOf(happening.entry, key);
  });
  return [...linesOf(record.opening, -1), ...played];
}
