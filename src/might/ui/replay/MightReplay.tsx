import type { ReactNode } from "react";
import type { ReplayParts } from "../../../shared/replay/parts";
import { ReplayTable } from "../../../shared/replay/ReplayTable";
import { rowsOf } from "../../../shared/replay/review/records";
import type { ReviewProps } from "../../../shared/table/frame/PlayThenReview";
import { fighterRecords } from "../../review/best";
import { mightReview } from "../../review/review";
import { isKilled } from "../../rules/fighters";
import type { Might } from "../../rules/game";
import { keepMistakes } from "../../store/puzzles/keep";
import { openSession, type Session } from "../../store/session";
import { startCoach } from "../../store/start-coach";
import { fighterName } from "../../words/names";
import { cuesFrom } from "../cues";
import { MightTable } from "../table/MightTable";
import { mightEnding } from "./ending";
import { mightReportData } from "./report-data";
import { mightSketcher } from "./sketcher";

const PARTS: ReplayParts<Might, Session> = {
  roundName: "Round",
  openSession,
  Table: MightTable,
  direct: cuesFrom,
  startCoach,
  onReviewed: keepMistakes,
  sketcher: mightSketcher,
  ending: mightEnding,
  review: mightReview,
  records: (match) => ({
    unit: "fighter",
    earnings: "Fate",
    rows: rowsOf(fighterRecords(match), fighterName, isKilled),
  }),
  reportData: mightReportData,
};

export function MightReplay(props: ReviewProps<Might>): ReactNode {
  return <ReplayTable {...props} parts={PARTS} />;
}
