import { stateOf, type Match } from "../../match/match";
import { might, pending, type Might } from "../../rules/might/game";
import type { State } from "../../rules/might/state";
import { scoreOf } from "../../rules/might/victory";
import { lastMove } from "../../words/might/events";
import { sideNamed } from "../../words/sides";
import { prompt, stageOf } from "../../words/might/prompt";
import { phrase, type Phrase } from "../../words/phrase";

/** All that a list of saved games may show of one: the state itself holds both sides' secrets. */
export function tableView(match: Match<Might>): State {
  return might.view(stateOf(match), "table");
}

export function scoreLine(state: State): Phrase {
  const score = scoreOf(state);
  return phrase`${sideNamed(state, "A")} ${score.A} – ${score.B} ${sideNamed(state, "B")}`;
}

/** The round and whose turn it is, or the result. */
export function standingLine(state: State): Phrase {
  if (state.step.kind === "over") return prompt(state, undefined);
  const { side } = pending(state);
  const next = side ? [sideNamed(state, side), " to play"] : "the roll-off is due";
  return phrase`${stageOf(state)} · ${next}${might.hasSecrets(state) ? " · secret VP not counted" : ""}`;
}

export function lastMoveLine(match: Match<Might>): Phrase | null {
  return lastMove(
    match.moments.flatMap(({ entry }) => entry.events),
    tableView(match),
  );
}

const WHEN = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
});

export function when(savedAt: number): string {
  return WHEN.format(savedAt);
}
