import type { Game } from "../../base/core/game";
import type { Lesson } from "../../base/lessons/lesson";
import { isFinished, progressOf } from "../../base/lessons/progress";
import type { Match } from "../../base/match/match";
import { saying, type Saying } from "../../base/words/phrase";
import type { Named } from "../../base/words/sides";
import { createMatchStore, type MatchStore } from "../session/match-store";
import type { OpenSession, SessionOf } from "../session/session";

const ENEMYS_TURN = saying(null, "The enemy is moving. Your turn comes in a moment.");
const FINISHED = saying(null, "This lesson is finished. Its card leads on to what comes next.");

/** More commands than any lesson takes, so that an answer that gets nowhere can't loop for ever. */
const LONGEST = 40;

function keepNothing(): void {
  // Lessons stay out of the library.
}

/** Loads the lesson's dice before each command. */
function scripted<G extends Named>(lesson: Lesson<G>, store: MatchStore<G>): MatchStore<G> {
  return {
    ...store,
    send(command) {
      const { match, view } = store.getState();
      const { enemy, goal } = progressOf(lesson, match);
      if (store.game.diceFor(view, command) > 0) store.load((enemy ?? goal)?.dice ?? []);
      return store.send(command);
    },
  };
}

/** Plays the enemy's next move, or else the learner's. False if there is none that the rules allow. */
export function playNext<G extends Named>(lesson: Lesson<G>, store: MatchStore<G>): boolean {
  const { match, view } = store.getState();
  const { enemy, goal } = progressOf(lesson, match);
  const command = enemy?.command ?? goal?.answer(view);
  return command ? store.send(command) === null : false;
}

/** Tries the command on a copy of the match, and plays the rest of the lesson out from there. */
function leadsToTheEnd<G extends Named>(
  lesson: Lesson<G>,
  { host, match }: SessionOf<G>,
  command: G["command"],
): boolean {
  const copy = scripted(lesson, createMatchStore(host, match.getState().match));
  copy.send(command);
  let played = 0;
  while (played < LONGEST && playNext(lesson, copy)) played++;
  return isFinished(progressOf(lesson, copy.getState().match));
}

/** Any way of doing what was asked will do, so long as the lesson can still be finished after it. */
function objection<G extends Named>(
  lesson: Lesson<G>,
  session: SessionOf<G>,
  command: G["command"],
): Saying | null {
  const { enemy, goal, scene } = progressOf(lesson, session.match.getState().match);
  if (!goal) return enemy ? ENEMYS_TURN : FINISHED;
  // What breaks a rule is the engine's to explain.
  if (session.match.check(command) !== null) return null;
  const asked = goal.kinds.includes(command.kind);
  if (asked && leadsToTheEnd(lesson, session, command)) return null;
  const why = asked ? goal.wrong : (goal.slips?.[command.kind] ?? lesson.slips[command.kind]);
  return saying((why ?? scene).rule, [
    `${why?.text ?? "Not this time."} `,
    { text: "Try again.", tone: "strong" },
  ]);
}

function openingMatch<G extends Named>(game: Game<G>, { id, setup, opening }: Lesson<G>): Match<G> {
  return {
    record: {
      id,
      game: game.id,
      revision: game.revision,
      dice: { mode: "seeded", seed: 0 },
      setup,
      opening: { state: opening, events: [] },
      entries: [],
    },
    moments: [],
  };
}

/** A game's real session, with the lesson's position, dice and guard. */
export function createLessonSession<G extends Named, Session>(
  game: Game<G>,
  openSession: OpenSession<G, Session & SessionOf<G>>,
  lesson: Lesson<G>,
): Session & SessionOf<G> {
  const session: Session & SessionOf<G> = openSession(openingMatch(game, lesson), keepNothing, {
    guard: (command) => objection(lesson, session, command),
  });
  return { ...session, match: scripted(lesson, session.match) };
}
