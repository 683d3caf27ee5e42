import { useState, type ComponentType, type ReactNode } from "react";
import { useStore } from "zustand";
import { withDiceMode, withNextDice, type Match } from "../../../base/match/match";
import { withSeats } from "../../../base/match/seats";
import { nextUndo } from "../../../base/match/undo";
import { saying } from "../../../base/words/phrase";
import type { Named } from "../../../base/words/sides";
import type { Mark } from "../../../board/scene";
import { tell, type OpenSession, type SessionOf } from "../../session/session";
import type { TableProps } from "../frame/GameTable";
import { UndoButton } from "../frame/UndoButton";
import type { TableMode } from "../table-mode";
import { isDecided } from "./decided";

export interface Tried<G extends Named> {
  /** The start, and then the commands of the try. */
  readonly played: Match<G>;
  /** Puts the start back. */
  readonly again: () => void;
}

interface Props<G extends Named, Session> {
  /** Give the component a new key for a new start. */
  readonly start: Match<G>;
  readonly openSession: OpenSession<G, Session>;
  readonly Table: ComponentType<TableProps<Session>>;
  /** Above the table's own cards, until the decision is made. */
  readonly brief: ReactNode;
  /** Takes its place once the dice have landed. */
  readonly verdict: (tried: Tried<G>) => ReactNode;
  /** Drawn until the decision is made. Keep the array the same between renders. */
  readonly marks?: readonly Mark[] | undefined;
  readonly tools?: ReactNode;
}

const DECIDED = saying(null, "That decision is made. Its card leads on to what comes next.");
const NO_MARKS: readonly Mark[] = [];

function keepNothing(): void {
  // A try is no game, so it stays out of the library.
}

/** With the app's own dice, and no computer in either seat. */
function forOnePerson<G extends Named>(start: Match<G>): Match<G> {
  return withSeats(withDiceMode(withNextDice(start, []), "seeded"), { A: null, B: null });
}

function Try<G extends Named, Session>(
  props: Props<G, Session & SessionOf<G>> & Pick<Tried<G>, "again">,
): ReactNode {
  const { start, openSession, Table, brief, verdict, marks = NO_MARKS, tools, again } = props;
  const [session] = useState(() => {
    const opened: Session & SessionOf<G> = openSession(forOnePerson(start), keepNothing, {
      guard: () => (isDecided(opened.host.game, start, opened.match.getState().match) ? DECIDED : null),
    });
    return opened;
  });
  const { match, behind } = useStore(session.match.shown);
  const decided = isDecided(session.host.game, start, match);
  const undo = nextUndo(match);
  const tableMode: TableMode = {
    kind: "attempt",
    watching: decided,
    marks: decided ? NO_MARKS : marks,
    card: decided && !behind ? verdict({ played: match, again }) : brief,
    tools: (
      <>
        <UndoButton
          next={undo && undo.to >= start.moments.length ? undo.kind : undefined}
          sealed={false}
          onUndo={() => session.match.undo()}
          onRefuse={(why) => tell(session, saying(null, why))}
        />
        {tools}
      </>
    ),
  };
  return <Table session={session} tableMode={tableMode} />;
}

/** One decision, played at the ordinary table. Nothing is saved. */
export function Attempt<G extends Named, Session>(props: Props<G, Session & SessionOf<G>>): ReactNode {
  const [tries, setTries] = useState(0);
  return <Try key={tries} {...props} again={() => setTries(tries + 1)} />;
}
