import { useState, type ReactNode } from "react";
import type { Match } from "../../../base/match/match";
import { lazily } from "../../../shared/kit/lazily";
import { saveGame } from "../../../shared/library/games";
import { PlayThenReview } from "../../../shared/table/frame/PlayThenReview";
import { SAVED } from "../../../shared/table/table-mode";
import type { Grid } from "../../rules/game";
import { openSession, type Session } from "../../store/session";
import { GridTable } from "../table/GridTable";

const Review = lazily(async () => (await import("../replay/GridReplay")).GridReplay);

export function SavedGridGame({ match }: { readonly match: Match<Grid> }): ReactNode {
  const [session] = useState(() => openSession(match, saveGame));
  return (
    <PlayThenReview<Grid, Session> session={session} tableMode={SAVED} Table={GridTable} Review={Review} />
  );
}
