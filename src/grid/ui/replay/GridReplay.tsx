import type { ReactNode } from "react";
import type { Match } from "../../../base/match/match";
import { ReplayTable } from "../../../shared/replay/ReplayTable";
import { gridReview } from "../../review/review";
import type { Grid } from "../../rules/game";
import { openSession } from "../../store/session";
import { cuesFrom } from "../cues";
import { GridTable } from "../table/GridTable";
import { gridReportData } from "./report-data";

export function GridReplay({ match }: { readonly match: Match<Grid> }): ReactNode {
  return (
    <ReplayTable
      whole={match}
      openSession={openSession}
      Table={GridTable}
      direct={cuesFrom}
      review={gridReview}
      reportData={gridReportData}
      roundName="Turn"
    />
  );
}
