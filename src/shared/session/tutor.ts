// The tutor holds a person's command back until it has been judged, so a warning comes before any die is rolled.
import { noop } from "es-toolkit";
import { createStore, type StoreApi } from "zustand/vanilla";
import { deepEqual } from "../../base/core/equal";
import { causeOf } from "../../base/core/result";
import type { Verdict } from "../../base/review/analysis";
import type { Named } from "../../base/words/sides";
import { advisersView } from "./hint";
import { sendUnchecked, viewOf, type SessionOf } from "./session";

export interface Held<G extends Named> {
  readonly command: G["command"];
  /** The rest of the gesture. */
  readonly then: (() => void) | undefined;
}

export interface TutorState<G extends Named> {
  readonly held: Held<G> | null;
  /** Null while the held command is still being judged. */
  readonly warning: Verdict<G> | null;
  /** Why the last command was played without being judged. */
  readonly fault: string | null;
}

export interface Tutor<G extends Named> extends StoreApi<TutorState<G>> {
  /** Watches the session's commands until the function that it returns is called. */
  readonly follow: () => () => void;
  readonly goOn: () => void;
  readonly thinkAgain: () => void;
}

/** In milliseconds, the longest that a command waits to be judged. */
export const PATIENCE = 3000;

/** What is done inside an activation, and giving up the rest of a turn. A drag can't wait for the choice of fighter. */
const WATCHED = ["move", "attack", "defend", "end", "raise", "reroll", "accept", "pass"];

export function isWatched(step: string, { kind }: Named["command"]): boolean {
  return step !== "roll-off" && WATCHED.includes(kind);
}

export function createTutor<G extends Named>(session: SessionOf<G>): Tutor<G> {
  const status = createStore<TutorState<G>>(() => ({ held: null, warning: null, fault: null }));
  /** A question has outlasted its patience, and any other would only wait behind it. */
  let overdue = false;

  const thinkAgain = (): void => status.setState({ held: null, warning: null });

  function goOn(): void {
    const { held } = status.getState();
    thinkAgain();
    if (held && sendUnchecked(session, held.command)) held.then?.();
  }

  function judge(held: Held<G>, asking: Promise<Verdict<G> | null>): void {
    function settle(warning: Verdict<G> | null, fault: string | null): void {
      if (status.getState().held !== held) return;
      status.setState({ warning, fault });
      if (warning) session.selection.setState((selection) => ({ ...selection, hint: false, notice: null }));
      else goOn();
    }
    const timer = setTimeout(() => {
      overdue = true;
      settle(null, "it took too long");
    }, PATIENCE);
    const answered = (warning: Verdict<G> | null, fault: string | null): void => {
      clearTimeout(timer);
      overdue = false;
      settle(warning, fault);
    };
    asking.then(
      (warning) => answered(warning, null),
      (error: unknown) => answered(null, causeOf(error)),
    );
  }

  function holds(command: G["command"], then?: () => void): boolean {
    const { held, warning } = status.getState();
    // The rest of a double press is no answer to a warning, and nothing may overtake a command that is being judged.
    if (held && command.kind !== "concede" && (!warning || deepEqual(command, held.command))) return true;
    const { kind, side } = session.host.game.pending(viewOf(session));
    if (overdue || !side || !isWatched(kind, command) || session.match.check(command) !== null) return false;
    const next = { command, then };
    status.setState({ held: next, warning: null });
    judge(next, session.host.warn({ side, view: advisersView(session.match, side), command }));
    return true;
  }

  return {
    ...status,
    goOn,
    thinkAgain,
    follow() {
      session.gate.holds = holds;
      // Wakes the worker, so that the first command doesn't wait for it. A failure is told when it matters.
      session.host.weigh({ side: "A", view: viewOf(session), plans: [] }).catch(noop);
      const stops = [
        session.match.subscribe(thinkAgain),
        session.selection.subscribe(({ hint }) => hint && status.getState().warning && thinkAgain()),
      ];
      return () => {
        session.gate.holds = null;
        for (const stop of stops) stop();
        thinkAgain();
      };
    },
  };
}
