// All of the tutor that a table loads before it is switched on.
import type { FunctionComponent, ReactNode } from "react";
import { useStore } from "zustand";
import type { GameTypes } from "../../../base/core/game";
import { lazily } from "../../kit/lazily";
import type { MatchStore } from "../../session/match-store";
import { setPreferences, usePreferences } from "../../storage/preferences";
import { Card, Hint } from "../Card";
import { Choice } from "../Choice";

export function TutorAbsent({ cause }: { readonly cause: string }): ReactNode {
  return (
    <Card label="Tutor">
      <Hint>Play goes on without the tutor: {cause}.</Hint>
    </Card>
  );
}

/** A tutor whose script won't load must not take the table with it. */
export function lazyTutor(load: () => Promise<{ Tutor: FunctionComponent }>): FunctionComponent {
  return lazily(() =>
    load().then(
      ({ Tutor }) => Tutor,
      () => () => <TutorAbsent cause="it could not be loaded" />,
    ),
  );
}

/** Stars are for winning alone, and even the tutor's silence is help. */
export function useTutorOn<G extends GameTypes>(store: MatchStore<G>): boolean {
  const forStars = useStore(store, ({ match }) => match.record.battle !== undefined);
  return usePreferences(({ tutor }) => tutor) && !forStars;
}

export function TutorSetting(): ReactNode {
  const on = usePreferences(({ tutor }) => tutor);
  return (
    <>
      <Choice
        label="Tutor"
        options={["off", "on"]}
        chosen={on ? "on" : "off"}
        onChoose={(option) => setPreferences({ tutor: option === "on" })}
      />
      <p>Warns you before a blunder, except in a ladder battle.</p>
    </>
  );
}
