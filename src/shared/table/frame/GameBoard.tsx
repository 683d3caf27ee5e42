import { X } from "lucide-react";
import { Suspense, useEffect, useMemo, useState, type ComponentType, type ReactNode } from "react";
import { useStore } from "zustand";
import type { Match } from "../../../base/match/match";
import { plain, saying, type Saying } from "../../../base/words/phrase";
import type { Named } from "../../../base/words/sides";
import type { Scene } from "../../../board/scene";
import type { Overlay } from "../../../board/view/Board";
import { Button } from "../../kit/Button";
import { Words } from "../../kit/Words";
import { RuleLink } from "../../reference/RuleLink";
import { tell, type SessionOf } from "../../session/session";
import { useAnnouncement } from "../announcements";
import { useMarksFromCards } from "../card-marks";
import { useSandboxControls, type Pointer } from "../controls";
import type { KeyboardStops } from "../keyboard-cursor";
import { KeyedBoard } from "../KeyedBoard";
import { createLiveMarks, joined } from "../live-marks";
import { useThreatsShown } from "../marks/ThreatsButton";
import { lastDeeds, trailMarks, type DeedReader } from "../marks/trail";
import type { ThreatsProps } from "../marks/useThreatMarks";
import { useWordsAloft } from "../marks/useWordsAloft";
import { usePlayedCues } from "../motion/play-cues";
import styles from "../Notice.module.css";
import { useTableMode } from "../table-mode";

interface NoticeProps {
  readonly saying: Saying | null;
  readonly onClose: () => void;
}

/** Why a gesture was refused. Only its buttons take the pointer, so it never blocks the board. */
function Notice({ saying, onClose }: NoticeProps): ReactNode {
  useAnnouncement("refusal", saying && plain(saying.phrase), saying);
  return (
    <div data-testid="notice" className={styles.place}>
      {saying && (
        <div className={styles.notice}>
          <p>
            <Words phrase={saying.phrase} /> {saying.rule && <RuleLink rule={saying.rule} />}
          </p>
          <Button look="quiet" aria-label="Dismiss" onClick={onClose}>
            <X />
          </Button>
        </div>
      )}
    </div>
  );
}

interface Props<G extends Named, Session> {
  readonly session: Session & SessionOf<G>;
  readonly createPointer: (session: Session) => Pointer;
  readonly sceneOf: (view: G["state"], match: Match<G>) => Scene;
  readonly keyboardStopsFor: (view: G["state"]) => KeyboardStops;
  readonly cuesFrom: Parameters<typeof usePlayedCues<G>>[1];
  readonly deedOf: DeedReader<G>;
  /** Mounted only while threats are shown. May be lazy. */
  readonly Threats: ComponentType<ThreatsProps<G>>;
  /** An attack's dice, which lie over the board. */
  readonly dice: Overlay;
  /** How far a move could go, which lies under the pieces. */
  readonly bands?: Overlay;
  readonly subject: Scene["subject"];
  /** The game's own pointer keeps the board even in the sandbox. */
  readonly keepsPointer?: boolean;
}

/** Any game's board. It also plays the sounds and tumbles the dice, so a table has only one. */
export function GameBoard<G extends Named, Session>(props: Props<G, Session>): ReactNode {
  const { session, createPointer, sceneOf, keyboardStopsFor, cuesFrom, keepsPointer } = props;
  const { spotlight } = useTableMode();
  const subject = props.subject && (spotlight ?? props.subject);
  const view = useStore(session.match.shown, (shown) => shown.view);
  const behind = useStore(session.match.shown, (shown) => shown.behind);
  const [pointer] = useState(() => createPointer(session));
  useEffect(() => pointer.follow(), [pointer]);
  const { effects, input } = usePlayedCues(session.match, cuesFrom, pointer.input);
  const still = useMemo(() => sceneOf(view, session.match.getState().match), [sceneOf, view, session]);
  const fromCard = useMarksFromCards();
  const { deedOf, Threats } = props;
  const match = useStore(session.match.shown, (shown) => shown.match);
  const aloft = useWordsAloft(effects);
  const marks = useMemo(
    () => [
      ...(spotlight ? [] : trailMarks(lastDeeds(session.match.game, match, deedOf), still.tokens, aloft)),
      ...still.marks,
      ...fromCard,
    ],
    [session, match, deedOf, still, fromCard, aloft, spotlight],
  );
  const [threats] = useState(createLiveMarks);
  const [live] = useState(() => joined(threats, pointer.live));
  const threatsShown = useThreatsShown();
  const scene = useMemo(() => ({ ...still, marks, effects, subject }), [still, marks, effects, subject]);
  const guide = useMemo(() => keyboardStopsFor(view), [keyboardStopsFor, view]);
  const sandbox = useSandboxControls();
  return (
    <>
      <KeyedBoard
        scene={scene}
        // The pointer aims at the true position, which it would give away.
        live={behind ? threats : live}
        input={input}
        over={spotlight ? undefined : props.dice}
        under={spotlight ? undefined : props.bands}
        guide={guide}
        {...(keepsPointer ? null : sandbox)}
        onNowhere={(why) => tell(session, saying(null, why))}
      />
      <Refusal session={session} />
      <Suspense>
        {threatsShown && <Threats session={session} view={view} pointed={pointer.live} drawn={threats} />}
      </Suspense>
    </>
  );
}

function Refusal<G extends Named>({ session }: { readonly session: SessionOf<G> }): ReactNode {
  return (
    <Notice
      saying={useStore(session.selection, ({ notice }) => notice)}
      onClose={() => tell(session, null)}
    />
  );
}
