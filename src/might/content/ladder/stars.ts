// Stars are read from the record alone, so neither a reload nor an undo can put them out of step with the game.
import { deepEqual } from "../../../base/core/equal";
import { diceOf, nextDice } from "../../../base/match/dice";
import { stateOf, type Match } from "../../../base/match/match";
import type { Entry } from "../../../base/match/record";
import { seatsOf } from "../../../base/match/seats";
import type { Event } from "../../rules/event";
import type { Might } from "../../rules/game";
import type { State } from "../../rules/state";
import { isMet, type Feat } from "./feats";
import { PLAYER, seatsFor, setupOf, type Rung } from "./rung";

/** Why a battle can earn no star. */
export type Forfeit = "set-up" | "seats" | "sandbox" | "real-dice";

/** Why it can earn only one. */
export type Help = "hint" | "take-back";

export interface Attempted {
  readonly feat: Feat;
  readonly count: number;
  readonly met: boolean;
}

export interface Merit {
  /** Null until the battle is over. */
  readonly result: "won" | "drawn" | "lost" | null;
  readonly feats: readonly Attempted[];
  readonly help: Help | null;
  readonly forfeit: Forfeit | null;
  readonly stars: number;
}

/** Undone commands count too: they may have shown what the dice or the enemy would do. */
function forfeitIn(rung: Rung, entries: readonly Entry<Might>[]): Forfeit | null {
  const proper = seatsFor(rung);
  // The set-up is played before anyone is seated.
  let seats = proper;
  for (const entry of entries) {
    if (entry.kind === "seat") seats = { ...seats, [entry.side]: entry.level };
    if (entry.kind !== "command") continue;
    if (!deepEqual(seats, proper)) return "seats";
    if (entry.command.kind === "edit" || entry.loaded) return "sandbox";
    if (entry.real) return "real-dice";
  }
  return null;
}

/** Undoing the end counts as a take-back, since by then the coach has given its opinion of every move. */
function helpIn(entries: readonly Entry<Might>[]): Help | null {
  let ended = false;
  for (const entry of entries) {
    if (entry.kind === "hint" || entry.kind === "take-back") return entry.kind;
    if (entry.kind === "undo" && ended) return "take-back";
    ended ||= entry.kind === "command" && entry.events.some(({ kind }) => kind === "game-over");
  }
  return null;
}

/** What playing on would forfeit the stars for. Until then it can be put right. */
export function hazardIn(rung: Rung, { record }: Match<Might>): Forfeit | null {
  if (!deepEqual(seatsOf(record), seatsFor(rung))) return "seats";
  if (nextDice({ record }).length > 0) return "sandbox";
  return diceOf(record).mode === "real" ? "real-dice" : null;
}

/** What the play itself deserves, however it came about. */
export function deserved(
  rung: Rung,
  events: readonly Event[],
  state: State,
): Omit<Merit, "help" | "forfeit"> {
  const feats = rung.feats.map((feat) => {
    const count = feat.count(events, state);
    return { feat, count, met: isMet(feat, count) };
  });
  const { step } = state;
  if (step.kind !== "over") return { result: null, feats, stars: 0 };
  if (step.winner !== PLAYER) return { result: step.winner === "draw" ? "drawn" : "lost", feats, stars: 0 };
  return { result: "won", feats, stars: 1 + feats.filter(({ met }) => met).length };
}

export function meritOf(rung: Rung, match: Match<Might>): Merit {
  const { setup, entries } = match.record;
  const events = match.moments.flatMap(({ entry }) => entry.events);
  const play = deserved(rung, events, stateOf(match));
  const forfeit = deepEqual(setup, setupOf(rung)) ? forfeitIn(rung, entries) : "set-up";
  const help = helpIn(entries);
  return { ...play, help, forfeit, stars: forfeit ? 0 : help ? Math.min(1, play.stars) : play.stars };
}
