import { useEffect, useMemo, useState, type ReactNode } from "react";
import type { Decision, Why } from "../../../base/core/bot";
import { causeOf } from "../../../base/core/result";
import type { Side } from "../../../base/core/side";
import { phrase, plain, type Phrase } from "../../../base/words/phrase";
import type { Named } from "../../../base/words/sides";
import { Button } from "../../kit/Button";
import { Words } from "../../kit/Words";
import { hintFor, playHint } from "../../session/hint";
import type { MatchStore } from "../../session/match-store";
import { sendUnchecked, type SessionOf } from "../../session/session";
import { useAnnouncement } from "../announcements";
import { Buttons, Card, CardTitle, Hint, KeyButton } from "../Card";
import { useDrawnWhileShown } from "../card-marks";
import type { Shown } from "./shown";

interface Props<G extends Named> {
  readonly session: SessionOf<G>;
  readonly side: Side;
  readonly show: (command: G["command"], view: G["state"]) => Shown;
  readonly narrateReason: (why: Why, side: Side, view: G["state"]) => Phrase;
  /** Gives no reason for a routine decision. */
  readonly terse?: boolean;
}

/** Each command is shown in the position that the ones before it lead to. */
function stepsOf<G extends Named>(
  store: MatchStore<G>,
  show: Props<G>["show"],
  { commands }: Decision<G>,
): Shown[] {
  let { view } = store.getState();
  return commands.map((command) => {
    const step = show(command, view);
    const outcome = store.game.apply(view, command, () => 1);
    if (outcome.ok) view = outcome.value.state;
    return step;
  });
}

/** It is for one position: give it a new key when that changes. */
export function HintCard<G extends Named>(props: Props<G>): ReactNode {
  const { session, side, show, narrateReason, terse } = props;
  const store = session.match;
  const { think } = session.host;
  const setOpen = (hint: boolean): void =>
    session.selection.setState((selection) => ({ ...selection, hint }));
  const [hint, setHint] = useState<{ decision: Decision<G>; steps: Shown[] } | null>(null);
  const [fault, setFault] = useState<string | null>(null);
  useEffect(() => {
    let wanted = true;
    hintFor(store, side, think)
      .then((decision) => wanted && setHint({ decision, steps: stepsOf(store, show, decision) }))
      .catch((error: unknown) => setFault(causeOf(error)));
    return () => {
      wanted = false;
    };
  }, [store, think, side, show]);
  useDrawnWhileShown(useMemo(() => hint?.steps.flatMap(({ marks }) => marks) ?? [], [hint]));
  const deed =
    hint && phrase`Master would ${hint.steps.flatMap(({ words }) => [", then ", ...words]).slice(1)}.`;
  const why = terse && hint?.decision.routine ? undefined : hint?.decision.why;
  const reason = why ? narrateReason(why, side, store.getState().view) : [];
  useAnnouncement("hint", deed && `${plain(deed)} ${plain(reason)}`, hint);

  function play(decision: Decision<G>): void {
    playHint(store, decision, (command) => sendUnchecked(session, command));
    // Picking whom to activate is only the start of the advice.
    const next = store.game.pending(store.getState().view);
    if (next.side === side && next.kind === "act") setOpen(true);
  }

  return (
    <div data-controls>
      <Card label="Hint" tone={side}>
        <CardTitle>Hint</CardTitle>
        <p>{deed ? <Words phrase={deed} /> : fault ? `There is no hint: ${fault}.` : "Thinking…"}</p>
        {reason.length > 0 && (
          <Hint>
            <Words phrase={reason} />
          </Hint>
        )}
        <Buttons>
          {hint && (
            <KeyButton shortcut="Y" onPress={() => play(hint.decision)}>
              Play it
            </KeyButton>
          )}
          <Button onClick={() => setOpen(false)}>Close</Button>
        </Buttons>
      </Card>
    </div>
  );
}
