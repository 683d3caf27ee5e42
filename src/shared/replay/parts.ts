import type { ComponentType } from "react";
import type { Match } from "../../base/match/match";
import type { Analysis } from "../../base/review/analysis";
import type { GameReview } from "../../base/review/review";
import type { InRounds } from "../../base/review/rounds";
import type { Coached } from "../../base/review/turns";
import type { OpenSession } from "../session/session";
import type { TableProps } from "../table/frame/GameTable";
import type { Director } from "../table/motion/beats";
import type { Sketcher } from "./coach/play-marks";
import type { Ending } from "./result/ending";
import type { Records } from "./review/records";
import type { ReportData } from "./review/report-data";

export interface Reviewed extends Coached {
  readonly event: InRounds["event"];
}

/** What a game's review says of it. */
export interface ReviewParts<G extends Reviewed> {
  /** What the game's rules call a round. */
  readonly roundName: string;
  /** Null until the game is over. */
  readonly ending: (match: Match<G>) => Ending | null;
  readonly review: (match: Match<G>) => GameReview;
  readonly records: (match: Match<G>) => Records;
  /** Settles once the pictures that it needs have loaded. */
  readonly reportData: (match: Match<G>) => Promise<ReportData>;
}

/** All that a game brings to its replay. */
export interface ReplayParts<G extends Reviewed, Session> extends ReviewParts<G> {
  readonly openSession: OpenSession<G, Session>;
  readonly Table: ComponentType<TableProps<Session>>;
  readonly direct: Director<G>;
  readonly startCoach: () => Worker;
  readonly sketcher: (view: G["state"]) => Sketcher<G>;
  /** Hears each time that the review of a finished game has filled in. */
  readonly onReviewed?: (match: Match<G>, analysis: Analysis<G>) => void;
}
