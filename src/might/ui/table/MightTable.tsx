import type { ReactNode } from "react";
import { saying } from "../../../base/words/phrase";
import { lazily } from "../../../shared/kit/lazily";
import { useShortcut } from "../../../shared/kit/shortcuts";
import { send, tell, viewOf } from "../../../shared/session/session";
import { lazyTutor } from "../../../shared/table/computer/TutorSlot";
import { GameTable, type TableParts, type TableProps } from "../../../shared/table/frame/GameTable";
import { adviceFor } from "../../rules/advice";
import type { Might } from "../../rules/game";
import { isPeeking } from "../../store/peek";
import type { Session } from "../../store/session";
import { Cards } from "../cards/Cards";
import { SessionContext } from "../context";
import { useRulesInForce } from "../useRulesInForce";
import { Announcer } from "./Announcer";
import { MightBoard } from "./MightBoard";
import { narrator } from "./narrator";
import { Rosters } from "./Rosters";
import { TopBar } from "./TopBar";

const PARTS: TableParts<Might, Session> = {
  SessionContext,
  narrator,
  piecesOf: ({ fighters }) => fighters,
  TopBar,
  Rosters,
  Board: MightBoard,
  Cards,
  Tutor: lazyTutor(() => import("../cards/Tutor")),
  Sandbox: lazily(async () => (await import("./MightSandbox")).MightSandbox),
  RealDice: lazily(async () => (await import("./MightDice")).MightDice),
};

/** The first spend of the advice whose buttons are lit. */
function spendAsAdvised(session: Session): void {
  if (isPeeking(session)) return;
  const spend = adviceFor(viewOf(session)).at(-1)?.[0];
  if (spend) send(session, spend);
  else tell(session, saying(null, "No spend of Fate is advised now."));
}

export function MightTable({ session, tableMode }: TableProps<Session>): ReactNode {
  useRulesInForce(session.match.getInitialState().match.record.opening.state.options);
  useShortcut("F", () => spendAsAdvised(session));
  return (
    <GameTable session={session} tableMode={tableMode} parts={PARTS}>
      <Announcer />
    </GameTable>
  );
}
