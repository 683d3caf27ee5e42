import { createContext, useContext, type Context } from "react";
import { useStore } from "zustand";
import { must } from "../../base/core/result";
import type { Match } from "../../base/match/match";
import type { Named } from "../../base/words/sides";
import type { AnySelection, SessionOf } from "../session/session";
import type { Shown } from "../session/shown";

interface TableHooks<G extends Named, Selection extends AnySelection, Session> {
  readonly SessionContext: Context<Session | null>;
  readonly useSession: () => Session;
  readonly useView: () => G["state"];
  readonly useMatch: () => Match<G>;
  readonly useShown: <Key extends keyof Shown<G>>(key: Key) => Shown<G>[Key];
  readonly useSelection: <Key extends keyof Selection>(key: Key) => Selection[Key];
}

/** Each game has a context of its own, so that its hooks give its own types. */
export function createSessionContext<
  G extends Named,
  Selection extends AnySelection,
  Session extends SessionOf<G, Selection>,
>(): TableHooks<G, Selection, Session> {
  const SessionContext = createContext<Session | null>(null);
  const useSession = (): Session => must(useContext(SessionContext), "session");
  return {
    SessionContext,
    useSession,
    useView: () => useStore(useSession().match.shown, ({ view }) => view),
    useMatch: () => useStore(useSession().match.shown, ({ match }) => match),
    useShown: (key) => useStore(useSession().match.shown, (shown) => shown[key]),
    useSelection: (key) => useStore(useSession().selection, (selection) => selection[key]),
  };
}
