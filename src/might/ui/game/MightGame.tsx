import { useState, type ReactNode } from "react";
import type { Match } from "../../../base/match/match";
import { lazily } from "../../../shared/kit/lazily";
import { saveGame } from "../../../shared/library/games";
import type { TableProps } from "../../../shared/table/frame/GameTable";
import { PlayThenReview } from "../../../shared/table/frame/PlayThenReview";
import { SAVED } from "../../../shared/table/table-mode";
import type { Might } from "../../rules/game";
import { openSession, type Session } from "../../store/session";
import { MightTable } from "../table/MightTable";

const Review = lazily(async () => (await import("../replay/MightReplay")).MightReplay);

export function MightGame(props: TableProps<Session>): ReactNode {
  return <PlayThenReview<Might, Session> {...props} Table={MightTable} Review={Review} />;
}

export function SavedMightGame({ match }: { readonly match: Match<Might> }): ReactNode {
  const [session] = useState(() => openSession(match, saveGame));
  return <MightGame session={session} tableMode={SAVED} />;
}
