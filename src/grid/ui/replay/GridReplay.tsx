import type { ReactNode } from "react";
import type { Match } from "../../../base/match/match";
import { ReplayTable } from "../../../shared/replay/ReplayTable";
import type { Grid } from "../../rules/game";
import { openSession } from "../../store/session";
import { cuesFrom } from "../cues";
import { GridTable } from "../table/GridTable";

export function GridReplay({ match }: { readonly match: Match<Grid> }): ReactNode {
  return (
    <ReplayTable
      whole={match}
      openSession={openSession}
      Session={GridTable}
      direct={cuesFrom}
      roundName="Turn"
    />
  );
}
