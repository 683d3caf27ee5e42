import type { ReactNode } from "react";
import type { Match } from "../../../base/match/match";
import { ReplayTable } from "../../../shared/replay/ReplayTable";
import { mightReview } from "../../review/review";
import type { Might } from "../../rules/game";
import { openSession } from "../../store/session";
import { cuesFrom } from "../cues";
import { MightTable } from "../table/MightTable";
import { mightReportData } from "./report-data";

export function MightReplay({ match }: { readonly match: Match<Might> }): ReactNode {
  return (
    <ReplayTable
      whole={match}
      openSession={openSession}
      Table={MightTable}
      direct={cuesFrom}
      review={mightReview}
      reportData={mightReportData}
      roundName="Round"
    />
  );
}
