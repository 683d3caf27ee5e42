import type { Why } from "../../base/core/bot";
import type { Game, GameTypes } from "../../base/core/game";
import type { Side } from "../../base/core/side";
import { historyOf } from "../../base/match/history";
import type { GameRecord, Played } from "../../base/match/record";
import type { Phrase, Saying } from "../../base/words/phrase";
import type { LogLine } from "./Log";

export interface Narrator<G extends GameTypes> {
  readonly game: Game<G>;
  readonly narrate: (event: G["event"], view: G["state"]) => Saying | null;
  readonly narrateTakeBack: (command: G["command"], view: G["state"]) => Saying;
  readonly narrateReason: (why: Why, side: Side, view: G["state"]) => Phrase;
  readonly isHeading: (event: G["event"]) => boolean;
}

// An entry never changes, so it is worded once and its lines are not drawn again.
const worded = new WeakMap<object, LogLine[]>();

export function logLines<G extends GameTypes>(
  { game, narrate, narrateTakeBack, narrateReason, isHeading }: Narrator<G>,
  record: GameRecord<G>,
  view: G["state"],
): LogLine[] {
  function linesOf(source: Pick<Played<G>, "events" | "computer" | "why">, key: number): LogLine[] {
    const known = worded.get(source);
    if (known) return known;
    const lines: LogLine[] = game.viewEvents(source.events, "spectator").flatMap((event, index) => {
      const saying = narrate(event, view);
      return saying ? [{ key: `${key}.${index}`, saying, heading: isHeading(event) }] : [];
    });
    if (source.why && source.computer) {
      const saying = { phrase: ["Plan: ", ...narrateReason(source.why, source.computer, view)], rule: null };
      lines.splice(lines[0]?.heading ? 1 : 0, 0, { key: `${key}.why`, saying, heading: false });
    }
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
