import { ArrowLeft } from "lucide-react";
import { useEffect, useMemo, useState, type ReactNode } from "react";
import { useLocation } from "wouter";
import { useStore } from "zustand";
import { stateOf, type Match } from "../../base/match/match";
import type { Verdict } from "../../base/review/analysis";
import { saying } from "../../base/words/phrase";
import { Button } from "../kit/Button";
import { useKeys } from "../kit/shortcuts";
import { showMoment, tell, type SessionOf } from "../session/session";
import { matchAt } from "../session/timeline";
import type { Director } from "../table/motion/beats";
import type { ReviewProps } from "../table/frame/PlayThenReview";
import type { TableMode } from "../table/table-mode";
import { mistakeMarks, surroundingsOf } from "./coach/play-marks";
import { Retry } from "./coach/Retry";
import { createReviewer } from "./coach/reviewer";
import { Controls } from "./Controls";
import { actOnKey, REPLAY_SHORTCUTS } from "./keys";
import type { ReplayParts, Reviewed } from "./parts";
import { playOn, whyNotPlayOn } from "./play-on";
import { beginningOf, createPlayback, type Playback } from "./playback";
import { MOVES } from "./ReviewLayout";
import { DECISIONS, ReviewScreen } from "./ReviewScreen";

/** Milliseconds at normal pace. */
const LINGER = { least: 450, most: 1300, afterMotion: 200 };

function lingerOf<G extends Reviewed>(direct: Director<G>, match: Match<G>): number {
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

interface Props<G extends Reviewed, Session> extends ReviewProps<G> {
  readonly parts: ReplayParts<G, Session>;
}

/** A game's replay and its review, which are also its result screen. */
export function ReplayTable<G extends Reviewed, Session>(props: Props<G, Session & SessionOf<G>>): ReactNode {
  const { match: whole, parts, afterwards, onLeave } = props;
  const { openSession, Table, direct, roundName, sketcher } = parts;
  const saved = afterwards === undefined;
  // A game that has just been played is taken up where it ended.
  const [first] = useState(() => (onLeave ? whole.moments.length : beginningOf(whole)));
  const [session] = useState(() => openSession(matchAt(whole, first), () => undefined, { readOnly: true }));
  const { game } = session.host;
  const over = game.pending(stateOf(whole)).kind === "over";
  const [playback] = useState(() =>
    createPlayback(
      whole,
      {
        show: (match, animated) => showMoment(session, match, animated),
        linger: (match) => lingerOf(direct, match),
      },
      first,
    ),
  );
  useEffect(() => playback.pause, [playback]);
  const [reviewer] = useState(() =>
    createReviewer(
      parts.startCoach,
      whole,
      (analysis) => over && saved && parts.onReviewed?.(whole, analysis),
    ),
  );
  useEffect(() => {
    reviewer.start();
    return reviewer.stop;
  }, [reviewer]);

  const [page, setPage] = useState(over ? DECISIONS : MOVES);
  const [picked, setPicked] = useState<Verdict<G> | null>(null);
  const [retrying, setRetrying] = useState<Verdict<G> | null>(null);
  const chosen = useStore(playback, ({ at }) => (at === picked?.at ? picked : null));
  const marks = useMemo(
    () =>
      chosen
        ? mistakeMarks(sketcher(game.view(stateOf(matchAt(whole, chosen.at)), "spectator")), chosen)
        : [],
    [chosen, sketcher, game, whole],
  );
  const spotlight = useMemo(() => (chosen ? surroundingsOf(marks) : undefined), [chosen, marks]);
  const [, navigate] = useLocation();

  if (retrying)
    return (
      <Retry
        {...parts}
        game={game}
        whole={whole}
        mistake={retrying}
        reviewer={reviewer}
        mayPlayOn={saved}
        onBack={() => setRetrying(null)}
      />
    );

  function branchOff(): void {
    playback.pause();
    const made = playOn(session.host, whole, playback.getState().at);
    if (made.ok) navigate(`/game/${made.value}`);
    else tell(session, made.refusal);
  }
  function choose(mistake: Verdict<G>): void {
    playback.goTo(mistake.at);
    setPicked(mistake);
  }
  const tableMode: TableMode = {
    kind: "replay",
    shortcuts: REPLAY_SHORTCUTS,
    marks,
    spotlight,
    tools: onLeave && (
      <Button title="Back to the table, to undo the ending or save a file" onClick={onLeave}>
        <ArrowLeft /> Table
      </Button>
    ),
    frame: (table) => (
      <ReviewScreen
        whole={whole}
        parts={parts}
        table={table}
        playback={playback}
        reviewer={reviewer}
        controls={
          <Controls
            playback={playback}
            roundName={roundName}
            mayPlayOn={(at) => whyNotPlayOn(session.host, whole, at) === null}
            onPlayOn={saved ? branchOff : null}
          />
        }
        afterwards={afterwards}
        page={page}
        onPage={setPage}
        chosen={chosen}
        onChoose={choose}
        onRetry={setRetrying}
        onNotice={(text) => tell(session, saying(null, text))}
      />
    ),
  };
  return (
    <>
      <Keys playback={playback} />
      <Table session={session} tableMode={tableMode} />
    </>
  );
}
