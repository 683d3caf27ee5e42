// The visitor's game. It lasts as long as the tab does, and never reaches the library.
import { openRecord, writeRecord } from "../../base/files/record";
import { diceOf } from "../../base/match/dice";
import { withDiceMode, type Match } from "../../base/match/match";
import type { GameRecord } from "../../base/match/record";
import { seatsOf, withSeats } from "../../base/match/seats";
import { viewOf } from "../../shared/session/session";
import { DEMO_SETUP, demoCommand } from "../content/demo";
import { mightSchemas } from "../files/game";
import type { Might } from "../rules/game";
import { quickMatch } from "./new-game";
import { openSession, type Session } from "./session";

const KEY = "might-and-fate/demo";

function saveDemo(record: GameRecord<Might>): void {
  try {
    sessionStorage.setItem(KEY, writeRecord(record));
  } catch {
    // With storage full or forbidden, the demo still plays until the page is reloaded.
  }
}

function savedDemo(): Match<Might> | null {
  try {
    const match = openRecord(mightSchemas, JSON.parse(sessionStorage.getItem(KEY) ?? "null"));
    return match.ok ? match.value : null;
  } catch {
    return null;
  }
}

function opened(match: Match<Might>): Session {
  saveDemo(match.record);
  return openSession(match, saveDemo);
}

export function openDemo(): Session {
  return opened(savedDemo() ?? quickMatch(DEMO_SETUP, demoCommand));
}

/** The seats and the kind of dice are the demonstrator's choices, so they carry over. */
export function nextDemo(last: Session): Session {
  const { record } = last.match.getState().match;
  const match = withSeats(quickMatch(DEMO_SETUP, demoCommand), seatsOf(record));
  return opened(withDiceMode(match, diceOf(record).mode));
}

/** Whoever comes back finds an unfinished game as it was, and a finished one cleared away. */
export function leaveDemo(session: Session): void {
  if (viewOf(session).step.kind === "over") nextDemo(session);
}
