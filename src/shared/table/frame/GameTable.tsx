import { Suspense, useMemo, type ComponentType, type Context, type ReactNode } from "react";
import { useStore } from "zustand";
import type { GameTypes } from "../../../base/core/game";
import { diceOf } from "../../../base/match/dice";
import { wasEdited } from "../../../base/match/match";
import type { Named } from "../../../base/words/sides";
import { usePictures } from "../../kit/icons/usePictures";
import { lazily } from "../../kit/lazily";
import { useKeys } from "../../kit/shortcuts";
import { RulesDrawer } from "../../reference/RulesDrawer";
import type { MatchStore } from "../../session/match-store";
import { clearSelection, type SessionOf } from "../../session/session";
import { useLow } from "../arrangement";
import type { ComputerProps } from "../computer/ComputerCard";
import { useTutorOn } from "../computer/TutorSlot";
import { Log } from "../Log";
import { logText, type Narrator } from "../log-lines";
import { useSandboxOpen, useSeats } from "../seats";
import { isFreePlay, TableModeContext, useTableMode, type TableMode, type TableSlots } from "../table-mode";
import { TableLayout } from "./TableLayout";

/** Plays the computer's seats. */
const ComputerCard = lazily(async () => (await import("../computer/ComputerCard")).ComputerCard) as <
  G extends GameTypes,
>(
  props: ComputerProps<G>,
) => ReactNode;

function Computer<G extends GameTypes>({ store, think }: ComputerProps<G>): ReactNode {
  const { A, B } = useSeats(store);
  return <Suspense>{(A ?? B) && <ComputerCard store={store} think={think} />}</Suspense>;
}

function GameLog<G extends Named>({
  store,
  narrator,
}: {
  readonly store: MatchStore<G>;
  readonly narrator: Narrator<G>;
}): ReactNode {
  const record = useStore(store.shown, ({ match }) => match.record);
  const view = useStore(store.shown, (shown) => shown.view);
  const { kind } = useTableMode();
  const whole = kind === "replay";
  const text = useMemo(() => logText(narrator, record, view, whole), [narrator, record, view, whole]);
  const terrain = useMemo(() => narrator.terrainInWords(record.opening.state), [narrator, record.opening]);
  // A lesson's dice are always loaded, which is no news.
  return <Log {...text} opened={whole} terrain={terrain} edited={kind !== "lesson" && wasEdited(record)} />;
}

/** All that a game brings to its table. */
export interface TableParts<G extends Named, Session> {
  readonly SessionContext: Context<Session | null>;
  readonly narrator: Narrator<G>;
  /** Those whose pictures must have loaded before anything is drawn. */
  readonly piecesOf: (opening: G["state"]) => Parameters<typeof usePictures>[0];
  readonly TopBar: ComponentType;
  readonly Rosters: ComponentType;
  readonly Board: ComponentType;
  readonly Cards: ComponentType;
  /** Mounted only while it is switched on. May be lazy. */
  readonly Tutor: ComponentType;
  /** Takes the place of all the cards, so the computer stops while it is open. May be lazy. */
  readonly Sandbox: ComponentType;
  /** Mounted only while the dice are real. May be lazy. */
  readonly RealDice: ComponentType;
}

export interface TableProps<Session> {
  /** Stays the same while it is mounted: give the component a new key for a new session. */
  readonly session: Session;
  readonly tableMode: TableMode;
}

interface Props<G extends Named, Session> extends TableProps<Session & SessionOf<G>> {
  readonly parts: TableParts<G, Session>;
  /** Mounted with the table, outside its frame. */
  readonly children?: ReactNode;
}

/** A game's own parts, joined to those that every table has. */
export function GameTable<G extends Named, Session>(props: Props<G, Session>): ReactNode {
  const { session, tableMode, parts, children } = props;
  const { SessionContext, narrator, piecesOf, TopBar, Rosters, Board, Cards, Sandbox, RealDice } = parts;
  const opening = session.match.getInitialState().match.record.opening.state;
  const sandboxOpen = useSandboxOpen(session.match);
  const realDice = useStore(session.match, ({ match }) => diceOf(match.record).mode === "real");
  const tutored = useTutorOn(session.match) && isFreePlay(tableMode);
  const aside = useLow() && tableMode.kind === "lesson";
  useKeys((key) => {
    if (key === "Escape") clearSelection(session);
    return false;
  });
  if (!usePictures(piecesOf(opening))) return null;
  const cards = (
    <>
      {!aside && tableMode.card}
      {isFreePlay(tableMode) && <Computer store={session.match} think={session.host.think} />}
      <Suspense>{tutored && <parts.Tutor />}</Suspense>
      <Suspense>
        <Cards />
      </Suspense>
    </>
  );
  const slots: TableSlots = {
    colours: opening.colours,
    top: <TopBar />,
    rosters: (
      <>
        {aside && tableMode.card}
        <Rosters />
      </>
    ),
    board: <Board />,
    cards: sandboxOpen ? (
      <Suspense>
        <Sandbox />
      </Suspense>
    ) : (
      cards
    ),
    log: <GameLog store={session.match} narrator={narrator} />,
  };
  return (
    <SessionContext value={session}>
      <TableModeContext value={tableMode}>
        {tableMode.frame ? tableMode.frame(slots) : <TableLayout {...slots} />}
        {children}
        <Suspense>{isFreePlay(tableMode) && realDice && <RealDice />}</Suspense>
        <RulesDrawer />
      </TableModeContext>
    </SessionContext>
  );
}
