import type { ReactNode } from "react";
import type { ReplayParts } from "../../../shared/replay/parts";
import { ReplayTable } from "../../../shared/replay/ReplayTable";
import { rowsOf } from "../../../shared/replay/review/records";
import type { ReviewProps } from "../../../shared/table/frame/PlayThenReview";
import { figureRecords } from "../../review/best";
import { gridReview } from "../../review/review";
import { figureOf } from "../../rules/figures";
import type { Grid } from "../../rules/game";
import { openSession, type Session } from "../../store/session";
import { startCoach } from "../../store/start-coach";
import { figureName } from "../../words/names";
import { cuesFrom } from "../cues";
import { actorsOf } from "../marks/deeds";
import { tokenOf } from "../marks/tokens";
import { GridTable } from "../table/GridTable";
import { gridEnding } from "./ending";
import { gridReportData } from "./report-data";

const PARTS: ReplayParts<Grid, Session> = {
  roundName: "Turn",
  openSession,
  Table: GridTable,
  direct: cuesFrom,
  startCoach,
  sketcher: (view) => ({
    bases: actorsOf(view),
    tokenAt: (unit, at) => tokenOf(view, { ...figureOf(view, unit), at }),
  }),
  ending: gridEnding,
  review: gridReview,
  records: (match) => ({
    unit: "figure",
    earnings: "Points",
    rows: rowsOf(figureRecords(match), figureName, ({ life }) => life === 0),
  }),
  reportData: gridReportData,
};

export function GridReplay(props: ReviewProps<Grid>): ReactNode {
  return <ReplayTable {...props} parts={PARTS} />;
}
