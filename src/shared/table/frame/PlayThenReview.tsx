import { useDeferredValue, useEffect, useMemo, useState, type ComponentType, type ReactNode } from "react";
import { useStore } from "zustand";
import type { Match } from "../../../base/match/match";
import type { Named } from "../../../base/words/sides";
import type { SessionOf } from "../../session/session";
import type { TableProps } from "./GameTable";
import { useSandboxOpen } from "../seats";

export interface ReviewProps<G extends Named> {
  readonly match: Match<G>;
  /** In place of the ways on from a saved game. */
  readonly afterwards?: ReactNode;
  /** Goes back to the table, if the game came from one. */
  readonly onLeave?: () => void;
}

interface Props<G extends Named, Session> extends TableProps<Session> {
  readonly Table: ComponentType<TableProps<Session>>;
  /** May be lazy. */
  readonly Review: ComponentType<ReviewProps<G>>;
}

/** Milliseconds for the last blow to be seen and the fanfare heard. */
const LAST_LOOK = 1400;

/** A table that gives way to its game's review when the game is over. */
export function PlayThenReview<G extends Named, Session>(props: Props<G, Session & SessionOf<G>>): ReactNode {
  const { session, tableMode, Table, Review } = props;
  const ended = useStore(session.match.shown, ({ match, view, behind }) =>
    !behind && session.host.game.pending(view).kind === "over" ? match : null,
  );
  const editing = useSandboxOpen(session.match);
  const over = ended !== null && !editing;
  const [wanted, setWanted] = useState(ended);
  const [left, setLeft] = useState(false);
  if (left && !over) setLeft(false);
  useEffect(() => {
    if (!over || left) return undefined;
    const timer = setTimeout(() => setWanted(ended), LAST_LOOK);
    return () => clearTimeout(timer);
  }, [over, left, ended]);
  // Deferred, so that the table stays up while the review's script loads.
  const reviewed = useDeferredValue(over && wanted === ended ? ended : null);
  const mode = useMemo(
    () => ({ ...tableMode, onReview: () => setWanted(session.match.getState().match) }),
    [tableMode, session],
  );
  if (!reviewed) return <Table session={session} tableMode={mode} />;

  function leave(): void {
    setLeft(true);
    setWanted(null);
  }
  return <Review match={reviewed} afterwards={tableMode.afterwards} onLeave={leave} />;
}
