import { ChartColumn } from "lucide-react";
import { Suspense, useEffect, useMemo, useState, type ComponentType, type ReactNode } from "react";
import { useLocation } from "wouter";
import type { Match } from "../../base/match/match";
import type { GameReview } from "../../base/review/review";
import type { InRounds } from "../../base/review/rounds";
import type { Named } from "../../base/words/sides";
import { Dialog } from "../kit/Dialog";
import { lazily } from "../kit/lazily";
import { useKeys } from "../kit/shortcuts";
import { titleOf } from "../library/summary";
import { showMoment, tell, type OpenSession, type SessionOf } from "../session/session";
import { KeyButton } from "../table/Card";
import type { Director } from "../table/motion/beats";
import type { TableMode } from "../table/table-mode";
import { Controls } from "./Controls";
import { actOnKey, REPLAY_SHORTCUTS } from "./keys";
import { playOn, whyNotPlayOn } from "./play-on";
import { beginningOf, createPlayback, type Playback } from "./playback";
import type { ReportData } from "./review/report-data";
import { matchAt } from "../session/timeline";

const Review = lazily(async () => (await import("./review/Review")).Review);

/** Milliseconds at normal pace. */
const LINGER = { least: 450, most: 1300, afterMotion: 200 };

function lingerOf<G extends Named & InRounds>(direct: Director<G>, match: Match<G>): number {
  const ends = direct(match, Math.max(0, match.moments.length - 1)).map(
    (cue) => cue.delay + ("motion" in cue ? cue.duration : "dice" in cue ? 700 : 0) + LINGER.afterMotion,
  );
  return Math.min(LINGER.most, Math.max(LINGER.least, ...ends));
}

/** Mounted before the table, so that it hears the arrows and Space before the board does. */
function Keys({ playback }: { readonly playback: Playback }): null {
  useKeys((key, event) => actOnKey(playback, key, event));
  return null;
}

interface Props<G extends Named & InRounds, Session> {
  readonly whole: Match<G>;
  readonly openSession: OpenSession<G, Session>;
  readonly Table: ComponentType<{ readonly session: Session; readonly tableMode: TableMode }>;
  readonly direct: Director<G>;
  readonly review: (match: Match<G>) => GameReview;
  /** Settles once the pictures that it needs have loaded. */
  readonly reportData: (match: Match<G>) => Promise<ReportData>;
  /** What the game's rules call a round. */
  readonly roundName: string;
}

export function ReplayTable<G extends Named & InRounds, Session>(
  props: Props<G, Session & SessionOf<G>>,
): ReactNode {
  const { whole, openSession, Table, direct, roundName, reportData, review: reviewOf } = props;
  const [session] = useState(() =>
    openSession(matchAt(whole, beginningOf(whole)), () => undefined, { readOnly: true }),
  );
  const [playback] = useState(() =>
    createPlayback(whole, {
      show: (match, animated) => showMoment(session, match, animated),
      linger: (match) => lingerOf(direct, match),
    }),
  );
  useEffect(() => playback.pause, [playback]);
  const [reviewing, setReviewing] = useState(false);
  const review = useMemo(() => reviewing && reviewOf(whole), [reviewing, reviewOf, whole]);
  const [, navigate] = useLocation();

  const tableMode = useMemo((): TableMode => {
    function branchOff(): void {
      playback.pause();
      const made = playOn(session.host, whole, playback.getState().at);
      if (made.ok) navigate(`/game/${made.value}`);
      else tell(session, made.refusal);
    }
    function openReview(): void {
      playback.pause();
      setReviewing(true);
    }
    return {
      kind: "replay",
      shortcuts: REPLAY_SHORTCUTS,
      tools: (
        <KeyButton shortcut="V" onPress={openReview}>
          <ChartColumn /> Review
        </KeyButton>
      ),
      card: (
        <Controls
          id={whole.record.id}
          playback={playback}
          roundName={roundName}
          mayPlayOn={(at) => whyNotPlayOn(session.host, whole, at) === null}
          onPlayOn={branchOff}
        />
      ),
    };
  }, [session, whole, playback, roundName, navigate]);

  function jump(commands: number): void {
    setReviewing(false);
    playback.goTo(commands);
  }
  return (
    <>
      <Keys playback={playback} />
      <Table session={session} tableMode={tableMode} />
      <Suspense>
        {review && (
          <Dialog wide title="Review" onClose={() => setReviewing(false)}>
            <Review
              review={review}
              title={titleOf(whole)}
              reportData={() => reportData(whole)}
              onJump={jump}
            />
          </Dialog>
        )}
      </Suspense>
    </>
  );
}
