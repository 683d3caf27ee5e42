import { House, LogOut } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import { Link } from "wouter";
import { useStore } from "zustand";
import type { Match } from "../../base/match/match";
import { seatsOf } from "../../base/match/seats";
import type { Verdict } from "../../base/review/analysis";
import { capital } from "../../base/words/phrase";
import { buttonClass } from "../kit/Button";
import { titleOf } from "../library/summary";
import type { TableSlots } from "../table/table-mode";
import { Account } from "./coach/Account";
import { Decisions } from "./coach/Decisions";
import { Records } from "./coach/Records";
import type { Reviewer } from "./coach/reviewer";
import { exitOf } from "./exit";
import { Scrubber } from "./graph/Scrubber";
import type { Reviewed, ReviewParts } from "./parts";
import type { Playback } from "./playback";
import { Scores } from "./result/Scores";
import { WaysOn } from "./result/WaysOn";
import { ExportReport } from "./review/ExportReport";
import { LuckChart } from "./review/LuckChart";
import { ScoreChart } from "./review/ScoreChart";
import { ReviewLayout } from "./ReviewLayout";

export const DECISIONS = "Decisions";

interface Props<G extends Reviewed> {
  readonly whole: Match<G>;
  readonly parts: ReviewParts<G>;
  readonly table: TableSlots;
  readonly playback: Playback;
  readonly reviewer: Reviewer<G>;
  readonly controls: ReactNode;
  /** In place of the ways on from a saved game. */
  readonly afterwards: ReactNode;
  readonly page: string;
  readonly onPage: (title: string) => void;
  readonly chosen: Verdict<G> | null;
  readonly onChoose: (mistake: Verdict<G>) => void;
  readonly onRetry: (mistake: Verdict<G>) => void;
  readonly onNotice: (text: string) => void;
}

/** Everything round the board of a replay: the result, the graph, the coach and the ways on. */
export function ReviewScreen<G extends Reviewed>(props: Props<G>): ReactNode {
  const { whole, parts, table, playback, reviewer, controls, afterwards, page, onPage, chosen } = props;
  const { roundName } = parts;
  const { ending, review, records } = useMemo(
    () => ({ ending: parts.ending(whole), review: parts.review(whole), records: parts.records(whole) }),
    [parts, whole],
  );
  const analysis = useStore(reviewer, (progress) => progress.analysis);
  const { sides } = review;
  const exit = exitOf(whole.record.id, ending !== null);
  return (
    <ReviewLayout
      table={table}
      summary={
        <>
          {ending && <Scores ending={ending} />}
          <Account reviewer={reviewer} />
        </>
      }
      timeline={
        <>
          <Scrubber
            playback={playback}
            analysis={analysis}
            sides={sides}
            roundName={roundName}
            ahead={chosen !== null}
          />
          {controls}
        </>
      }
      pages={{
        [DECISIONS]: (
          <Decisions
            reviewer={reviewer}
            sides={sides}
            seats={seatsOf(whole.record)}
            roundName={roundName}
            chosen={chosen}
            onChoose={props.onChoose}
            onRetry={props.onRetry}
          />
        ),
        [ending?.missions ? "Missions" : "Score"]: (
          <>
            {ending?.missions}
            <ScoreChart review={review} onJump={playback.goTo} />
          </>
        ),
        [`${capital(records.unit)}s`]: <Records sides={sides} records={records} />,
        Dice: <LuckChart review={review} />,
      }}
      page={page}
      onPage={onPage}
      ways={
        <WaysOn match={whole} ending={afterwards ? null : ending}>
          <ExportReport
            title={titleOf(whole)}
            gather={async () => ({
              review,
              records,
              data: await parts.reportData(whole),
              analysis: (await reviewer.settled()).analysis,
              commands: whole.moments.length,
            })}
            onDone={props.onNotice}
          />
          {afterwards ?? (
            <Link href={exit.href} title={exit.title} className={buttonClass()}>
              {exit.href === "/" ? <House /> : <LogOut />} {exit.href === "/" ? "Home" : "Exit"}
            </Link>
          )}
        </WaysOn>
      }
    />
  );
}
